import { basesOverlap, type BaseSize } from '../../geometry/base';
import { TEMPLATE_SHAPE } from '../../geometry/dial';
import { leavesMat } from '../../geometry/play-area';
import { normalizeHeading } from '../../geometry/pose';
import {
  usedMark,
  type Ability,
  type CombatHooks,
  type Cost,
  type Fighter,
  type Holder,
  type Trigger,
} from '../game/abilities';
import { askToMove, cloaking, COMMON_RULES, grounded, has, jamming, offerTractorMoves } from '../game/common-rules';
import { putShip } from '../game/deployment';
import { replacedMark } from '../game/dials';
import { isInArc } from '../game/measure';
import { maneuverOf } from '../game/moves';
import { isOnObstacle } from '../game/obstacles';
import { PASS, passing, type Offer } from '../game/prompt';
import { shipStep, type ShipStep } from '../game/referee';
import type { Rules } from '../game/rules';
import { measuredPoseOf, tokensOf, type ShipState } from '../game/state';
import { dropLock, gain, lose, mark } from '../game/tokens';
import { opponentOf, term, type Face, type Token } from '../game/vocabulary';
import { NO_MORE_ACTIONS } from './maneuvers';

// What holds for every ship: what each token does, and what changes the dice.

const GREEN_TOKENS: readonly Token[] = ['focus', 'calculate', 'evade', 'reinforceFore', 'reinforceAft'];
export const ROUND_TOKENS: readonly Token[] = [...GREEN_TOKENS, 'weaponsDisabled', 'jam', 'tractor'];

/** How many ion or tractor tokens it takes. */
const THRESHOLD: Record<BaseSize, number> = { small: 1, medium: 2, large: 3 };

export const isIonized = (ship: ShipState): boolean => tokensOf(ship, 'ion') >= THRESHOLD[ship.size];
const isTractored = (ship: ShipState): boolean => tokensOf(ship, 'tractor') >= THRESHOLD[ship.size];

function ionManeuvers({ dial }: ShipState): string[] {
  if (dial === null) return ['1BB', '1FB', '1NB'];
  const { kind, side } = maneuverOf(dial);
  return [(TEMPLATE_SHAPE[kind] ?? 'straight') === 'straight' ? '1FB' : side === -1 ? '1BB' : '1NB'];
}

const ion: Ability = {
  replacesDial: ({ self }) => (isIonized(self) ? ionManeuvers(self) : undefined),
  forbidsAction: ({ self }, action) => isIonized(self) && action.key !== 'focus',
  on: {
    tokenGained: {
      when: ({ self }) => isIonized(self) && self.locks.length > 0,
      run({ game, self, source }) {
        for (const target of self.locks) dropLock(game, self.id, target, source);
      },
    },
    activationEnd: {
      when: ({ self, key }) => self.marks.includes(replacedMark(key)),
      run: ({ game, self }) => lose(game, self.id, 'ion', null, Infinity),
    },
  },
};

const forgottenDial: Ability = {
  replacesDial: ({ self, key }) => (self.marks.includes(usedMark(key)) ? ['2FW'] : undefined),
  on: {
    beforeReveal: {
      optional: true,
      rare: true,
      when: ({ self }) => self.dial === null,
      run({ game, self, key, source }) {
        mark(game, self.id, usedMark(key));
        gain(game, self.id, 'stress', source);
      },
    },
  },
};

const turnAfterPull: ShipStep = shipStep('turn-after-pull', (game, ship) => {
  const options = (['left', 'right'] as const).map((side): Offer => {
    const turned = { ...ship, heading: normalizeHeading(ship.heading + (side === 'left' ? -90 : 90)) };
    const crowded = game.flying.some((other) => other !== ship && basesOverlap(turned, other));
    return {
      id: side,
      label: [term('turnForStress'), term(side)],
      blocked: crowded
        ? { code: 'shipInTheWay' }
        : leavesMat(turned, game.state.setup.mat)
          ? { code: 'wouldFlee' }
          : undefined,
      take() {
        putShip(game, ship, measuredPoseOf(turned), term('turns'));
        gain(game, ship.id, 'stress', term('tractor'));
      },
    };
  });
  return {
    kind: 'pick',
    seat: ship.seat,
    ship: ship.id,
    about: [term('tractor')],
    options: [...options, passing('stayPut')],
    likeliest: PASS,
  };
});

