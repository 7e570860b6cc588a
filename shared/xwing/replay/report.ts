import { sum } from '../../numbers';
import type { GameEvent } from '../engine/core/events';
import { fold, shipIn } from '../engine/core/fold';
import { damageOf, type GameState } from '../engine/core/state';
import { SEATS, type Face, type Pool, type Seat } from '../engine/core/vocabulary';
import type { Recording } from './recording';
import { healthOf, sceneOf } from './scene';
import { openingOf } from './steps';

export interface Report {
  /** By seat, after the set-up and after each round. */
  readonly rounds: readonly { readonly score: readonly number[]; readonly health: readonly number[] }[];
  /** By ship. What obstacles, bombs and cards do is taken, but dealt by nobody. */
  readonly damage: ReadonlyMap<string, { dealt: number; taken: number }>;
  /** By seat: every die as it fell, rerolls too. */
  readonly dice: readonly Readonly<Record<Pool, Face[]>>[];
  /** Rolls that were entered as a final result. */
  readonly unknownRolls: number;
}

/** The faces that an event of an attack has had rolled, and by whom. */
function rollIn(before: GameState, event: GameEvent): { seat: Seat; pool: Pool; faces: Face[] } | undefined {
  const { attack } = before;
  if (!attack || !((event.kind === 'dice-rolled' && !event.final) || event.kind === 'dice-modified')) return undefined;
  const { pool, kind, dice } = event;
  const fallen = dice.filter(
    ({ rerolled }, place) => kind === 'dice-rolled' || (rerolled && !attack.dice[pool]?.at(place)?.rerolled),
  );
  const { seat } = shipIn(before, pool === 'attack' ? attack.attacker : attack.defender);
  return { seat, pool, faces: fallen.map(({ face }) => face) };
}

function wear(state: GameState, id: string): number {
  const ship = shipIn(state, id);
  return damageOf(ship) - ship.shields;
}

export function reportOf(recording: Recording): Report {
  let state = openingOf(recording);
  const rounds: Report['rounds'][number][] = [];
  const damage = new Map(state.ships.map(({ id }) => [id, { dealt: 0, taken: 0 }]));
  const dice = SEATS.map((): Record<Pool, Face[]> => ({ attack: [], defense: [] }));
  let unknownRolls = 0;
  const closeRound = (): void => {
    const { ships, score } = sceneOf(state, recording.backdrop);
    const health = SEATS.map((seat) =>
      sum(ships.map((ship) => (ship.seat === seat && !ship.facts.remote ? healthOf(ship) : 0))),
    );
    rounds.push({ score, health });
  };
  for (const event of recording.entries.flatMap(({ events }) => events)) {
    const before = state;
    if (event.kind === 'round-began') closeRound();
    state = fold(state, event);
    const roll = rollIn(before, event);
    if (roll) dice[roll.seat][roll.pool].push(...roll.faces);
    if (event.kind === 'dice-rolled' && event.final) unknownRolls++;
    if (event.kind !== 'shields-changed' && event.kind !== 'card-dealt' && event.kind !== 'card-flipped') continue;
    const lost = Math.max(0, wear(state, event.ship) - wear(before, event.ship));
    const [victim, attacker] = [event.ship, before.attack?.defender === event.ship ? before.attack.attacker : ''].map(
      (id) => damage.get(id),
    );
    if (victim) victim.taken += lost;
    if (attacker) attacker.dealt += lost;
  }
  closeRound();
  return { rounds, damage, dice, unknownRolls };
}
