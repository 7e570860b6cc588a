import type { BaseSize } from '../../../../shared/geometry/base';
import { distance } from '../../../../shared/geometry/point';
import { turnBetween, type Pose } from '../../../../shared/geometry/pose';
import { isFlying, measuredPoseOf, type MeasuredPose } from '../../../../shared/xwing/engine/core/state';
import type { ShipView } from '../../../../shared/xwing/engine/core/view';
import { term } from '../../../../shared/xwing/engine/core/vocabulary';
import { isComputer } from '../../../../shared/xwing/engine/core/ways';
import { OBSTACLE_COUNT } from '../../../../shared/xwing/engine/setup/deployment';
import { capitalized, questionText } from '../../../../shared/xwing/engine/text/log';
import type { Names } from '../../../../shared/xwing/engine/text/names';
import type { Told } from '../../../../shared/xwing/follow/explain';
import type { Doubt } from '../../../../shared/xwing/follow/offers';
import { CAMERA_TEXT } from '../../../camera/text';
import { ASSIST_TEXT } from '../assist/text';
import { answerDoubt, correct, play } from '../commands';
import { shipOf, type GameContext } from '../context';
import { setGameUi } from '../ui-state';
import { FLAG_TEXT } from './text';

/** Something that is wrong on the table, or that the app has taken for granted. None of it stops the game. */
export interface Flag {
  readonly key: string;
  readonly ship?: ShipView;
  readonly says: string;
  /** In a few words, for large type and speech. Only what the players should look at has it. */
  readonly call?: string;
  /** It takes the laptop's picture to answer. */
  readonly forTable?: true;
  readonly closeUp?: { readonly size: BaseSize; readonly seen: Pose; readonly belongs: Pose };
  readonly answers: readonly { readonly label: string; readonly taken?: boolean; readonly act: () => unknown }[];
}

function storyOf(told: readonly Told[], { ship }: Doubt, withRound: boolean, names: Names): string {
  const text = FLAG_TEXT[names.language];
  const parts = told.map((each) => {
    const moves = each.moves.map((move) => names.words(move, ' ')).join(text.then) || text.putBack;
    return `${each.ship === ship ? '' : `${names.ship(each.ship)}: `}${moves}${withRound ? ` (${text.inRound(each.round)})` : ''}`;
  });
  return capitalized(parts.join('; '));
}

function doubtFlag({ game, names }: GameContext, doubt: Doubt, place: number): Flag {
  const text = FLAG_TEXT[names.language];
  const name = doubt.ship === null ? '' : names.ship(doubt.ship);
  const rounds = new Set(doubt.kind === 'move' ? doubt.answers.flat().map(({ round }) => round) : []);
  const labels =
    doubt.kind === 'move'
      ? doubt.answers.map((told) => storyOf(told, doubt, rounds.size > 1, names))
      : doubt.answers.map((words) =>
          capitalized(names.words(words, words.some((word) => 'ship' in word) ? ' ' : ': ')),
        );
  const isTaken = doubt.kind !== 'move' || doubt.taken;
  const answers = labels.map((label, at) => ({ label, taken: isTaken && at === 0, act: () => answerDoubt(place, at) }));
  const flag = { key: `doubt${place}`, ship: shipOf(game, doubt.ship) };
  if (!doubt.urgent) {
    const about = doubt.kind === 'answer' && doubt.about ? ` (${names.words(doubt.about)})` : '';
    return { ...flag, says: text.takenAs(`${name}${about}`, labels[0]), answers: answers.slice(1) };
  }
  if (doubt.kind === 'loss')
    return {
      ...flag,
      says: text.lifted(name, names.words(doubt.answers[0])),
      call: labels[0],
      answers: answers.slice(1),
    };
  const question = doubt.kind === 'answer' && doubt.question;
  return {
    ...flag,
    says: question ? questionText(question, names) : text.whichMove(name),
    call: question ? text.measure : text.which,
    answers,
  };
}

