import { ignoresObstruction } from '../engine/movement/measure';
import type { Window } from '../engine/abilities/moments';
import type { Ability, Effect, Test } from '../engine/abilities/abilities';
import { lose, mark } from '../engine/abilities/tokens';
import { dropLock } from '../engine/actions/locks';
import { forwardMoves, offerMoves, sidewaysMoves } from '../engine/actions/repositioning';
import { weaponOf } from '../engine/attack/weapons';
import { isOpen, PASS, passing, type Inquiry, type Offer } from '../engine/core/prompt';
import { shipStep, type Referee, type ShipStep } from '../engine/core/referee';
import { tokensOf, type ShipState } from '../engine/core/state';
import { opponentOf, term, type Seat, type Token, type Word } from '../engine/core/vocabulary';
import { ESCAPE } from '../engine/movement/docking';
import { forbids, modifies } from './answers';
import { atRange, obstructed } from './attack-checks';
import { holding } from './checks';
import { attackDice, attacking, changes, defenseDice, eitherSide, mod, rerolls, theirDefenseDice } from './dice';
import { must, on, whole } from './entry';
import { spends } from './tokens';
import { ALL, attackOf } from './who';
import { does } from './words';

// The standing rules that the editions share, and what each builds its others from.

export const askToMove = (
  game: Referee,
  seat: Seat,
  ship: ShipState,
  about: Word,
  moves: Offer[],
  then: () => void,
): Inquiry => ({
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
      fail() {
        move.pay?.();
        game.note('fails', { ship: ship.id }, about);
      },
    })),
    passing('stayPut'),
  ],
  likeliest: PASS,
});

export const offerTractorMoves = (game: Referee, ship: ShipState, overObstacles: boolean): Offer[] =>
  offerMoves(
    game,
    ship,
    [...sidewaysMoves(1), ...forwardMoves('1FW')],
    term('tractor'),
    overObstacles ? 'overObstacles' : 'clearOfObstacles',
  );

/** `ahead` is the maneuver whose template it may take forwards. */
const decloak: ShipStep<{ ahead: string; compulsory?: true }> = shipStep(
  'decloak',
  (game, ship, { ahead, compulsory }) => {
    const how = term('decloak');
    const moves = offerMoves(game, ship, [...sidewaysMoves(2), ...forwardMoves(ahead)], how);
    const inquiry = askToMove(game, ship.seat, ship, how, moves, () => {
      lose(game, ship.id, 'cloak', how);
      if (!['planning', 'end'].includes(game.state.phase)) mark(game, ship.id, 'decloaked');
    });
    if (!compulsory) return inquiry;
    if (moves.some(isOpen))
      return { ...inquiry, options: inquiry.options.filter(({ id }) => id !== PASS), likeliest: undefined };
    game.note('fails', { ship: ship.id }, how);
    return undefined;
  },
);

export const decloaks = (ahead: (ship: ShipState) => string, compulsory?: true): Effect =>
  does('decloaks', ({ game, self }) => game.next(decloak({ ship: self.id, ahead: ahead(self), compulsory })));

export const cloaking = (window: Window, ahead: (ship: ShipState) => string): Ability =>
  whole(
    modifies('agility', 2, holding('cloak')),
    forbids('attack', holding('cloak')),
    on(window, must(holding('cloak'), decloaks(ahead))),
  );

interface Jamming {
  /** Beside locks. */
  readonly removes: readonly Token[];
  readonly chooser: 'owner' | 'opponent';
}

const resolveJam: ShipStep<Jamming> = shipStep('resolve-jam', (game, ship, { removes, chooser }) => {
  if (tokensOf(ship, 'jam') === 0) return undefined;
  const options = [
    ...removes.filter((token) => tokensOf(ship, token) > 0).map((token) => ({ token, target: '' })),
    ...ship.locks.map((target) => ({ token: 'lock' as const, target })),
  ].map(({ token, target }) => ({
    id: `${token}${target}`,
    label: [term(token), ...(target ? [{ piece: target }] : [])],
    take() {
      lose(game, ship.id, 'jam', null);
      if (token === 'lock') dropLock(game, ship.id, target, term('jam'));
      else lose(game, ship.id, token, term('jam'));
      game.next(resolveJam({ ship: ship.id, removes, chooser }));
    },
  }));
  if (options.length <= 1) {
    options.at(0)?.take();
    return undefined;
  }
  return {
    kind: 'pick',
    seat: chooser === 'owner' ? ship.seat : opponentOf(ship.seat),
    ship: ship.id,
    about: [term('jam'), term('pickLoss')],
    options,
    likeliest: options[0].id,
  };
});

export const jamming = (rule: Jamming): Ability =>
  on(
    'tokenGained',
    must(
      holding('jam'),
      does('jams', ({ game, self, token, ownDoing }) =>
        game.next(resolveJam({ ship: self.id, ...rule, ...(token === 'jam' && ownDoing && { chooser: 'owner' }) })),
      ),
    ),
  );

export const withRangeBonus: Test = (occasion) => weaponOf(occasion.game, attackOf(occasion))?.rangeBonus === true;

/** What the ruler alone decides, which is all that Assist knows of an attack. */
export const MEASURED_RULES = {
  rangeBonus: whole(attackDice(1, atRange(1), withRangeBonus), theirDefenseDice(1, atRange(3), withRangeBonus)),
  obstructed: defenseDice(1, obstructed, (occasion) => !ignoresObstruction(occasion.game, attackOf(occasion))),
} satisfies Record<string, Ability>;

export const COMMON_RULES = {
  lock: attacking(mod(rerolls(), spends('lock'))),
  focus: eitherSide((success) => mod(changes('focus', success, ALL), spends('focus'))),
  ...MEASURED_RULES,
  escape: ESCAPE,
  weaponsDisabled: forbids('attack', holding('weaponsDisabled')),
} satisfies Record<string, Ability>;
