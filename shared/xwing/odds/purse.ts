import { cached } from '../../cached';
import { sum } from '../../numbers';
import type { Cost } from '../engine/abilities/abilities';
import { isHeeded } from '../engine/abilities/windows';
import { modsOf, OPPONENT, payFor, ROLLER, tokensFor, type Usable } from '../engine/attack/dice-rules';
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

/** The game in the middle of one roll, after some modifications have been paid for in any order. */
export class Purse {
  private known?: readonly Move[];
  private grows?: boolean;

  constructor(
    readonly game: Referee,
    readonly pool: Pool,
    readonly paid: readonly Payment[] = [],
    private readonly family = new Map<string, Purse>(),
  ) {}

  /** Both sides' modifications that are allowed and can be paid for. */
  get moves(): readonly Move[] {
    const { game, pool } = this;
    const { attack } = game.state;
    return (this.known ??= [ROLLER[pool], OPPONENT[pool]]
      .flatMap((side) => (attack ? modsOf(game, attack, pool, side) : []))
      .filter(({ blocked }) => !blocked)
      .map((usable) => {
        const hostile = usable.side !== ROLLER[pool];
        return { usable, usesOn: usesOfEffect(usable.effect, hostile), price: priceOf(usable) };
      }));
  }

  get mayGrow(): boolean {
    return (this.grows ??= isHeeded(this.game, { window: 'tokenSpent', ship: this.game.state.attack?.attacker }));
  }

  after(payment: Payment): Purse {
    const usable = this.moves.find((move) => move.usable.id === payment.id)?.usable;
    if (!usable || !(usable.costly || usable.mod.bars)) return this;
    const paid = [...this.paid, { id: payment.id, dice: usable.mod.perDie ? payment.dice : 0 }];
    const key = paid.map(({ id, dice }) => `${id}×${dice}`).sort();
    return cached(this.family, key.join(), () => {
      const game = lookAhead(this.game.rules, this.game.state);
      payFor(game, usable, payment.dice);
      settle(game);
      return new Purse(game, this.pool, paid, this.family);
    });
  }
}
