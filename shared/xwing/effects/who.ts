import type { Holder, Occasion, Test } from '../engine/abilities/abilities';
import type { AttackState, ShipState } from '../engine/core/state';

// The ships that a card speaks of.

export type Who = (occasion: Occasion) => ShipState;
export type Group = (occasion: Occasion) => ShipState[];

/** Only for hooks and windows of an attack. */
export function attackOf({ game, source }: Holder): AttackState {
  if (!game.state.attack) throw new Error(`${JSON.stringify(source)} speaks of an attack outside one`);
  return game.state.attack;
}

export const SELF: Who = ({ game, self }) => game.ship(self.id);
/** The ship that a hook is lent to, or that a condition came from. */
export const OTHER: Who = ({ game, self, other = self.id }) => game.ship(other);
/** The ship that has been picked. */
export const TARGET: Who = ({ game, self, target = self.id }) => game.ship(target);
export const ATTACKER: Who = (occasion) => occasion.game.ship(attackOf(occasion).attacker);
export const DEFENDER: Who = (occasion) => occasion.game.ship(attackOf(occasion).defender);
/** The enemy ship in an attack. */
export const FOE: Who = (occasion) => (ATTACKER(occasion).seat === occasion.self.seat ? DEFENDER : ATTACKER)(occasion);

export const SHIPS: Group = ({ game }) =>
  game.state.phase === 'setup' ? game.state.ships.filter(({ facts }) => !facts.remote) : game.flying;

const shipsThat =
  (belongs: (ship: ShipState, self: ShipState) => boolean): Group =>
  (occasion) =>
    SHIPS(occasion).filter((ship) => belongs(ship, occasion.self));

export const FRIENDS = shipsThat((ship, self) => ship.seat === self.seat);
export const OTHER_FRIENDS = shipsThat((ship, self) => ship.seat === self.seat && ship.id !== self.id);
export const ENEMIES = shipsThat((ship, self) => ship.seat !== self.seat);
export const OTHER_SHIPS = shipsThat((ship, self) => ship.id !== self.id);

/** Those of a group that pass the tests as the `TARGET`. */
export const those =
  (group: Group, ...tests: Test[]): Group =>
  (occasion) =>
    group(occasion).filter(({ id }) => tests.every((test) => test({ ...occasion, target: id })));

export type Amount = number | ((occasion: Occasion) => number);

export const amountOf = (amount: Amount, occasion: Occasion): number =>
  typeof amount === 'number' ? amount : amount(occasion);

export const numberOf =
  (group: Group, ...tests: Test[]) =>
  (occasion: Occasion): number =>
    those(group, ...tests)(occasion).length;
