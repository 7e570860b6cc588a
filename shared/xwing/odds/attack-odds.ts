import type { Window } from '../engine/abilities/moments';
import { cached, once } from '../../cached';
import { groupBy, minBy, sum } from '../../numbers';
import { effectsOf } from '../engine/abilities/clauses';
import { isDue, isHeeded, triggersOf, type Opening } from '../engine/abilities/windows';
import { attacksTwice } from '../engine/attack/attack';
import type { Results } from '../engine/attack/dice';
import { diceCount } from '../engine/attack/dice-rules';
import type { Referee } from '../engine/core/referee';
import type { Rules } from '../engine/core/rules';
import { isOnTable, type AttackState, type GameState, type ShipState } from '../engine/core/state';
import { Plays, type Play } from './best-play';
import { Defenses, placeOf, type Defense } from './defense';
import { lookAhead, pass, passRoll } from './look-ahead';
import { Purse, type Payment } from './purse';
import { throwsOf, type Chance } from './rolls';
import { Standing } from './standing';

export interface Odds {
  /** The chance of 0, 1, 2… damage. */
  readonly distribution: readonly number[];
  readonly expected: number;
}

export const oddsOf = (distribution: readonly number[]): Odds => ({
  distribution,
  expected: sum(distribution.map((chance, damage) => chance * damage)),
});

export const chanceOfAtLeast = ({ distribution }: Odds, damage: number): number =>
  Math.min(1, sum(distribution.slice(Math.max(0, damage))));

export function addChance(distribution: number[], damage: number, chance: number): void {
  while (distribution.length <= damage) distribution.push(0);
  distribution[damage] += chance;
}

export interface Outcome {
  readonly damage: number;
  /** The same, as it is suffered: once, or twice from a weapon that attacks twice. */
  readonly blows: readonly Results[];
  /** The game once the attack is over, with what has been spent and gained, but with no damage dealt. Outcomes that leave the same game share this function. */
  readonly after: () => GameState;
}

const outcomeOf = (blows: readonly Results[], after: Outcome['after']): Outcome => ({
  damage: blows.reduce((all, { hits, crits }) => all + hits + crits, 0),
  blows,
  after,
});

const AFTERMATH = ['diceCompared', 'attackHit', 'wasHit', 'damageSuffered', 'afterDefending', 'afterAttack'] as const;
const OF_DEFENDER: readonly Window[] = [
  'becameDefender',
  'defenseRolled',
  'wasHit',
  'damageSuffered',
  'afterDefending',
];

const openingOf = (window: Window, { attacker, defender }: AttackState): Opening => ({
  window,
  ship: OF_DEFENDER.includes(window) ? defender : attacker,
});

function finish(purse: Purse, attack: AttackState, paid: readonly Payment[], through: Results): GameState {
  const spent = paid.reduce((each, payment) => each.after(payment), purse).game;
  const game = lookAhead(spent.rules, spent.state);
  pass(game, openingOf('attackRolled', attack), openingOf('defenseRolled', attack));
  game.emit({ kind: 'attack-resolved', hits: through.hits, crits: through.crits, cause: null });
  pass(game, openingOf('diceCompared', attack));
  if (through.hits + through.crits > 0) pass(game, openingOf('attackHit', attack), openingOf('wasHit', attack));
  // Cards may have changed the damage by now.
  const { hits, crits } = game.state.attack?.damage ?? through;
  if (hits + crits > 0) pass(game, { ...openingOf('damageSuffered', attack), count: hits + crits });
  pass(game, openingOf('afterDefending', attack), openingOf('afterAttack', attack));
  game.emit({ kind: 'attack-ended' });
  return game.state;
}

/** What can be used again when the same attack meets a defender with other tokens. */
export class Experience {
  /** Of an attack roll on which no card bears. */
  readonly plays = new Map<string, Plays>();
  /** Of a weapon that attacks twice, by what the ships have left for the second time. */
  readonly again = new Map<string, Chance<Outcome>[]>();
}

/** The best play for one pair of rolls. */
function solve(
  game: Referee,
  attack: AttackState,
  thorough = false,
  experience?: Experience,
): { play: Play; defenses: Defenses } {
  passRoll(game, attack.attacker, 'attack');
  const [purse, defenses] = [Purse.of(game, 'attack'), new Defenses(game, attack, thorough)];
  const { count } = diceCount(game, game.state.attack ?? attack, 'attack');
  const search = (): Plays => new Plays(Standing.first(purse), throwsOf('attack', count));
  const plays =
    experience && defenses.areAlike
      ? cached(experience.plays, `${count} ${purse.moves.map(({ usable }) => usable.id).join()}`, search)
      : search();
  return { play: plays.best((ending) => defenses.worthOf(ending)), defenses };
}

type Tallied = { -readonly [Part in keyof Chance<Outcome>]: Chance<Outcome>[Part] };

