import { attacking, changesAll, eitherSide, holding, mod, must, rerolls, spends } from '.';
import type { Ability, Window } from '../engine/abilities/abilities';
import { forwardMoves, offerMoves, sidewaysMoves } from '../engine/actions/common-actions';
import { ESCAPE } from '../engine/movement/docking';
import { dropLock } from '../engine/actions/locks';
import { PASS, passing, type Inquiry, type Offer } from '../engine/core/prompt';
import { shipStep, type Referee, type ShipStep } from '../engine/core/referee';
import { tokensOf, type ShipState } from '../engine/core/state';
import { lose, mark } from '../engine/abilities/tokens';
import { opponentOf, term, type Seat, type Token, type Word } from '../engine/core/vocabulary';
import { weaponOf } from '../engine/attack/weapons';

// The standing rules that the editions share, and what each builds its others from.

/** A turn in which a ship may not attack at all does not count as a chance to. */
export const grounded = (yes: boolean): 'noChance' | false => yes && 'noChance';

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
      fail: () => game.note('fails', { ship: ship.id }, about),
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

export const DECLOAKED = 'decloaked';

/** `ahead` is the maneuver whose template it may take forwards. */
const decloak: ShipStep<{ ahead: string }> = shipStep('decloak', (game, ship, { ahead }) => {
  const how = term('decloak');
  const moves = offerMoves(game, ship, [...sidewaysMoves(2), ...forwardMoves(ahead)], how);
  return askToMove(game, ship.seat, ship, how, moves, () => {
    lose(game, ship.id, 'cloak', how);
    mark(game, ship.id, DECLOAKED);
  });
});

export const cloaking = (window: Window, ahead: (ship: ShipState) => string): Ability => ({
  modifies: { agility: (holder) => (holding('cloak')(holder) ? 2 : 0) },
  forbidsAttack: (holder) => grounded(holding('cloak')(holder)),
  on: {
    [window]: must(holding('cloak'), {
      run: ({ game, self }) => game.next(decloak({ ship: self.id, ahead: ahead(self) })),
    }),
  },
});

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

export const jamming = (rule: Jamming): Ability => ({
  on: {
    tokenGained: must(holding('jam'), { run: ({ game, self }) => game.next(resolveJam({ ship: self.id, ...rule })) }),
  },
});

export const COMMON_RULES = {
  lock: attacking(mod(rerolls(), spends('lock'))),
  focus: eitherSide((success) => mod(changesAll('focus', success), spends('focus'))),
  rangeBonus: {
    attacking: {
      attackDice: ({ game, attack }) => Number(attack.range === 1 && weaponOf(game, attack)?.rangeBonus === true),
      defenseDice: ({ game, attack }) => Number(attack.range === 3 && weaponOf(game, attack)?.rangeBonus === true),
    },
  },
  escape: ESCAPE,
  obstructed: { defending: { defenseDice: ({ attack }) => Number(attack.obstructed) } },
  weaponsDisabled: { forbidsAttack: (holder) => grounded(holding('weaponsDisabled')(holder)) },
} satisfies Record<string, Ability>;
