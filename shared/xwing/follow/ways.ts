import { mayStay } from '../engine/assist/moves';
import { idFor, isOpen, mayBeFlouted, type Option, type Prompt } from '../engine/core/prompt';
import type { Referee } from '../engine/core/referee';
import { tokensOf, type ShipState } from '../engine/core/state';
import { opponentOf, type Word } from '../engine/core/vocabulary';
import { isComputer } from '../engine/core/ways';
import { maneuverOf, misfit, STAYS_FIT } from '../engine/movement/moves';
import { ASIDES } from './effects';
import { legOf, movesBetween, type Leg } from './legs';
import type { Step } from './line';
import type { NamedBase } from './matching';
import { assumption, turnOf } from './retell';
import { SURPRISE } from './surprise';

// What may have happened next under the full referee. It tries the options that the prompts offer, so it knows no rule
// itself, and follows whatever a card allows.

/** What a picture shows that the game does not. */
export interface Scene {
  readonly strays: readonly NamedBase[];
  readonly missing: readonly string[];
  /** Whether the table has been at rest for long enough to set dials. */
  readonly lull: boolean;
  /** The option whose move the computer has asked for. */
  readonly errand?: string;
}

/** A step towards a move. */
interface Passage {
  readonly step: Step;
  readonly surprise: number;
  /** From here on only this ship moves. */
  readonly mover?: string;
  /** It opens moves of that ship, and only those count. */
  readonly opens?: true;
  /** An action that the camera cannot see, before a move that is linked to it. */
  readonly deed?: readonly Word[];
  /** A maneuver that has left its ship where it was. */
  readonly stay?: { readonly ship: string; readonly name: readonly Word[] };
}

export interface Ways {
  /** Each is worked out only if it is not too surprising. */
  readonly legs: readonly { readonly surprise: number; readonly list: () => Leg[] }[];
  readonly passages: readonly Passage[];
}

/** Players shun red maneuvers, and get rid of stress. */
function hardnessOf(ship: ShipState, code: string): number {
  const { difficulty } = maneuverOf(code);
  if (difficulty === 'red' || difficulty === 'purple') return SURPRISE.hard;
  return difficulty === 'white' && tokensOf(ship, 'stress') > 0 ? SURPRISE.keepsStress : 0;
}

/** A ship that is seen in its place may still have moved, if another of its size is missing. */
export const mayBeCovered = (game: Referee, ship: ShipState, { strays, missing }: Scene): boolean =>
  missing.some((id) => movesBetween(ship.size, game.ship(id), ship).length > 0) &&
  strays.some((seen) => movesBetween(ship.size, ship, seen).length > 0);

function legsOf(game: Referee, ship: ShipState, options: readonly Option[]): Leg[] {
  return options.flatMap(({ id, move, group, label, rare, blocked, difficulty }) => {
    const flouts = move && blocked && mayBeFlouted(move, blocked);
    if (!move || (blocked && !flouts)) return [];
    const hard = move.kind === 'maneuver' ? hardnessOf(ship, move.code) : difficulty ? SURPRISE.hard : 0;
    const leg = legOf(game, move, {
      command: { kind: 'choose', option: id, ...(flouts && { anyway: true }) },
      ship,
      name: [...(group ? [group] : []), ...label],
      surprise: hard + (rare ? SURPRISE.rare : 0) + (flouts ? SURPRISE.tooHard : 0),
    });
    // Only some of a barrel roll's places may be free.
    const command = { ...leg.command, anyway: true };
    return move.kind === 'sideways' && !flouts
      ? [leg, { ...leg, command, surprise: leg.surprise + SURPRISE.tooHard }]
      : leg;
  });
}

const hasFlownAgain = (game: Referee, { missing }: Scene): boolean =>
  missing.some((id) => game.ship(id).flown !== null);

/** Moving a ship is itself the answer to "whose turn is it?". */
function turns(game: Referee, prompt: Prompt, scene: Scene): Passage[] {
  return game.flying.flatMap((ship): Passage[] => {
    const step =
      ship.id !== prompt.ship && !ship.marks.includes('turn/activation') && turnOf(game.state, prompt, ship.id);
    if (!step) return [];
    const due = step.command.kind === 'choose';
    if (scene.missing.includes(ship.id)) return [{ step, surprise: due ? 0 : SURPRISE.outOfTurn, mover: ship.id }];
    const matters = due && (mayBeCovered(game, ship, scene) || (hasFlownAgain(game, scene) && mayStay(game, ship)));
    return matters ? [{ step, surprise: SURPRISE.assumed }] : [];
  });
}

