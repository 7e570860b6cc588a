import { usedMark, type Ability, type Fighter, type Holder, type Trigger } from '../game/abilities';
import { askToMove, cloaking, COMMON_RULES, grounded, has, jamming, offerTractorMoves } from '../game/common-rules';
import { isInArc } from '../game/measure';
import { isOnObstacle } from '../game/obstacles';
import { shipStep, type ShipStep } from '../game/referee';
import type { Rules } from '../game/rules';
import { tokensOf } from '../game/state';
import { lose, mark } from '../game/tokens';
import { opponentOf, term, type Token } from '../game/vocabulary';
import { meetObstacles } from './maneuvers';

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
    game.next(meetObstacles({ ship: ship.id, before: [], costsAction: false })),
  ),
);

const IONIZED = 'ionized';

const isIonized = ({ self }: Holder): boolean => self.marks.includes(IONIZED);

/** Ionization is settled as the dials are set: a ship that is ionized later still flies its dial. */
const ion: Ability = {
  getsNoDial: isIonized,
  replacesDial: (holder) => (isIonized(holder) ? ['1FW'] : undefined),
  on: {
    planningStart: {
      when: ({ self }) => tokensOf(self, 'ion') >= (self.size === 'small' ? 1 : 2),
      run: ({ game, self }) => mark(game, self.id, IONIZED),
    },
    maneuverExecuted: {
      when: ({ self, key }) => self.marks.includes(IONIZED) && !self.marks.includes(usedMark(key)),
      run({ game, self, key }) {
        mark(game, self.id, usedMark(key));
        lose(game, self.id, 'ion', null, Infinity);
      },
    },
  },
};

const firstTractorToken: Trigger = {
  when: ({ self, token, key }) => token === 'tractor' && self.size === 'small' && !self.marks.includes(usedMark(key)),
  run({ game, self, key }) {
    mark(game, self.id, usedMark(key));
    game.next(pull({ ship: self.id }));
  },
};

function attackerInArc({ game, self, attack }: Fighter): boolean {
  const printed = self.facts.arcs.filter((arc) => arc === 'front' || arc === 'fullFront' || arc === 'rear');
  return printed.some((arc) => isInArc(game, self, game.ship(attack.attacker), arc));
}

const reinforce = (token: Token, inArc: boolean): Ability => ({
  defending: {
    mod: {
      compulsory: true,
      effect: { kind: 'add', face: 'evade' },
      when: (fighter) => has(token)(fighter) && attackerInArc(fighter) === inArc,
    },
  },
});

export const STANDING_RULES: Rules['standing'] = {
  ...COMMON_RULES,
  evade: { defending: { mod: { spends: ['evade'], effect: { kind: 'add', face: 'evade' } } } },
  onAsteroid: { forbidsAttack: ({ game, self }) => grounded(isOnObstacle(game, self, ['asteroid'])) },
  bullseye: {
    attacking: {
      forbidsMod: ({ game, self, attack }, { side }, { spends = [] }) =>
        side === 'defending' &&
        (spends.includes('focus') || spends.includes('evade')) &&
        self.facts.arcs.includes('bullseye') &&
        isInArc(game, self, game.ship(attack.defender), 'bullseye'),
    },
  },
  ion,
  cloak: cloaking('activationStart', () => '2FW'),
  tractor: {
    modifies: { agility: ({ game, self }) => (game.state.phase === 'combat' ? -tokensOf(self, 'tractor') : 0) },
    on: { tokenGained: firstTractorToken },
  },
  jam: jamming({ removes: ['focus', 'evade'], chooser: 'owner' }),
  reinforceFore: reinforce('reinforceFore', true),
  reinforceAft: reinforce('reinforceAft', false),
};