function shipFlags({ game, names }: GameContext, ship: ShipView): Flag[] {
  const text = FLAG_TEXT[names.language];
  const [{ id, size, belongs }, name] = [ship, names.ship(ship.id)];
  const put = (label: string, pose: MeasuredPose, flown?: true): Flag['answers'][number] => ({
    label,
    act: () => correct({ tool: 'position', ship: id, pose, flown }),
  });
  const flag = { key: id, ship, answers: [] };
  const misplaced = game.camera?.misplaced.find((each) => each.ship === id);
  if (misplaced) {
    const { how, seen } = misplaced;
    // Nobody may tap the computer's move, and while it is waiting for one, leaving the ship would drop that.
    const asked = game.errand && 'ship' in game.errand && game.errand.ship === id ? game.errand.pose : undefined;
    if (isComputer(game, ship.seat) && (asked ?? how === 'noFit')) {
      const closeUp = { size, seen, belongs: asked ?? belongs ?? ship };
      const answers = asked ? [] : [put(text.leaveIt, seen)];
      return [{ ...flag, says: text.computers(name), call: text.calls.nudged, closeUp, answers }];
    }
    // Left where it is, a ship that has yet to fly would be asked for its maneuver again.
    const mayHaveFlown = how === 'noFit' && ship.flown === null && game.round > 0 && game.phase !== 'combat';
    const answers = mayHaveFlown
      ? [put(text.leaveIt, seen, true), put(text.stillToFly, seen)]
      : [put(text.leaveIt, seen)];
    const call = how === 'notThereYet' ? undefined : text.calls[how];
    return [
      { ...flag, says: text.misplaced[how](name), call, closeUp: { size, seen, belongs: belongs ?? ship }, answers },
    ];
  }
  if (belongs) {
    const off = [distance(ship, belongs), Math.abs(turnBetween(ship.heading, belongs.heading))].map(Math.round);
    const closeUp = { size, seen: ship, belongs };
    return [
      {
        ...flag,
        says: text.offPlace(name, off[0], off[1]),
        call: game.assisted ? undefined : text.calls.nudged,
        closeUp,
        answers: [put(text.leaveIt, measuredPoseOf(ship))],
      },
    ];
  }
  const isOffered = ship.breach === 'noTemplate' && game.doubts.some((doubt) => doubt.ship === id);
  if (ship.breach && !isOffered) {
    const isRed = ship.breach === 'flouted' && ship.flown?.endsWith('R') === true && ship.template !== null;
    return [
      {
        ...flag,
        says: text.breaches[isRed ? 'stressed' : ship.breach](name),
        call: ship.breach === 'flouted' ? text.calls.flouted : undefined,
      },
    ];
  }
  const mayBeLost = game.assisted && game.round > 0 && !game.puttingBack && isFlying(ship) && !ship.wrecked;
  if (!mayBeLost || !game.camera?.unseen.includes(id)) return [];
  const lose = {
    label: ASSIST_TEXT[names.language].isLost,
    act: () => correct({ tool: 'status', ship: id, status: 'destroyed' }),
  };
  return [{ ...flag, says: text.unseen(name), answers: [lose] }];
}

function missingPieces({ game, names, byCamera }: GameContext, seesShips: boolean): Flag[] {
  const [text, camera] = [FLAG_TEXT[names.language], CAMERA_TEXT[names.language]];
  const { prompt, obstacles, markers, missingMarkers, round, phase } = game;
  const kind = markers.at(0)?.kind;
  // Assist has gone on without them. Otherwise, players who set down ships think that the obstacles are done.
  const passed = game.assisted && byCamera && game.ships.some(isFlying);
  const fewObstacles =
    obstacles.length < OBSTACLE_COUNT &&
    (passed ? round <= 1 && phase !== 'activation' && phase !== 'combat' : seesShips && prompt?.kind === 'obstacle');
  const add = (adding: 'obstacle' | NonNullable<typeof kind>): Flag['answers'] => [
    { label: text.showWhere, act: () => setGameUi({ adding }) },
  ];
  return [
    ...(fewObstacles
      ? [
          {
            key: 'obstacles',
            says: `${camera.fewObstacles(obstacles.length, OBSTACLE_COUNT)} ${passed ? '' : camera.tapObstacle}`,
            answers: passed ? add('obstacle') : [],
          },
        ]
      : []),
    ...(game.assisted && kind && missingMarkers > 0 && prompt?.kind !== 'marker' && prompt?.kind !== 'playerOrder'
      ? [{ key: 'markers', says: text.fewMarkers(names.word(term(kind)), missingMarkers), answers: add(kind) }]
      : []),
  ];
}

/** What the players should look at comes first. */
export function flagsOf(context: GameContext, seesShips: boolean): Flag[] {
  const { game, names } = context;
  const text = FLAG_TEXT[names.language];
  const rejected = (game.camera?.rejected ?? []).map(({ reason, anyway }, place): Flag => ({
    key: `rejected${place}`,
    says: text.rejected(names.reason(reason)),
    call: text.calls.rejected,
    answers: [{ label: text.allowIt, act: () => play(anyway) }],
  }));
  const onTable = game.result
    ? []
    : [
        ...missingPieces(context, seesShips).map((flag): Flag => ({ ...flag, forTable: true })),
        ...game.ships.flatMap((ship) => shipFlags(context, ship)),
        ...rejected,
      ];
  const flags = [...onTable, ...game.doubts.map((doubt, place) => doubtFlag(context, doubt, place))];
  return flags.sort((a, b) => Number(a.call === undefined) - Number(b.call === undefined));
}