const stays = (game: Referee, ship: ShipState, options: readonly Option[]): Passage[] =>
  legsOf(game, ship, options.filter(isOpen))
    .filter(({ ends }) => misfit(ends[0].pose, ship) <= STAYS_FIT)
    .map(({ command, name, surprise }) => ({
      step: { command, origin: 'assumed' },
      surprise: surprise + SURPRISE.stays,
      stay: { ship: ship.id, name },
    }));

function onwards(game: Referee, prompt: Prompt, scene: Scene): Passage[] {
  const { state } = game;
  if (state.phase === 'activation' && prompt.kind === 'order') return turns(game, prompt, scene);
  if (prompt.kind === 'maneuver' && prompt.ship !== null) {
    const ship = game.ship(prompt.ship);
    // Its prompt can wait, unless the next round has begun.
    const standing = hasFlownAgain(game, scene) && !scene.missing.includes(ship.id) && mayStay(game, ship);
    return [...turns(game, prompt, scene), ...(standing ? stays(game, ship, prompt.options) : [])];
  }
  const step = assumption(state, prompt);
  const usual = step
    ? [{ step, surprise: prompt.kind === 'target' ? SURPRISE.skippedAttack / game.flying.length : SURPRISE.assumed }]
    : [];
  if (prompt.kind !== 'playerOrder') return usual;
  // Which ship has moved may tell who won the roll.
  const option = idFor(prompt, { kind: 'goFirst', seat: opponentOf(state.initiative) });
  return [
    ...usual,
    { step: { command: { kind: 'choose', option }, origin: 'assumed' }, surprise: SURPRISE.otherFirstPlayer },
  ];
}

/** Nothing is taken for granted in the computer's name, though its opponent may move out of turn. */
function computersWays(game: Referee, prompt: Prompt, scene: Scene, mover: string | undefined): Ways {
  const [{ ship }, asked] = [prompt, prompt.options.filter(({ id }) => id === scene.errand)];
  const missing = scene.missing.filter((id) => !isComputer(game.state.setup, game.ship(id).seat));
  return {
    legs: ship === null ? [] : [{ surprise: 0, list: () => legsOf(game, game.ship(ship), asked) }],
    passages: mover === undefined ? turns(game, prompt, { ...scene, missing }).filter((turn) => turn.mover) : [],
  };
}

export function refereedWays(
  game: Referee,
  prompt: Prompt,
  scene: Scene,
  mover: string | undefined,
  opened: boolean,
): Ways {
  if (isComputer(game.state.setup, prompt.seat)) return computersWays(game, prompt, scene, mover);
  const ship = prompt.ship !== null && (mover ?? prompt.ship) === prompt.ship ? game.ship(prompt.ship) : undefined;
  const gone = ship !== undefined && (mover !== undefined || scene.missing.includes(ship.id));
  const options = prompt.options.filter(({ move, group }) => move && (!opened || group));
  const seemsToStay = ship && !gone && options.length > 0 && mayBeCovered(game, ship, scene);
  const leading = gone ? prompt.options.filter((option) => option.leadsToMove && isOpen(option)) : [];
  const mayLink = gone && prompt.kind === 'action' && !prompt.about?.length;
  const deeds = mayLink
    ? prompt.options.filter((option) => isOpen(option) && option.intent.kind === 'action' && option.label.length === 0)
    : [];
  const aside = ASIDES.includes(prompt.kind) ? assumption(game.state, prompt) : undefined;
  const isPrelude = prompt.kind === 'maneuver' && Boolean(prompt.about?.length) && ship?.flown === null;
  const list = (own: ShipState): Leg[] =>
    legsOf(game, own, options).map((leg) => ({ ...leg, ...(isPrelude && { isPrelude }) }));
  return {
    legs: gone || seemsToStay ? [{ surprise: gone ? 0 : SURPRISE.covered, list: () => list(ship) }] : [],
    passages: [
      ...deeds.map(({ id, group }): Passage => ({
        step: { command: { kind: 'choose', option: id }, origin: 'assumed' },
        surprise: SURPRISE.untoldAction,
        mover: ship?.id,
        deed: group && [group],
      })),
      ...leading.map(({ id }): Passage => ({
        step: { command: { kind: 'choose', option: id }, origin: 'camera' },
        surprise: SURPRISE.rare,
        mover: ship?.id,
        opens: true,
      })),
      ...(mover === undefined
        ? onwards(game, prompt, scene)
        : aside
          ? [{ step: aside, surprise: SURPRISE.assumed }]
          : []),
    ],
  };
}
