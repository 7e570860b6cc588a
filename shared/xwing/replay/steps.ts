import { poseOf } from '../../geometry/pose';
import { marksAmong, type Mark } from '../../journal/marks';
import type { GameEvent } from '../engine/core/events';
import { fold, shipIn } from '../engine/core/fold';
import { initialState, isOnTable, type AttackState, type GameState } from '../engine/core/state';
import type { Flight } from './flight';
import type { RecordedEntry, Recording } from './recording';
import { sceneOf, type Backdrop, type Scene } from './scene';

/** A command that onlookers noticed, and the table after it. */
export interface Step extends Omit<RecordedEntry, 'upkeep'> {
  readonly scene: Scene;
  /** When it happened. Its scene may be a phase or a round further, where nobody had anything to do in between. */
  readonly moment: Pick<Scene, 'round' | 'phase'>;
  /** It is the rest of the step before, which has run on into a new round. They share a serial number and a note. */
  readonly continues?: true;
  readonly flights: readonly Flight[];
  /** One that is under way, or that ended in this step. */
  readonly attack: Pick<AttackState, 'attacker' | 'defender' | 'range' | 'obstructed' | 'dice' | 'damage'> | null;
  /** Whose turn it was. */
  readonly active: string | null;
}

export const openingOf = ({ setup }: Recording): GameState => initialState({ ...setup, seed: 0 });

export const isNoticed = ({ upkeep, events }: RecordedEntry): boolean => !upkeep && events.length > 0;

function flightOf(before: GameState, event: GameEvent): Flight[] {
  if (event.kind !== 'moved') return [];
  const ship = shipIn(before, event.ship);
  const flight = { ship: ship.id, from: poseOf(ship), to: poseOf(event.pose), template: event.path?.template ?? null };
  return event.path || (isOnTable(ship) && before.round > 0) ? [flight] : [];
}

const isDeed = ({ kind }: GameEvent): boolean => kind !== 'round-began' && kind !== 'phase-began';

export function stepFrom(before: GameState, entry: RecordedEntry, backdrop: Backdrop): [Step, GameState] {
  let [state, attack] = [before, before.attack];
  const flights: Flight[] = [];
  let during: GameState | undefined;
  for (const event of entry.events) {
    if (isDeed(event)) during ??= state;
    flights.push(...flightOf(state, event));
    state = fold(state, event);
    attack = state.attack ?? attack;
  }
  const { serial, correction, events, note, picture } = entry;
  const active = attack?.attacker ?? flights.at(0)?.ship ?? before.turn?.ship ?? null;
  const shown = attack && {
    attacker: attack.attacker,
    defender: attack.defender,
    range: attack.range,
    obstructed: attack.obstructed,
    dice: attack.dice,
    damage: attack.damage,
  };
  const scene = sceneOf(state, backdrop);
  const { round, phase } = during ?? state;
  return [
    { serial, correction, events, note, picture, scene, moment: { round, phase }, flights, attack: shown, active },
    state,
  ];
}

/** After these, a picture that was taken before no longer shows the table. */
export const changesTable = ({ kind }: GameEvent): boolean => kind === 'moved' || kind === 'obstacle-placed';

/** A round has a step at its start, to jump to and to play on from. */
function byRound(step: Step): Step[] {
  const { events, moment, scene } = step;
  if (moment.round === scene.round) return [step];
  const turn = events.findIndex(({ kind }) => kind === 'round-began');
  const start = {
    moment: { round: scene.round, phase: scene.phase },
    events: events.slice(turn),
    continues: true,
  } as const;
  return [
    { ...step, events: events.slice(0, turn) },
    { ...step, ...start, flights: [], attack: null, active: null },
  ];
}

/** Every step has its own scene, so that a seek is a look-up. Its picture is the latest that still shows the table. */
export function stepsOf(recording: Recording): Step[] {
  const steps: Step[] = [];
  let state = openingOf(recording);
  for (const entry of recording.entries) {
    const [step, after] = stepFrom(state, entry, recording.backdrop);
    const last = steps.at(-1);
    const picture = entry.picture ?? (entry.upkeep || !entry.events.some(changesTable) ? last?.picture : undefined);
    if (!last || isNoticed(entry)) steps.push(...byRound({ ...step, picture }));
    else steps[steps.length - 1] = { ...last, scene: step.scene, picture };
    state = after;
  }
  return steps;
}

/** The first step that shows the table on which that round's dials were set. */
export const planningOf = (steps: readonly Step[], round: number): number =>
  steps.findIndex(({ moment }) => moment.round === round);

export function marksOf({ events, note, continues }: Step): Mark[] {
  return marksAmong({
    attack: events.some(({ kind }) => kind === 'attack-declared'),
    kill: events.some((event) => event.kind === 'status-changed' && ['destroyed', 'fled'].includes(event.status)),
    points: events.some(({ kind }) => kind === 'scored'),
    note: Boolean(note) && !continues,
  });
}
