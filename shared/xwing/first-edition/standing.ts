import { usedMark, type Ability, type Fighter, type Holder, type Trigger } from '../game/abilities';
import { isInArc } from '../game/measure';
import { PASS, passing, type Inquiry, type Offer } from '../game/prompt';
import { shipStep, type ShipStep } from '../game/referee';
import type { Rules } from '../game/rules';
import { tokensOf, type ShipState } from '../game/state';
import { lose, mark, spend } from '../game/tokens';
import { opponentOf, term, type Seat, type Token, type Word } from '../game/vocabulary';
import { offerForwards, offerSideways } from './actions';
import { isOnObstacle, meetObstacles } from './maneuvers';

// What holds for every ship: what each token does, and what changes the number of dice.

const has =
  (token: Token) =>
  ({ self }: Holder): boolean =>
    tokensOf(self, token) > 0;

const grounded = (yes: boolean): 'noChance' | false => yes && 'noChance';

const ROUND_TOKENS: readonly Token[] = [
  'focus',
  'evade',
  'reinforceFore',
  'reinforceAft',
  'tractor',
  'weaponsDisabled',
];

const askToMove = (seat: Seat, ship: ShipState, about: Word, moves: Offer[], then: () => void): Inquiry => ({
  kind: 'reposition',
  seat,
  ship: ship.id,
  about: [about],
  options: [
    ...moves.map((move): Offer => ({
      ...move,
      group: about,
      take(choice) {
        move.take(choice);
        then();
      },
    })),
    passing('stayPut'),
  ],
  likeliest: PASS,
});

const decloak: ShipStep = shipStep('decloak', (game, ship) => {
  const how = term('decloak');
  const moves = [...offerSideways(game, ship, 2, how), offerForwards(game, ship, '2FW', how)];
  return askToMove(ship.seat, ship, how, moves, () => lose(game, ship.id, 'cloak', how));
});

const pull: ShipStep = shipStep('tractor-move', (game, ship) => {
  const how = term('tractor');
  const moves = [...offerSideways(game, ship, 1, how, true), offerForwards(game, ship, '1FW', how, true)];
  return askToMove(opponentOf(ship.seat), ship, how, moves, () =>
    game.next(meetObstacles({ ship: ship.id, before: [], costsAction: false })),
  );
});

const jammable = (ship: ShipState): { token: Token | 'lock'; target: string }[] => [
  ...(['focus', 'evade'] as const).filter((token) => tokensOf(ship, token) > 0).map((token) => ({ token, target: '' })),
  ...ship.locks.map((target) => ({ token: 'lock' as const, target })),
];

const resolveJam: ShipStep = shipStep('resolve-jam', (game, ship) => {
  if (tokensOf(ship, 'jam') === 0) return undefined;
  const options = jammable(ship).map(({ token, target }) => ({
    id: `${token}${target}`,
    label: [term(token), ...(target ? [{ ship: target }] : [])],
    take() {
      lose(game, ship.id, 'jam', null);
      spend(game, ship.id, token, target, term('jam'));
      game.next(resolveJam({ ship: ship.id }));
    },
  }));
  if (options.length <= 1) {
    options.at(0)?.take();
    return undefined;
  }
  return {
    kind: 'pick',
    seat: ship.seat,
    ship: ship.id,
    about: [term('jam'), term('pickLoss')],
    options,
    likeliest: options[0].id,
  };
});

const IONIZED = 'ionized';

/** Ionization is settled as the dials are set: a ship that is ionized later still flies its dial. */
const ion: Ability = {
  replacesDial: ({ self }) => (self.marks.includes(IONIZED) ? '1FW' : undefined),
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
  lock: { attacking: { mod: { spends: ['lock'], effect: { kind: 'reroll' } } } },
  focus: {
    attacking: { mod: { spends: ['focus'], effect: { kind: 'change', from: ['focus'], to: 'hit' } } },
    defending: { mod: { spends: ['focus'], effect: { kind: 'change', from: ['focus'], to: 'evade' } } },
  },
  evade: { defending: { mod: { spends: ['evade'], effect: { kind: 'add', face: 'evade' } } } },
  rangeBonus: {
    attacking: {
      attackDice: ({ attack }) => Number(attack.upgrade === null && attack.range === 1),
      defenseDice: ({ attack }) => Number(attack.upgrade === null && attack.range === 3),
    },
  },
  obstructed: { defending: { defenseDice: ({ attack }) => Number(attack.obstructed) } },
  onAsteroid: { forbidsAttack: ({ game, self }) => grounded(isOnObstacle(game, self, ['asteroid'])) },
  bullseye: {
    attacking: {
      forbidsDefenderToSpend: ({ game, self, attack }, token) =>
        (token === 'focus' || token === 'evade') &&
        self.facts.arcs.includes('bullseye') &&
        isInArc(game, self, game.ship(attack.defender), 'bullseye'),
    },
  },
  ion,
  cloak: {
    modifies: { agility: (holder) => (has('cloak')(holder) ? 2 : 0) },
    forbidsAttack: (holder) => grounded(has('cloak')(holder)),
    on: { activationStart: { when: has('cloak'), run: ({ game, self }) => game.next(decloak({ ship: self.id })) } },
  },
  tractor: {
    modifies: { agility: ({ game, self }) => (game.state.phase === 'combat' ? -tokensOf(self, 'tractor') : 0) },
    on: { tokenGained: firstTractorToken },
  },
  jam: { on: { tokenGained: { when: has('jam'), run: ({ game, self }) => game.next(resolveJam({ ship: self.id })) } } },
  reinforceFore: reinforce('reinforceFore', true),
  reinforceAft: reinforce('reinforceAft', false),
  weaponsDisabled: { forbidsAttack: (holder) => grounded(has('weaponsDisabled')(holder)) },
  endPhase: {
    on: {
      endPhase: {
        when: (holder) => ROUND_TOKENS.some((token) => has(token)(holder)),
        run({ game, self, source }) {
          for (const token of ROUND_TOKENS) lose(game, self.id, token, source, Infinity);
        },
      },
    },
  },
};
