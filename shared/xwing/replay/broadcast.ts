import type { NumberedMoment } from '../../journal/timeline';
import type { GameEvent } from '../engine/core/events';
import type { Option } from '../engine/core/prompt';
import { initialState, type GameState } from '../engine/core/state';
import { viewOf, type GameView } from '../engine/core/view';
import type { Word } from '../engine/core/vocabulary';
import { openPrompt, refereeOf } from '../xwing-game';
import { backdropOf, recorded } from './recording';
import { sceneOf, type Backdrop } from './scene';
import { isNoticed, stepFrom, type Step } from './steps';

/** One that the active ship may take. Only Assist, which sees no roll, says how many dice it has. */
interface OpenShot extends NonNullable<Option['shot']>, Pick<Option, 'doubtful'> {
  readonly target: string;
  readonly dice?: GameView['volleys'][number]['shots'][number]['dice'];
}

/** A game that is being played, as anybody at the table sees it. */
export interface LiveGame extends Pick<GameView, 'objectives' | 'lastRound'>, Pick<GameView['options'], 'roundLimit'> {
  readonly backdrop: Backdrop;
  /** The latest one, with the ship whose turn it is now. */
  readonly step: Step;
  readonly shots: readonly OpenShot[];
  /** By ship, with what cards have made of it. */
  readonly initiatives: Readonly<Record<string, number>>;
  /** The id of the card that has just acted. */
  readonly card: string | null;
}

function wordsIn(event: GameEvent): readonly (Word | null | undefined)[] {
  if (event.kind === 'card-dealt') return event.card.id === null ? [] : [{ card: event.card.id }];
  if (event.kind === 'noted') return event.words;
  if (event.kind === 'action-taken') return [event.name];
  if (event.kind === 'attack-declared') return [event.attack.weapon];
  return 'cause' in event ? [event.cause] : [];
}

const cardIn = (events: readonly GameEvent[]): string | null =>
  events.flatMap(wordsIn).findLast((word) => word !== null && word !== undefined && 'card' in word)?.card ?? null;

/** One for each target. */
function shotsIn({ prompt, volleys }: GameView): OpenShot[] {
  const offered = (prompt?.options ?? []).flatMap(({ shot, target, doubtful, blocked }) =>
    shot && target !== undefined && !blocked ? [{ ...shot, target, doubtful }] : [],
  );
  const all: readonly OpenShot[] =
    prompt?.kind === 'engage' ? (volleys.find(({ done }) => !done)?.shots ?? []) : offered;
  return all.filter(({ target }, at) => all.findIndex((other) => other.target === target) === at);
}

export function broadcastOf(moments: readonly NumberedMoment<GameState, GameEvent>[]): LiveGame {
  const { state } = moments[moments.length - 1];
  const [backdrop, view] = [backdropOf(state), viewOf(refereeOf(state), openPrompt(state), null)];
  const last = Math.max(
    0,
    moments.findLastIndex((moment) => isNoticed(recorded(moment))),
  );
  const before = last > 0 ? moments[last - 1].state : initialState(state.setup);
  const [step] = stepFrom(before, recorded(moments[last]), backdrop);
  const { prompt, volleys, objectives, lastRound, options } = view;
  const active = state.attack?.attacker ?? prompt?.ship ?? volleys.find(({ done }) => !done)?.ship ?? null;
  return {
    ...{ backdrop, lastRound, roundLimit: options.roundLimit },
    step: { ...step, active, scene: sceneOf(state, backdrop) },
    // In tournament play, a screen that the players can see must not measure for them.
    ...(options.assistance === 'full' ? { objectives, shots: shotsIn(view) } : { objectives: [], shots: [] }),
    initiatives: Object.fromEntries(view.ships.map(({ id, stats }) => [id, stats.skill])),
    card: cardIn(step.events),
  };
}
