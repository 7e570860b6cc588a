import {
  asHidden,
  assigns,
  ATTACKER,
  attacks,
  endsCondition,
  ENEMIES,
  has,
  hides,
  ifAble,
  inArc,
  locksOn,
  may,
  must,
  on,
  oneOf,
  optionally,
  pays,
  recovers,
  SELF,
  sequence,
  some,
  TARGET,
  way,
  whole,
} from '../../effects';
import type { Clause, Effect, Occasion } from '../../engine/abilities/abilities';
import { cardId, condition } from './entries';
import { conditionId } from './parts';
import { shootsBack } from './scum/common';

const [THANKS, BUSINESS] = ['youshouldthankme', 'youdbettermeanbusiness'];

function zamsCharges({ self }: Occasion): string {
  const place = self.facts.upgrades.findIndex(({ id }) => id === cardId('upgrade', 'zamwesell'));
  return place === -1 ? 'pilot' : `upgrade${place}`;
}

const isFacedown = has(({ conditions }) =>
  conditions.every(({ id }) => id !== conditionId(THANKS) && id !== conditionId(BUSINESS)),
);

const reveals = (name: string, ...clauses: Clause[]): Effect =>
  way({ card: conditionId(name) }, sequence(assigns(conditionId(name), SELF), ...clauses));

const eitherCard = oneOf(reveals(THANKS), reveals(BUSINESS));

export const keepsSecrets = whole(
  on('gameStart', must(pays(2))),
  on('systemPhase', must(hides(eitherCard))),
  on('afterDefending', must(isFacedown, asHidden(eitherCard))),
  on(
    'combatEnd',
    may(
      isFacedown,
      some(ENEMIES, inArc('firing', SELF, TARGET)),
      asHidden(oneOf(reveals(BUSINESS, recovers(2)), reveals(THANKS, pays(2), attacks()))),
    ),
  ),
);

const isTakenBack = on('dialsSet', must(endsCondition));

export const SECRET_CONDITIONS = [
  condition(
    THANKS,
    on('afterDefending', must(ifAble(recovers(1, zamsCharges)), optionally('lock', locksOn(ATTACKER)))),
    isTakenBack,
  ),
  condition(BUSINESS, on('afterDefending', may(pays(2, zamsCharges), shootsBack)), isTakenBack),
];
