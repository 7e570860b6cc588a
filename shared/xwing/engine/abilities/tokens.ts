import { groupBy, sum, times } from '../../../numbers';
import { shipStep, step, type Referee, type ShipStep, type Step, type Waiting } from '../core/referee';
import { tokensOf, type ShipState } from '../core/state';
import { term, type Face, type Seat, type Token, type Word } from '../core/vocabulary';
import { FORCE } from '../setup/setup';
import type { Cost, Occasion } from './abilities';
import { ask, credited } from './ask';
import { changeCharges, chargesIn } from './charges';
import type { Lasting, Mark } from './marks';
import type { Circumstances } from './moments';
import { announce, isHeeded, openWindow } from './windows';

interface Arrival extends Pick<Circumstances, 'ownDoing' | 'cause' | 'serial'> {
  readonly token: Token;
  /** The serial of the first token of the same effect. */
  readonly first?: number;
  /** One of those has already counted as gained for all of them. */
  readonly along?: true;
}

const tokenArrives: ShipStep<Arrival> = shipStep('token-arrives', (game, { id: ship }, gained) => {
  if (gained.along) return undefined;
  if (game.rules.gainsTogether)
    for (const later of game
      .waiting(tokenArrives)
      .filter((each) => each.with.first === gained.first && each.with.ship === ship))
      game.replace(later, tokenArrives({ ...later.with, along: true }));
  announce(game, { window: 'tokenGained', ...gained, ship });
  return undefined;
});

/** In `tokenComing`: the step that brings the token, unless a card has intercepted it. */
export const arrivalOf = ({ game, serial, token }: Occasion): Waiting<{ ship: string; token: Token }> | undefined =>
  game.waiting(tokenArrives).find((each) => each.with.serial === serial && each.with.token === token);

/** `by` is the player whose card gives it. */
export function gain(game: Referee, ship: string, token: Token, cause: Word | null, wanted = 1, by?: Seat): void {
  const self = game.ship(ship);
  const most = ask(game, self, 'limit.held', Infinity, { token }).value;
  const count = Math.min(wanted, most - tokensOf(self, token));
  if (count <= 0 || self.facts.remote) return;
  game.emit({ kind: 'tokens-changed', ship, token, change: count, cause });
  const gained = { ship, token, ...(cause && { cause }), ...(by === self.seat && { ownDoing: true as const }) };
  if (!isHeeded(game, { window: 'tokenComing', ship }))
    return game.next(
      ...times(game.rules.gainsTogether ? 1 : count, () => openWindow({ window: 'tokenGained', ...gained })),
    );
  const first = 1 + Math.max(0, ...game.waiting(tokenArrives).map((each) => each.with.serial ?? 0));
  for (let serial = first; serial < first + count; serial++)
    game.next(openWindow({ window: 'tokenComing', ...gained, serial }), tokenArrives({ ...gained, serial, first }));
}

/** How many go, when so many are to be removed. */
export function removable(game: Referee, ship: ShipState, token: Token, count: number): number {
  const held = tokensOf(ship, token);
  return held > 0 && count > 0 ? Math.min(held, ask(game, ship, 'limit.removed', count, { token }).value) : 0;
}

export function lose(game: Referee, ship: string, token: Token, cause: Word | null, count = 1): void {
  const held = removable(game, game.ship(ship), token, count);
  if (held <= 0) return;
  game.emit({ kind: 'tokens-changed', ship, token, change: -held, cause });
  if (token === 'stress') announce(game, { window: 'stressRemoved', ship });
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

/** How often a ship could pay it. `target` is whom a lock must be on. */
export function stockOf(ship: ShipState, cost: Cost, target: string): number {
  if (cost === 'lock') return ship.locks.filter((id) => id === target).length;
  return cost === 'force' ? chargesIn(ship, FORCE) : tokensOf(ship, cost);
}

export const holds = (ship: ShipState, cost: Cost, target: string): boolean => stockOf(ship, cost, target) > 0;

/** The ship itself, and then those that let it use theirs. */
export const payersFor = (
  game: Referee,
  ship: ShipState,
  token: Cost,
  target: string,
  attacking = game.state.attack?.attacker === ship.id,
): readonly ShipState[] => ask(game, ship, 'lenders', [ship], { token, target, attacking, spending: true }).value;

/** Whether a card lets it count another ship's token as its own, and not only spend it. */
export const borrows = (game: Referee, ship: ShipState, token: Cost, target: string): boolean =>
  game.state.attack?.attacker === ship.id &&
  ask(game, ship, 'lenders', [], { token, target, attacking: true, spending: false }).value.some((lender) =>
    holds(lender, token, target),
  );

/** Marks an attack in which a ship has spent, or can no longer spend, that kind of token. */
export const spentMark = (ship: string, cost: Cost): string => `spent/${ship}/${cost}`;
export const barredMark = (ship: string, cost: Cost): string => `barred/${ship}/${cost}`;

/** Its stock, less what cards keep it from spending. `spender` is the card or rule that would. */
export function spendable(
  game: Referee,
  ship: ShipState,
  cost: Cost,
  target: string,
  spender: Word | null,
  attacking?: true,
): number {
  const stock = sum(payersFor(game, ship, cost, target, attacking).map((payer) => stockOf(payer, cost, target)));
  if (stock === 0 || game.state.attack?.used.includes(barredMark(ship.id, cost))) return 0;
  return Math.max(0, stock - ask(game, ship, 'limit.withheld', 0, { token: cost, spender }).value);
}

/** `further` is a point of Force that is spent together with the one before, and so sets nothing off. */
export function spend(
  game: Referee,
  ship: string,
  cost: Cost,
  target: string,
  cause: Word | null,
  further = false,
  payer = payersFor(game, game.ship(ship), cost, target).find((each) => holds(each, cost, target))?.id ?? ship,
): void {
  if (cost === 'lock') game.emit({ kind: 'lock-changed', ship: payer, target, held: false, cause });
  else if (cost === 'force') changeCharges(game, payer, FORCE, -1, cause);
  else lose(game, payer, cost, cause);
  if (game.state.attack) game.emit({ kind: 'attack-marked', use: spentMark(ship, cost) });
  if (!further) announce(game, { window: 'tokenSpent', ship, token: cost, ...(cost === 'lock' && { target }) });
}

export const removeRoundTokens: Step<{ tokens: readonly Token[] }> = step('remove-round-tokens', (game, { tokens }) => {
  for (const ship of game.flying)
    for (const token of tokens.filter((each) => tokensOf(ship, each) > 0)) {
      const kept = credited(ask(game, ship, 'limit.kept', 0, { token }));
      lose(game, ship.id, token, term('endPhase'), tokensOf(ship, token) - kept);
    }
  return undefined;
});

export function mark(game: Referee, ship: string, name: Mark): void {
  game.emit({ kind: 'marked', ship, mark: name });
}

export const leaveMark: ShipStep<{ mark: Mark }> = shipStep('leave-mark', (game, ship, details) => {
  mark(game, ship.id, details.mark);
  return undefined;
});

export const leaveLasting: ShipStep<{ lasting: Lasting }> = shipStep('leave-lasting', (game, ship, { lasting }) => {
  game.emit({ kind: 'effect-lasts', ship: ship.id, lasting });
  return undefined;
});

export function unmark(game: Referee, ship: string, name: Mark): void {
  game.emit({ kind: 'marked', ship, mark: name, off: true });
}
