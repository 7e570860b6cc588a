import { usedMark, type Holder } from './abilities';
import { shipStep, type Referee, type ShipStep } from './referee';
import { tokensOf, type ShipState } from './state';
import type { Token, Word } from './vocabulary';
import { openWindow } from './windows';

export function gain(game: Referee, ship: string, token: Token, cause: Word | null, count = 1): void {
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

export function dropLock(game: Referee, ship: string, target: string, cause: Word | null): void {
  game.emit({ kind: 'lock-changed', ship, target, held: false, cause });
}

/** A new lock replaces the old. */
export function acquireLock(game: Referee, ship: string, target: string, cause: Word | null): void {
  for (const old of game.ship(ship).locks) if (old !== target) dropLock(game, ship, old, null);
  game.emit({ kind: 'lock-changed', ship, target, held: true, cause });
  game.next(openWindow({ window: 'tokenGained', ship, token: 'lock' }));
}

/** `target` is whom a lock must be on. */
export const holds = (ship: ShipState, token: Token | 'lock', target: string): boolean =>
  token === 'lock' ? ship.locks.includes(target) : tokensOf(ship, token) > 0;

export function spend(game: Referee, ship: string, token: Token | 'lock', target: string, cause: Word | null): void {
  if (token === 'lock') dropLock(game, ship, target, cause);
  else lose(game, ship, token, cause);
}

export function mark(game: Referee, ship: string, name: string): void {
  game.emit({ kind: 'marked', ship, mark: name });
}

export function discardCard({ game, self, key, upgrade }: Holder): void {
  if (upgrade === undefined) return;
  game.emit({ kind: 'upgrade-flipped', ship: self.id, upgrade, discarded: true });
  mark(game, self.id, usedMark(key));
}
