import { cached } from '../../cached';
import { isAsked } from '../engine/abilities/ask';
import { effectsOf, isViable } from '../engine/abilities/clauses';
import { hasCards } from '../engine/abilities/hooks';
import { triggersOf, type Triggered } from '../engine/abilities/windows';
import type { Results } from '../engine/attack/dice';
import { diceCount, neutralizer } from '../engine/attack/dice-rules';
import type { Referee } from '../engine/core/referee';
import type { AttackState } from '../engine/core/state';
import { Plays, type Ending, type Play } from './best-play';
import { lookAhead, passRoll } from './look-ahead';
import { Purse } from './purse';
import { throwsOf, type Chance, type Roll } from './rolls';
import { Standing } from './standing';

// From a finished attack roll to the damage.

/** A crit only decides between rolls of equal damage. */
const worthOf = ({ hits, crits }: Results): number => hits + crits * (1 + 1e-7);

/** Numbers all results, the fewest first. */
export const placeOf = ({ hits, crits }: Results): number => ((hits + crits) * (hits + crits + 1)) / 2 + crits;

/** The abilities that are due to change what gets through, and whose other conditions hold. */
function aftereffectsOf(game: Referee, { attacker, defender }: AttackState): Triggered[] {
  return [
    ...triggersOf(game, game.ship(attacker), 'comparing'),
    ...triggersOf(game, game.ship(attacker), 'attackHit'),
    ...triggersOf(game, game.ship(defender), 'wasHit'),
    ...triggersOf(game, game.ship(attacker), 'afterAttack'),
  ].filter(({ trigger: { clauses }, occasion }) => {
    const at = clauses.findIndex((clause) => typeof clause === 'object' && clause.leaves);
    return at !== -1 && isViable(clauses.slice(0, at), occasion);
  });
}

interface Defended {
  /** Before any card has changed it. */
  readonly through: Results;
  readonly suffered: Results;
}

/** The defense roll of one attack. */
export class Defense {
  readonly purse: Purse;
  /** The first that goes alike, whose search this one shares. */
  model: Defense = this;
  private readonly count: number;
  private readonly aftereffects: readonly Triggered[];
  private readonly plays: Play[] = [];
  private readonly defended: Defended[][] = [];
  private all?: Plays;
  private neutralize?: ReturnType<typeof neutralizer>;

  /** `game` is just before its dice are modified. */
  constructor(
    game: Referee,
    private readonly attack: AttackState,
  ) {
    this.purse = Purse.of(game, 'defense');
    this.count = diceCount(game, game.state.attack ?? attack, 'defense').count;
    this.aftereffects = aftereffectsOf(game, attack);
  }

  get signature(): string {
    const { tokens, charges, locks } = this.purse.game.ship(this.attack.defender);
    const moves = this.purse.moves.map(({ usable: { id, effect, compelledBy } }) => [id, effect, Boolean(compelledBy)]);
    return JSON.stringify([this.count, tokens, charges, locks, moves, this.aftereffects.map(({ id }) => id)]);
  }

  worthOf(rolled: Results): number {
    return this.playAgainst(rolled).value;
  }

  endingsAgainst(rolled: Results): Chance<Ending>[] {
    return this.playAgainst(rolled).endings();
  }

  against(rolled: Results, evades: number): Defended {
    const known = (this.defended[placeOf(rolled)] ??= []);
    return (known[evades] ??= this.neutralized(rolled, evades));
  }

  /** Of the damage, to the attacker. */
  worthWith(rolled: Results, evades: number): number {
    return worthOf(this.against(rolled, evades).suffered);
  }

  private playAgainst(rolled: Results): Play {
    this.all ??= new Plays(Standing.first(this.purse), throwsOf('defense', this.count));
    return (this.plays[placeOf(rolled)] ??= this.all.best(({ roll }) => this.worthWith(rolled, roll.evades)));
  }

  private neutralized(rolled: Results, evades: number): Defended {
    const through = (this.neutralize ??= neutralizer(this.purse.game, this.attack))(rolled, evades);
    return { through, suffered: this.suffered(rolled, through) };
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

/** The defenses that follow the ways to finish one attack roll. */
export class Defenses {
  private readonly own = new Map<Purse | null, Defense[]>();
  private readonly alike = new Map<string, Defense>();
  private readonly countsDice: boolean;
  /** They do not depend on what the attacker has spent. */
  readonly areAlike: boolean;

  /** Unless `thorough`, what an attacker with no cards has spent is of no interest. */
  constructor(
    private readonly game: Referee,
    private readonly attack: AttackState,
    thorough = false,
  ) {
    const ships = [game.ship(attack.attacker), game.ship(attack.defender)];
    this.areAlike = !thorough && !ships.some((ship) => hasCards(game, ship));
    this.countsDice = ships.some((ship) => isAsked(game, ship, 'dice.lastDefense'));
  }

  after({ purse, roll }: Ending): Defense {
    const paid = this.areAlike ? null : purse;
    const known = this.own.get(paid) ?? cached(this.own, paid, (): Defense[] => []);
    const at = this.countsDice ? roll.dice.length + 20 * (roll.results.hits + roll.results.crits) : 0;
    return (known[at] ??= this.begin(paid, roll));
  }

  worthOf(ending: Ending): number {
    return this.after(ending).model.worthOf(ending.roll.results);
  }

  private begin(paid: Purse | null, { dice }: Roll): Defense {
    const game = lookAhead(this.game.rules, (paid?.game ?? this.game).state);
    game.emit({ kind: 'dice-modified', pool: 'attack', dice, use: null, cause: null });
    passRoll(game, this.attack.defender, 'defense');
    const defense = new Defense(game, this.attack);
    if (paid) defense.model = cached(this.alike, defense.signature, () => defense);
    return defense;
  }
}
