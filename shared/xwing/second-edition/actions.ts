import { hooksOf, type Action, type Actor } from '../game/abilities';
import { changeCharges, chargesIn } from '../game/charges';
import { COMMON_ACTIONS, enemiesOf, gaining, offerAtRange, offerShip, slam } from '../game/common-actions';
import { isInArc, mayBeInArc, rangeBetween, isAt, rangeToPiece } from '../game/measure';
import { flightsOf } from '../game/movement';
import { isOnObstacle } from '../game/obstacles';
import { Refused, type Offer, type Reason } from '../game/prompt';
import type { Rules } from '../game/rules';
import { poolsOf } from '../game/setup';
import type { ShipState } from '../game/state';
import { acquireLock, gain } from '../game/tokens';
import { term } from '../game/vocabulary';

/** Any object will do, but it is nearly always an enemy. */
const lock: Action = (actor) => {
  const { game, self } = actor;
  const clouded = (ship: ShipState): Reason | undefined =>
    isOnObstacle(game, ship, ['gas']) ? { code: 'forbidden', source: term('gas') } : undefined;
  const locking = (target: string) => (): void => acquireLock(game, self.id, target, null);
  const own = clouded(self);
  const ships = game.onTable
    .filter(({ id }) => id !== self.id)
    .map((other): Offer => {
      const offer = offerShip(actor, other, [0, 3], locking(other.id));
      return { ...offer, blocked: own ?? offer.blocked ?? clouded(other), rare: other.seat === self.seat || undefined };
    });
  const things = [...game.state.obstacles, ...game.state.devices].map((piece): Offer => {
    const offer = offerAtRange(game, piece.id, rangeToPiece(game, self, piece), [0, 3], locking(piece.id));
    return { ...offer, blocked: own ?? offer.blocked, rare: true };
  });
  return [...ships, ...things].sort((a, b) => Number(a.rare ?? false) - Number(b.rare ?? false));
};

/** At range 1, or at range 2 in the bullseye. */
const jam: Action = (actor) => {
  const { game, self, source } = actor;
  return enemiesOf(game, self).map((enemy) =>
    offerShip(actor, enemy, [1, mayBeInArc(game, self, enemy, 'bullseye').includes(true) ? 2 : 1], () => {
      if (!isAt(game, rangeBetween(game, self, enemy), 1) && !isInArc(game, self, enemy, 'bullseye'))
        throw new Refused('outOfRange');
      gain(game, enemy.id, 'jam', source);
    }),
  );
};

const ORDNANCE = ['torpedo', 'missile', 'device'];

const reload: Action = ({ game, self, source }) => {
  const disarm = (): void => gain(game, self.id, 'weaponsDisabled', source);
  const isOrdnance = (card: string): boolean =>
    self.facts.upgrades.some(({ id, slot }) => id === card && ORDNANCE.includes(slot));
  const offers = poolsOf(self.facts).flatMap(({ key, card, value, final }): Offer[] => {
    if (card === null || !isOrdnance(card) || final || chargesIn(self, key) === value) return [];
    const count = hooksOf(game, self, 'reloads').find(({ holder }) => holder.key === key)?.hook ?? 1;
    const take = (): void => {
      changeCharges(game, self.id, key, count, source);
      disarm();
    };
    return [{ id: key, label: [{ card }], take }];
  });
  return offers.length > 0 ? offers : [{ id: '', label: [], take: disarm }];
};

function slamBlock({ game, self }: Actor, code: string): Reason | undefined {
  if (game.state.phase !== 'activation' || game.state.turn?.ship !== self.id) return { code: 'ownActivationOnly' };
  return flightsOf(game, self, code).every(({ flees }) => flees) ? { code: 'wouldFlee', measured: true } : undefined;
}

export const SECOND_EDITION_ACTIONS: Rules['actions'] = {
  ...COMMON_ACTIONS,
  calculate: gaining('calculate'),
  lock,
  jam,
  reload,
  slam: slam(slamBlock),
};