const pull: ShipStep = shipStep('pull', (game, ship) =>
  askToMove(game, opponentOf(ship.seat), ship, term('tractor'), offerTractorMoves(game, ship, false), () =>
    game.next(turnAfterPull({ ship: ship.id })),
  ),
);

const firstTimeTractored: Trigger = {
  when: ({ self, token, key }) => token === 'tractor' && isTractored(self) && !self.marks.includes(usedMark(key)),
  run({ game, self, key }) {
    mark(game, self.id, usedMark(key));
    game.next(pull({ ship: self.id }));
  },
};

const changesOneEach = (cost: Cost, from: readonly Face[], to: Face): CombatHooks => ({
  mod: { spends: [cost], repeatable: true, effect: { kind: 'change', from, to, most: 1 } },
});

const turnsOneFocus = (cost: Cost): Ability => ({
  attacking: changesOneEach(cost, ['focus'], 'hit'),
  defending: changesOneEach(cost, ['focus'], 'evade'),
});

function attackerWhollyIn({ game, self, attack }: Fighter, half: 'fullFront' | 'fullRear'): boolean {
  return !isInArc(game, self, game.ship(attack.attacker), half === 'fullFront' ? 'fullRear' : 'fullFront');
}

const reinforce = (token: Token, half: 'fullFront' | 'fullRear'): Ability => ({
  defending: {
    // Each token adds one for as long as two results remain.
    lastEvades: (fighter, results) =>
      results >= 2 && has(token)(fighter) && attackerWhollyIn(fighter, half)
        ? Math.min(tokensOf(fighter.self, token), results - 1)
        : 0,
  },
});

const wearsOff = (token: Token): Trigger => ({
  when: has(token),
  run: ({ game, self }) => lose(game, self.id, token, term('spent')),
});

const atRangeZero = ({ attack }: Fighter): boolean => attack.range === 0;

const rangeZero: Ability = {
  attacking: {
    forbidsMod: (fighter, { side, pool }) =>
      atRangeZero(fighter) && side === 'attacking' && (pool === 'defense' || fighter.attack.upgrade === null),
    forbidsDiceChange: (fighter, { side, pool }, change) =>
      atRangeZero(fighter) &&
      (pool === 'attack' ? change > 0 && fighter.attack.upgrade === null : change < 0 && side === 'attacking'),
  },
};

const isOwnActivation = ({ game: { state }, self }: Holder): boolean =>
  state.phase === 'activation' && state.turn?.ship === self.id;

export const STANDING_RULES: Rules['standing'] = {
  ...COMMON_RULES,
  calculate: turnsOneFocus('calculate'),
  evade: { defending: changesOneEach('evade', ['blank', 'focus'], 'evade') },
  force: turnsOneFocus('force'),
  reinforceFore: reinforce('reinforceFore', 'fullFront'),
  reinforceAft: reinforce('reinforceAft', 'fullRear'),
  strain: {
    defending: { defenseDice: (holder) => -Number(has('strain')(holder)) },
    on: { defenseRolled: wearsOff('strain') },
  },
  deplete: {
    attacking: { attackDice: (holder) => -Number(has('deplete')(holder)) },
    on: { attackRolled: wearsOff('deplete') },
  },
  tractor: {
    defending: { defenseDice: ({ self }) => -Number(isTractored(self)) },
    on: { tokenGained: firstTimeTractored },
  },
  jam: jamming({ removes: GREEN_TOKENS, chooser: 'opponent' }),
  ion,
  cloak: cloaking('systemPhase', ({ size }) => (size === 'small' ? '2FW' : '1FW')),
  rangeZero,
  onObstacle: { forbidsAttack: ({ game, self }) => grounded(isOnObstacle(game, self)) },
  enemyOverlap: { forbidsAction: (holder) => holder.self.marks.includes(NO_MORE_ACTIONS) && isOwnActivation(holder) },
  forgottenDial,
};
