import { cached } from '../../cached';
import type { DiceMod, Side } from '../engine/abilities/abilities';
import { OPPONENT, ROLLER } from '../engine/attack/dice-rules';
import type { Pool } from '../engine/core/vocabulary';
import type { Move, Purse } from './purse';

export interface Stage {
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

const STAGES = { attack: stagesOf('attack'), defense: stagesOf('defense') };

const isIn = ({ usable }: Move, { side, stage }: Stage): boolean => usable.side === side && usable.mod.stage === stage;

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
    open: readonly Move[],
    private readonly family: Map<string, Standing>,
    readonly number = family.size,
  ) {
    const ahead = STAGES[purse.pool].slice(at);
    const stage = ahead.at(0);
    this.side = stage?.side;
    this.moves = stage ? open.filter((move) => isIn(move, stage)) : [];
    // Paying for one thing may bring another, such as a lock.
    this.mayReroll = open.some(
      (move) => (move.usable.effect.kind === 'reroll' || purse.mayGrow) && ahead.some((each) => isIn(move, each)),
    );
    this.reflexes = open.filter(({ usable }) => usable.mod.stage === 'rerolled');
  }

  /** Right after the roll, unless it is told `where`. */
  static first(purse: Purse, where?: Stage): Standing {
    const at = STAGES[purse.pool].findIndex(({ side, stage }) => side === where?.side && stage === where.stage);
    return Standing.of(purse, Math.max(0, at), [], new Map());
  }

  /** A stage in which there is nothing to do is passed over. */
  private static of(purse: Purse, from: number, used: readonly string[], family: Map<string, Standing>): Standing {
    const open = purse.moves.filter(({ usable }) => usable.mod.repeatable ?? !used.includes(usable.id));
    const stages = STAGES[purse.pool];
    let at = from;
    while (at < stages.length && !open.some((move) => isIn(move, stages[at]))) at++;
    const key = `${at} ${purse.key} ${at < stages.length ? used.join() : ''}`;
    return cached(family, key, () => new Standing(purse, at, used, open, family));
  }

  /** With null, the player has finished. */
  after(move: Move | null, dice = 0): Standing {
    const known = cached(this.followers, move, (): Standing[] => []);
    return (known[dice] ??= move
      ? Standing.of(
          this.purse.after({ id: move.usable.id, dice }),
          this.at,
          move.usable.mod.repeatable ? this.used : [...this.used, move.usable.id].sort(),
          this.family,
        )
      : Standing.of(this.purse, this.at + 1, this.used, this.family));
  }
}
