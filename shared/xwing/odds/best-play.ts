import type { Move, Purse } from './purse';
import { plainOf, type Chance, type Roll, type Use } from './rolls';
import type { Standing } from './standing';

// Searches every way to modify one roll. The attacker wants the most damage, and the defender the least.

/** Too little to outweigh any chance of damage. */
const PENNY = 1e-11;

export interface Ending {
  readonly purse: Purse;
  readonly roll: Roll;
}

/** One thing that a player can do: what it costs the attacker's cause, and the positions that it may lead to. */
interface Branch {
  readonly cost: number;
  /** With none, the player has finished. */
  readonly move?: Move;
  readonly rerolled?: Use['rerolled'];
  readonly rolls: readonly Chance<unknown>[];
  readonly leadsTo: readonly number[];
}

interface Position extends Ending {
  /** 1 where the attacker chooses, and −1 where the defender does. */
  readonly sign: number;
  /** With none, the roll is finished. */
  readonly branches: readonly Branch[];
}

export interface Play {
  readonly value: number;
  readonly endings: () => Chance<Ending>[];
  /** What is done first with the first of the rolls, and to which of its dice. */
  readonly opening: () => Pick<Branch, 'move' | 'rerolled'> | undefined;
}

const fits = ({ usable }: Move, { dice }: Roll): boolean => usable.mod.fits?.(dice, usable.fighter) ?? true;

const ROLL_IDS = 2 ** 22;
const CERTAIN = [{ chance: 1, outcome: null }];

/** All that can happen from a roll until both players have finished with it. */
export class Plays {
  /** Each comes after all that can follow it. The last is the roll itself. */
  private readonly positions: Position[] = [];
  private readonly places = new Map<number, number>();

  constructor(first: Standing, rolls: readonly Chance<Roll>[]) {
    const leadsTo = rolls.map(({ outcome }) => this.placeOf(first, outcome));
    const { purse } = first;
    this.positions.push({ purse, roll: rolls[0].outcome, sign: 1, branches: [{ cost: 0, rolls, leadsTo }] });
  }

  /** `worth` is what a finished roll is worth to the attacker. */
  best(worth: (ending: Ending) => number): Play {
    const { positions } = this;
    const values: number[] = [];
    const chosen: (Branch | undefined)[] = [];
    for (const position of positions) {
      let best: Branch | undefined;
      let most = 0;
      for (const branch of position.branches) {
        const { rolls, leadsTo } = branch;
        let value = -branch.cost;
        for (let at = 0; at < leadsTo.length; at++) value += rolls[at].chance * values[leadsTo[at]];
        if (best && position.sign * value <= position.sign * most) continue;
        best = branch;
        most = value;
      }
      values.push(best ? most : worth(position));
      chosen.push(best);
    }
    let endings: Chance<Ending>[] | undefined;
    return {
      value: values[positions.length - 1],
      endings: () => (endings ??= this.follow(chosen)),
      opening: () => chosen[positions[positions.length - 1].branches[0].leadsTo[0]],
    };
  }

  private follow(chosen: readonly (Branch | undefined)[]): Chance<Ending>[] {
    const reached = chosen.map((_, place): number => (place === chosen.length - 1 ? 1 : 0));
    const endings: Chance<Ending>[] = [];
    for (let place = chosen.length - 1; place >= 0; place--) {
      const chance = reached[place];
      const branch = chosen[place];
      if (chance === 0) continue;
      if (!branch) endings.push({ chance, outcome: this.positions[place] });
      else
        for (let at = 0; at < branch.leadsTo.length; at++)
          reached[branch.leadsTo[at]] += chance * branch.rolls[at].chance;
    }
    return endings;
  }

  private placeOf(standing: Standing, marked: Roll): number {
    const roll = standing.mayReroll ? marked : plainOf(marked);
    const key = standing.number * ROLL_IDS + roll.id;
    let place = this.places.get(key);
    if (place === undefined) {
      const sign = standing.side === 'attacking' ? 1 : -1;
      const branches = standing.side ? this.branchesOf(standing, roll, sign) : [];
      place = this.positions.push({ purse: standing.purse, roll, sign, branches }) - 1;
      this.places.set(key, place);
    }
    return place;
  }

  private branchesOf(standing: Standing, roll: Roll, sign: number): Branch[] {
    const useful = standing.moves.filter((move) => move.usesOn(roll).length > 0 && fits(move, roll));
    const forced = useful.find(({ usable }) => usable.mod.compulsory === true);
    const owed = standing.moves.find(
      (move) => move.usable.compelledBy ?? (move.usable.mod.compulsory && useful.includes(move)),
    );
    const branches: Branch[] = [];
    // A token that must be spent is spent even where it changes nothing.
    if (!forced && !(owed && useful.includes(owed)))
      branches.push({
        cost: 0,
        move: undefined,
        rerolled: undefined,
        rolls: CERTAIN,
        leadsTo: [this.placeOf(standing.after(owed ?? null), roll)],
      });
    for (const move of forced ? [forced] : useful)
      for (const { rerolled, rolls } of move.usesOn(roll)) {
        const next = standing.after(move, rerolled.length);
        const cost = sign * PENNY * move.price * (move.usable.mod.perDie ? rerolled.length : 1);
        const { effect } = move.usable;
        const reflexes = effect.kind === 'reroll' && !effect.uncounted ? next.reflexes : [];
        branches.push({
          cost,
          move,
          rerolled,
          rolls,
          leadsTo: rolls.map(({ outcome }) => this.placeAfter(next, outcome, reflexes)),
        });
      }
    return branches;
  }

  private placeAfter(standing: Standing, roll: Roll, reflexes: readonly Move[]): number {
    for (const reflex of reflexes) {
      const improved = fits(reflex, roll) ? reflex.usesOn(roll).at(0) : undefined;
      if (improved) return this.placeOf(standing.after(reflex), improved.rolls[0].outcome);
    }
    return this.placeOf(standing, roll);
  }
}
