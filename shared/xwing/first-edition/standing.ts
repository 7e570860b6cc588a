import { askToMove, cloaking, COMMON_RULES, grounded, jamming, offerTractorMoves } from '../effects/common-rules';
import {
  adds,
  all,
  any,
  defending,
  does,
  forced,
  has,
  holding,
  inArc,
  inBullseye,
  mod,
  must,
  not,
  ofToken,
  onceARound,
  spending,
  spends,
} from '../effects';
import type { Ability, Holder } from '../engine/abilities/abilities';
import { isOnObstacle } from '../engine/movement/obstacles';
import { shipStep, type ShipStep } from '../engine/core/referee';
import type { Rules } from '../engine/core/rules';
import { tokensOf } from '../engine/core/state';
import { lose, mark } from '../engine/abilities/tokens';
import { opponentOf, term, type Token } from '../engine/core/vocabulary';
import { afterCrossing } from './maneuvers';

// What holds for every ship: what each token does, and what changes the number of dice.

export const ROUND_TOKENS: readonly Token[] = [
  'focus',
  'evade',
  'reinforceFore',
  'reinforceAft',
  'tractor',
  'weaponsDisabled',
];

const pull: ShipStep = shipStep('tractor-move', (game, ship) =>
  askToMove(game, opponentOf(ship.seat), ship, term('tractor'), offerTractorMoves(game, ship, true), () =>
    game.next(afterCrossing(ship.id)),
  ),
);

const IONIZED = 'ionized';

const isIonized = ({ self }: Holder): boolean => self.marks.includes(IONIZED);

/** Ionization is settled as the dials are set: a ship that is ionized later still flies its dial. */
const ion: Ability = {
  getsNoDial: isIonized,
  replacesDial: (holder) => (isIonized(holder) ? ['1FW'] : undefined),
  on: {
    planningStart: must(
      ({ self }) => tokensOf(self, 'ion') >= (self.size === 'small' ? 1 : 2),
      does(({ game, self }) => mark(game, self.id, IONIZED)),
    ),
    maneuverExecuted: must(
      isIonized,
      onceARound,
      does(({ game, self }) => lose(game, self.id, 'ion', null, Infinity)),
    ),
  },
};

const firstTractorToken = must(
  ofToken('tractor'),
  has(({ size }) => size === 'small'),
  onceARound,
  does(({ game, self }) => game.next(pull({ ship: self.id }))),
);

const attackerInArc = any(
  ...(['front', 'fullFront', 'rear'] as const).map((arc) =>
    all(
      has(({ facts }) => facts.arcs.includes(arc)),
      inArc(arc),
    ),
  ),
);

export const STANDING_RULES: Rules['standing'] = {
  ...COMMON_RULES,
  evade: defending(mod(adds('evade'), spends('evade'))),
  onAsteroid: { forbidsAttack: ({ game, self }) => grounded(isOnObstacle(game, self, 'rest', game.rules.groundedOn)) },
  bullseye: {
    attacking: {
      forbidsMod: (fighter, by) =>
        by.side === 'defending' &&
        spending(by, 'focus', 'evade') &&
        fighter.self.facts.arcs.includes('bullseye') &&
        inBullseye(fighter),
    },
  },
  ion,
  cloak: cloaking('activationStart', () => '2FW'),
  tractor: {
    modifies: { agility: ({ game, self }) => (game.state.phase === 'combat' ? -tokensOf(self, 'tractor') : 0) },
    on: { tokenGained: firstTractorToken },
  },
  jam: jamming({ removes: ['focus', 'evade'], chooser: 'owner' }),
  reinforceFore: defending(forced(mod(adds('evade'), holding('reinforceFore'), attackerInArc))),
  reinforceAft: defending(forced(mod(adds('evade'), holding('reinforceAft'), not(attackerInArc)))),
};
