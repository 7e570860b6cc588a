import { groupBy } from '../../numbers';
import { usedMark, type Cost, type Holder } from './abilities';
import { changeCharges, chargesIn } from './charges';
import { shipStep, step, type Referee, type ShipStep, type Step } from './referee';
import { FORCE } from './setup';
import { tokensOf, type ShipState } from './state';
import { term, type Face, type Token, type Word } from './vocabulary';
import { openWindow } from './windows';

export function gain(game: Referee, ship: string, token: Token, cause: Word | null, count = 1): void {
  if (count === 0 || game.ship(ship).facts.remote) return;
  game.emit({ kind: 'tokens-changed', ship, token, change: count, cause });
  game.next(openWindow({ window: 'tokenGained', ship, token }));
}

/** Takes no more than the ship has. */
export function lose(game: Referee, ship: string, token: Token, cause: Word | null, count = 1): void {
  const held = Math.min(count, tokensOf(game.ship(ship), token));
  if (held > 0) game.emit({ kind: 'tokens-changed', ship, token, change: -held, cause });
}

export const receive: ShipStep<{ token: Token; count: number; cause: Word }> = shipStep(
  'receive',
  (game, { id }, { token, count, cause }) => {
    gain(game, id, token, cause, count);
    return undefined;
  },
);

/** The tokens that each face of the last roll gives. */
export const rollGives: ShipStep<{ gives: Partial<Record<Face, readonly Token[]>>; cause: Word }> = shipStep(
  'roll-gives',
  (game, { id }, { gives, cause }) => {
    const tokens = game.state.lastRoll.flatMap((face) => gives[face] ?? []);
    for (const [token, { length }] of groupBy(tokens, (each) => each)) gain(game, id, token, cause, length);
    return undefined;
  },
);

export function dropLock(game: Referee, ship: string, target: string, cause: Word | null): void {
  game.emit({ kind: 'lock-changed', ship, target, held: false, cause });
}

/** A new lock replaces the old. */
export function acquireLock(game: Referee, ship: string, target: string, cause: Word | null): void {
  for (const old of game.ship(ship).locks) if (old !== target) dropLock(game, ship, old, null);
  game.emit({ kind: 'lock-changed', ship, target, held: true, cause });
  game.next(openWindow({ window: 'tokenGained', ship, token: 'lock' }));
}

/** How often a ship could pay it. `target` is whom a lock must be on. */
export function stockOf(ship: ShipState, cost: Cost, target: string): number {
  if (cost === 'lock') return Number(ship.locks.includes(target));
  return cost === 'force' ? chargesIn(ship, FORCE) : tokensOf(ship, cost);
}

export const holds = (ship: ShipState, cost: Cost, target: string): boolean => stockOf(ship, cost, target) > 0;

export function spend(game: Referee, ship: string, cost: Cost, target: string, cause: Word | null): void {
  if (cost === 'lock') dropLock(game, ship, target, cause);
  else if (cost === 'force') changeCharges(game, ship, FORCE, -1, cause);
  else lose(game, ship, cost, cause);
}

export const removeRoundTokens: Step<{ tokens: readonly Token[] }> = step('remove-round-tokens', (game, { tokens }) => {
  for (const { id } of game.flying) for (const token of tokens) lose(game, id, token, term('endPhase'), Infinity);
  return undefined;
});

export function mark(game: Referee, ship: string, name: string): void {
  game.emit({ kind: 'marked', ship, mark: name });
}

export function discardCard({ game, self, key, upgrade }: Holder): void {
  if (upgrade === undefined) return;
  game.emit({ kind: 'upgrade-flipped', ship: self.id, upgrade, discarded: true });
  mark(game, self.id, usedMark(key));
}
