import { cached } from '../../cached';
import { sum } from '../../numbers';
import type { Cost, DiceMod } from '../engine/abilities/abilities';
import { hasCards, hooksOf } from '../engine/abilities/hooks';
import { stockOf } from '../engine/abilities/tokens';
import { isHeeded } from '../engine/abilities/windows';
import { modsOf, OPPONENT, payFor, ROLLER, shipOn, tokensFor, type Usable } from '../engine/attack/dice-rules';
import type { Referee } from '../engine/core/referee';
import type { Pool } from '../engine/core/vocabulary';
import { lookAhead, settle } from './look-ahead';
import { usesOfEffect, type Roll, type Use } from './rolls';

/** A modification, with all that the search needs of it. */
export interface Move {
  readonly usable: Usable;
  readonly usesOn: (roll: Roll) => readonly Use[];
  /** Decides between equally good ways to spend. */
  readonly price: number;
  /** How many its ship has of the token that it costs. */
  readonly stock: number;
}

export interface Payment {
  readonly id: string;
  readonly dice: number;
}

/** An evade or a lock is the last token that a player parts with. */
const PRICES: Partial<Record<Cost, number>> = { calculate: 0.8, force: 0.9, focus: 1, evade: 1.2, lock: 1.2 };
const OTHER_PRICE = 1.5;

function priceOf({ mod, costly }: Usable): number {
  const tokens = tokensFor(mod);
  if (tokens.length > 0) return sum(tokens.map(({ what }) => PRICES[what] ?? OTHER_PRICE));
  return costly ? OTHER_PRICE : 0;
}

function movesIn(game: Referee, pool: Pool): Move[] {
  const [{ attack }, moves] = [game.state, [] as Move[]];
  for (const side of attack ? [ROLLER[pool], OPPONENT[pool]] : [])
    for (const usable of attack ? modsOf(game, attack, pool, side) : []) {
      if (usable.blocked) continue;
      const cost = tokensFor(usable.mod).at(0);
      const stock = cost ? stockOf(usable.fighter.self, cost.what, usable.fighter.attack.defender) : Infinity;
      moves.push({ usable, usesOn: usesOfEffect(usable.effect, side !== ROLLER[pool]), price: priceOf(usable), stock });
    }
  return moves;
}

/** What a card must hook on to change what a payment leaves open. */
const ON_PAYING = ['permission.mod', 'diceEffect', 'lenders', 'limit.withheld', 'limit.removed', 'tokenSpent'] as const;

function cardsHaveSay(game: Referee, pool: Pool): boolean {
  const { attack } = game.state;
  return [ROLLER[pool], OPPONENT[pool]].some((side) => {
    const ship = attack && shipOn(game, attack, side);
    if (!ship || !hasCards(game, ship)) return false;
    const isForPool = ({ opposing }: DiceMod): boolean => Boolean(opposing) === (side !== ROLLER[pool]);
    return (
      ON_PAYING.some((name) => hasCards(game, ship, name)) ||
      hooksOf(game, ship, side).some(({ hook, holder }) => 'card' in holder.source && hook.some(isForPool))
    );
  });
}

const keyOf = (paid: readonly Payment[]): string =>
  paid
    .map(({ id, dice }) => `${id}×${dice}`)
    .sort()
    .join();

/** The game in the middle of one roll, after some modifications have been paid for in any order. */
export class Purse {
  private known?: readonly Move[];
  private grows?: boolean;
  private played?: Referee;

  /** Names what has been paid. */
  readonly key: string;

  private constructor(
    private readonly play: () => Referee,
    readonly pool: Pool,
    readonly paid: readonly Payment[],
    private readonly family: Map<string, Purse>,
    /** No card has a say in this roll, so a token that is spent changes nothing but that it is gone. */
    readonly isPlain: boolean,
  ) {
    this.key = keyOf(paid);
  }

  static of(game: Referee, pool: Pool): Purse {
    return new Purse(() => game, pool, [], new Map(), !cardsHaveSay(game, pool));
  }

  get game(): Referee {
    return (this.played ??= this.play());
  }

  /** Both sides' modifications that are allowed and can be paid for. */
  get moves(): readonly Move[] {
    return (this.known ??= movesIn(this.game, this.pool));
  }

  get mayGrow(): boolean {
    return (this.grows ??= isHeeded(this.game, { window: 'tokenSpent', ship: this.game.state.attack?.attacker }));
  }

  after(payment: Payment): Purse {
    const usable = this.moves.find((move) => move.usable.id === payment.id)?.usable;
    if (!usable || !(usable.costly || usable.mod.bars)) return this;
    const paid = [...this.paid, { id: payment.id, dice: usable.mod.perDie ? payment.dice : 0 }];
    return cached(this.family, keyOf(paid), () => {
      const pay = (): Referee => {
        const game = lookAhead(this.game.rules, this.game.state);
        payFor(game, usable, payment.dice);
        settle(game);
        return game;
      };
      const purse = new Purse(pay, this.pool, paid, this.family, this.isPlain);
      if (this.isPlain) [purse.known, purse.grows] = [this.movesLeft(paid), false];
      return purse;
    });
  }

  private movesLeft(paid: readonly Payment[]): Move[] {
    return this.moves.filter(({ usable: { id }, stock }) => paid.filter((each) => each.id === id).length < stock);
  }
}