/** Outcomes with the same damage and the same game after them are one. With `thorough`, the attacker's tokens count too. */
function fight(game: Referee, attack: AttackState, thorough: boolean, experience?: Experience): Chance<Outcome>[] {
  const { play, defenses } = solve(game, attack, thorough, experience);
  const apart = thorough || AFTERMATH.some((window) => isHeeded(game, openingOf(window, attack)));
  const rolled = new Map<Defense, Map<number, { results: Results; chance: number }>>();
  for (const { chance, outcome } of play.endings()) {
    const [{ results }, defense] = [outcome.roll, defenses.after(outcome)];
    const byResults = cached(rolled, apart ? defense : defense.model, () => new Map());
    cached(byResults, placeOf(results), () => ({ results, chance: 0 })).chance += chance;
  }
  const outcomes: Tallied[] = [];
  for (const [defense, byResults] of rolled) {
    const ends = new Map<Purse, Map<number, { after: Outcome['after']; bySuffered: Map<number, Tallied> }>>();
    for (const { results, chance: before } of byResults.values())
      for (const { chance, outcome: ending } of defense.model.endingsAgainst(results)) {
        const { through, suffered } = defense.model.against(results, ending.roll.evades);
        const byThrough = cached(ends, ending.purse, () => new Map());
        const { after, bySuffered } = cached(byThrough, apart ? placeOf(through) : 0, () => ({
          after: once(() => finish(defense.purse, attack, ending.purse.paid, through)),
          bySuffered: new Map<number, Tallied>(),
        }));
        cached(bySuffered, placeOf(suffered), () => {
          outcomes.push({ chance: 0, outcome: outcomeOf([suffered], after) });
          return outcomes[outcomes.length - 1];
        }).chance += before * chance;
      }
  }
  return outcomes;
}

const expectedOf = (outcomes: readonly Chance<Outcome>[]): number =>
  sum(outcomes.map(({ chance, outcome }) => chance * outcome.damage));

/** All that a ship has which can change during an attack. */
export const belongingsOf = ({
  tokens,
  charges,
  locks,
  discarded,
  flipped,
  marks,
  lasting,
  conditions,
  shields,
  damage,
}: ShipState): unknown[] => [
  Object.entries(tokens)
    .filter(([, count]) => count > 0)
    .sort(([a], [b]) => (a < b ? -1 : 1)),
  ...[charges, locks, discarded, flipped, marks.toSorted(), lasting, conditions, shields, damage.length],
];

/** The defender takes this damage in place of the dice, and what cards add to a hit. */
function givenIn(game: Referee, attack: AttackState, blow: Results): Outcome {
  game.emit({ kind: 'attack-resolved', hits: 0, crits: 0, cause: null, hit: true });
  pass(game, openingOf('attackHit', attack), openingOf('wasHit', attack));
  const { hits = 0, crits = 0 } = game.state.attack?.damage ?? {};
  return outcomeOf([{ hits: blow.hits + hits, crits: blow.crits + crits }], () => ({ ...game.state, attack: null }));
}

/** Every way that the attack which has just been declared can end. */
export function outcomesOf(rules: Rules, state: GameState, experience = new Experience()): Chance<Outcome>[] {
  const { attack } = state;
  if (!attack) throw new Error('No attack has been declared');
  const game = lookAhead(rules, state);
  const instead = triggersOf(game, game.ship(attack.attacker), 'attackDeclared').flatMap((triggered) =>
    effectsOf(triggered.trigger.clauses).flatMap((effect) =>
      effect.instead && isDue(triggered) ? [effect.instead] : [],
    ),
  );
  pass(game, openingOf('becameDefender', attack), openingOf('attackDeclared', attack));
  const declared = game.state;
  const twice = attacksTwice(game, attack);
  const first = fight(game, attack, twice, experience);
  const least = minBy(
    instead.map((blow) => givenIn(lookAhead(rules, declared), attack, blow)),
    ({ damage }) => damage,
  );
  if (least && least.damage < expectedOf(first)) return [{ chance: 1, outcome: least }];
  if (!twice) return first;

  const again = (between: GameState): Chance<Outcome>[] =>
    cached(experience.again, JSON.stringify(between.ships.filter(isOnTable).map(belongingsOf)), () =>
      fight(lookAhead(rules, { ...between, attack }), attack, false),
    );
  const outcomes = new Map<Outcome, Map<number, Tallied>>();
  for (const [between, earlier] of groupBy(first, ({ outcome }) => outcome.after))
    for (const { chance, outcome: second } of again(between()))
      for (const { chance: before, outcome } of earlier)
        cached(
          cached(outcomes, second, () => new Map()),
          placeOf(outcome.blows[0]),
          () => ({ chance: 0, outcome: outcomeOf([...outcome.blows, ...second.blows], second.after) }),
        ).chance += before * chance;
  return [...outcomes.values()].flatMap((byFirst) => [...byFirst.values()]);
}

export function oddsAmong(outcomes: readonly Chance<Outcome>[]): Odds {
  const distribution = [0];
  for (const { chance, outcome } of outcomes) addChance(distribution, outcome.damage, chance);
  return oddsOf(distribution);
}

/** Quicker than the whole distribution, and off by less than a millionth. */
export function expectedDamage(rules: Rules, state: GameState): number {
  const game = lookAhead(rules, state);
  const { attack } = state;
  // Only special weapons attack twice, or let the defender suffer damage instead.
  if (attack?.upgrade !== null) return expectedOf(outcomesOf(rules, state));
  pass(game, openingOf('becameDefender', attack), openingOf('attackDeclared', attack));
  return solve(game, attack).play.value;
}
