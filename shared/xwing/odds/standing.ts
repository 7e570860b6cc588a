import { cached } from '../../cached';
import type { DiceMod, Side } from '../engine/abilities/abilities';
import { OPPONENT, ROLLER } from '../engine/attack/dice-rules';
import type { Pool } from '../engine/core/vocabulary';
import type { Move, Purse } from './purse';

interface Stage {
  readonly stage: DiceMod['stage'];
  readonly side: Side;
}

/** In the order of the referee's steps. */
const stagesOf = (pool: Pool): Stage[] => [
  { stage: 'rolled', side: ROLLER[pool] },
  { stage: undefined, side: OPPONENT[pool] },
  { stage: undefined, side: ROLLER[pool] },
  { stage: 'modified', side: 'attacking' },
];

/** Where the players stand, whatever the dice show: in which stage, with what paid and what used up. */
export class Standing {
  readonly moves: readonly Move[];
  /** What follows any reroll by itself. */
  readonly reflexes: readonly Move[];
  /** Whether it still matters which dice have been rerolled. */
  readonly mayReroll: boolean;
  readonly side: Side | undefined;
  private readonly followers = new Map<Move | null, Standing[]>();

  private constructor(
    readonly purse: Purse,
    private readonly at: number,
    private readonly used: readonly string[],
    private readonly family: Map<string, Standing>,
    readonly number = family.size,
  ) {
    const open = purse.moves.filter(({ usable }) => usable.mod.repeatable ?? !used.includes(usable.id));
    const stage = stagesOf(purse.pool).at(at);
    this.side = stage?.side;
    this.moves = open.filter(({ usable }) => usable.side === stage?.side && usable.mod.stage === stage.stage);
    const ahead = stagesOf(purse.pool).slice(at);
    // Paying for one thing may bring another, such as a lock.
    this.mayReroll = open.some(
      ({ usable: { side, mod, effect } }) =>
        (effect.kind === 'reroll' || purse.mayGrow) &&
        ahead.some((each) => each.side === side && each.stage === mod.stage),
    );
    this.reflexes = open.filter(({ usable }) => usable.mod.stage === 'rerolled');
  }

  static first(purse: Purse): Standing {
    return Standing.of(purse, 0, [], new Map());
  }

  private static of(purse: Purse, at: number, used: readonly string[], family: Map<string, Standing>): Standing {
    const key = `${at} ${used.join()} ${purse.paid
      .map(({ id, dice }) => id + String(dice))
      .sort()
      .join()}`;
    return cached(family, key, () => new Standing(purse, at, used, family));
  }

  /** With null, the player has finished. */
  after(move: Move | null, dice = 0): Standing {
    const known = cached(this.followers, move, (): Standing[] => []);
    return (known[dice] ??= move
      ? Standing.of(
          this.purse.after({ id: move.usable.id, dice }),
          this.at,
          [...new Set([...this.used, move.usable.id])].sort(),
          this.family,
        )
      : Standing.of(this.purse, this.at + 1, this.used, this.family));
  }
}
