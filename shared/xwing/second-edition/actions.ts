import type { Action, Actor } from '../engine/abilities/abilities';
import { changeCharges, chargesIn } from '../engine/abilities/charges';
import { COMMON_ACTIONS, enemiesOf, friendsOf, gaining, offerShip, slam } from '../engine/actions/common-actions';
import { hasHook, hooksOf } from '../engine/abilities/hooks';
import { isAt, isInArc, mayBeInArc, rangeBetween } from '../engine/movement/measure';
import { flightsOf } from '../engine/movement/movement';
import { Refused, type Offer, type Reason } from '../engine/core/prompt';
import type { Rules } from '../engine/core/rules';
import { poolsOf } from '../engine/setup/setup';
import { gain } from '../engine/abilities/tokens';

/** At range 1, or at range 2 in the bullseye. */
const jam: Action = (actor) => {
  const { game, self, source } = actor;
  const friendly = hasHook(game, self, 'jamsFriends');
  const itself: Offer = { id: self.id, label: [{ ship: self.id }], take: () => gain(game, self.id, 'jam', source) };
  const offers = [...enemiesOf(game, self), ...(friendly ? friendsOf(game, self) : [])].map((enemy) =>
    offerShip(actor, enemy, [1, mayBeInArc(game, self, enemy, 'bullseye').includes(true) ? 2 : 1], () => {
      if (!isAt(game, rangeBetween(game, self, enemy), 1) && !isInArc(game, self, enemy, 'bullseye'))
        throw new Refused('outOfRange');
      gain(game, enemy.id, 'jam', source);
    }),
  );
  return friendly ? [...offers, itself] : offers;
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
  jam,
  reload,
  slam: slam(slamBlock),
};
