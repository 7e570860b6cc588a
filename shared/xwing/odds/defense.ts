import { cached } from '../../cached';
import { effectsOf, isViable } from '../engine/abilities/clauses';
import { triggersOf, type Triggered } from '../engine/abilities/windows';
import type { Results } from '../engine/attack/dice';
import { diceCount, neutralizer } from '../engine/attack/dice-rules';
import type { Referee } from '../engine/core/referee';
import type { AttackState } from '../engine/core/state';
import { Plays, type Play } from './best-play';
import { lookAhead, pass } from './look-ahead';
import { Purse, type Payment } from './purse';
import type { Chance, Roll } from './rolls';

// From a finished attack roll to the damage.

/** A crit only decides between rolls of equal damage. */
const worthOf = ({ hits, crits }: Results): number => hits + crits * (1 + 1e-7);

const AFTER_DICE = ['comparing', 'attackHit', 'wasHit', 'afterAttack'] as const;

/** The abilities that are due to change what gets through, and whose other conditions hold. */
function aftereffectsOf(game: Referee, { attacker, defender }: AttackState): Triggered[] {
  return AFTER_DICE.flatMap((window) =>
    triggersOf(game, game.ship(window === 'wasHit' ? defender : attacker), window),
  ).filter(({ trigger: { clauses }, occasion }) => {
    const at = clauses.findIndex((clause) => typeof clause === 'object' && clause.leaves);
    return at !== -1 && isViable(clauses.slice(0, at), occasion);
  });
}

export interface Defended {
  /** Before any card has changed it. */
  readonly through: Results;
  readonly suffered: Results;
  readonly paid: readonly Payment[];
}

/** The defense roll of one attack. Attack rolls after which it would go alike share one. */
export class Defense {
  readonly purse: Purse;
  readonly signature: string;
  private readonly count: number;
  private readonly aftereffects: readonly Triggered[];
  private readonly plays = new Map<number, Play>();
  private all?: Plays;
  private neutralize?: ReturnType<typeof neutralizer>;

  constructor(
    before: Referee,
    private readonly attack: AttackState,
    { dice }: Roll,
  ) {
    const game = lookAhead(before.rules, before.state);
    game.emit({ kind: 'dice-modified', pool: 'attack', dice, use: null, cause: null });
    pass(
      game,
      ...(['beforeRoll', 'afterRoll'] as const).map((window) => ({
        window,
        ship: attack.defender,
        pool: 'defense' as const,
      })),
    );
    this.purse = new Purse(game, 'defense');
    this.count = diceCount(game, game.state.attack ?? attack, 'defense').count;
    this.aftereffects = aftereffectsOf(game, attack);
    const { tokens, charges, locks } = game.ship(attack.defender);
    const moves = this.purse.moves.map(({ usable: { id, effect, compelledBy } }) => [id, effect, Boolean(compelledBy)]);
    this.signature = JSON.stringify([this.count, tokens, charges, locks, moves, this.aftereffects.map(({ id }) => id)]);
  }

  worthOf(rolled: Results): number {
    return this.playAgainst(rolled).value;
  }

  outcomesOf(rolled: Results): Chance<Defended>[] {
    return this.playAgainst(rolled)
      .endings()
      .map(({ chance, outcome: { purse, roll } }) => {
        const through = this.through(rolled, roll.evades);
        return { chance, outcome: { through, suffered: this.suffered(rolled, through), paid: purse.paid } };
      });
  }

  private playAgainst(rolled: Results): Play {
    return cached(this.plays, rolled.hits * 100 + rolled.crits, () => {
      const byEvades: number[] = [];
      this.all ??= new Plays(this.purse, this.count);
      return this.all.best(
        ({ roll: { evades } }) => (byEvades[evades] ??= worthOf(this.suffered(rolled, this.through(rolled, evades)))),
      );
    });
  }

  private through(rolled: Results, evades: number): Results {
    return (this.neutralize ??= neutralizer(this.purse.game, this.attack))(rolled, evades);
  }

  private suffered(rolled: Results, through: Results): Results {
    let left = through;
    for (const { window, trigger, occasion, optional } of this.aftereffects) {
      if (window !== 'comparing' && through.hits + through.crits === 0) break;
      const leaves = effectsOf(trigger.clauses).find((effect) => effect.leaves)?.leaves;
      const changed = leaves?.(left, rolled, occasion) ?? left;
      const helpsAttacker = worthOf(changed) > worthOf(left);
      if (!optional || helpsAttacker === (occasion.self.id === this.attack.attacker)) left = changed;
    }
    return left;
  }
}
