import { cached } from '../../cached';
import { groupBy, sum, times } from '../../numbers';
import { ask } from '../engine/abilities/ask';
import { statOf } from '../engine/abilities/stats';
import { DIE_FACES, type Results } from '../engine/attack/dice';
import { meaning } from '../engine/core/prompt';
import { Referee } from '../engine/core/referee';
import { damageOf, type ShipState } from '../engine/core/state';
import { cardsInDeck, dealCard } from '../engine/damage/damage-cards';
import type { Chance } from './rolls';

// From hits and crits to the chance that a ship is destroyed, with all that the damage cards add.

/** What one faceup card does to this ship. */
interface Harm {
  readonly points: number;
  /** Further faceup cards. */
  readonly crits: number;
  /** From now on all damage is critical. */
  readonly breach: boolean;
  /** The next critical damage brings one more damage. */
  readonly leak: boolean;
}

/** Cards that do the same. */
interface Lot {
  readonly count: number;
  readonly harms: readonly Chance<Harm>[];
}

/** More than any card deals, so that a trial leaves the ship on the table. */
const SPARE_HULL = 99;

const reactsToCrits = ({ rules }: Referee, { damage }: ShipState): number =>
  damage.filter(({ faceup, id }) => faceup && rules.cards.get(id ?? '')?.on?.critSuffered).length;

const PLAIN = { critical: false };

const isBreached = (game: Referee, ship: ShipState): boolean =>
  (['damage.point', 'damage.card'] as const).some((query) => ask(game, ship, query, PLAIN, PLAIN).value.critical);

/** Runs the agenda in every way that the dice can fall. A further faceup card is only counted. */
function tryOut(game: Referee, id: string, crits = 0): Chance<Harm>[] {
  while (game.agenda.length > 0) {
    const inquiry = game.runNext();
    if (inquiry?.kind === 'damageCard') crits++;
    else if (inquiry?.roll) {
      const [restore, faces] = [game.checkpoint(), DIE_FACES[inquiry.roll.pool]];
      return [...groupBy(faces, (face) => face)].flatMap(([face, { length }]) => {
        restore();
        const offer = meaning(inquiry.options, { kind: 'roll', how: 'each' });
        offer?.take({ kind: 'choose', option: offer.id, faces: [face] });
        return tryOut(game, id, crits).map(({ chance, outcome }) => ({
          chance: (chance * length) / faces.length,
          outcome,
        }));
      });
    }
  }
  const ship = game.ship(id);
  const outcome = {
    points: damageOf(ship),
    crits,
    breach: isBreached(game, ship),
    leak: reactsToCrits(game, ship) > 0,
  };
  return [{ chance: 1, outcome }];
}

/** The referee deals each kind of card on trial, so that the ship's own abilities count as well. */
function lotsFor({ rules, state }: Referee, ship: ShipState, deck: readonly string[]): Lot[] {
  const bare = { ...ship, shields: 0, damage: [], adjustments: { hull: SPARE_HULL } };
  const options = { ...state.options, dice: 'each', damageCards: 'real' } as const;
  const staged = { ...state, options, ships: state.ships.map((each) => (each.id === ship.id ? bare : each)) };
  const kinds = [...groupBy(deck, (card) => card)].map(([card, { length: count }]) => {
    const game = new Referee(rules, staged, true);
    game.startOver(dealCard({ ship: ship.id, faceup: true, cause: null, card }));
    return { count, harms: tryOut(game, ship.id) };
  });
  return [...groupBy(kinds, ({ harms }) => JSON.stringify(harms)).values()].map((alike) => ({
    count: sum(alike.map(({ count }) => count)),
    harms: alike[0].harms,
  }));
}

/** A ship that is not destroyed. */
interface Condition {
  /** Shields and hull. */
  readonly health: number;
  readonly breached: boolean;
  readonly leaks: number;
  /** Of each lot, in the deck. A facedown card is as likely to be any, so drawing it changes no chance. */
  readonly left: readonly number[];
}

/** The chance of each condition, by its number. What is missing to the whole has been destroyed. */
export type Survivors = readonly number[];

/** The few conditions that one point of damage leads to. */
type Outcomes = readonly Chance<number>[];

/** Far too little to show. */
const NEGLIGIBLE = 1e-13;

export const chanceOf = (survivors: Survivors): number => sum(survivors);

/** Rounding must not make a chance of what cannot happen. */
export const destroyedBeside = (survives: number): number => (1 - survives < 1e-9 ? 0 : 1 - survives);

export function addSurvivors(to: number[], more: Survivors, chance: number): number[] {
  while (to.length < more.length) to.push(0);
  for (let condition = 0; condition < more.length; condition++) to[condition] += more[condition] * chance;
  return to;
}

/** What damage does to one ship. */
export class Wounds {
  readonly unhurt: Survivors;
  private readonly hull: number;
  private readonly lots: readonly Lot[];
  private readonly conditions: Condition[] = [];
  private readonly numbers = new Map<string, number>();
  private readonly next: Record<'hit' | 'crit', (Outcomes | undefined)[]> = { hit: [], crit: [] };

  constructor(game: Referee, ship: ShipState) {
    this.hull = statOf(game, ship, 'hull') - damageOf(ship);
    this.lots =
      game.rules.critsAreFaceup && !ship.facts.remote ? lotsFor(game, ship, cardsInDeck(game, ship.seat)) : [];
    const unhurt = this.only({
      health: this.hull + ship.shields,
      breached: isBreached(game, ship),
      leaks: reactsToCrits(game, ship),
      left: this.lots.map(({ count }) => count),
    });
    this.unhurt = unhurt.map(({ chance }) => chance);
  }

  /** Gives the survivors of any series of attacks. In each, hits come before crits. */
  from(survivors: Survivors): (blows: readonly Results[]) => Survivors {
    const known = new Map([['', survivors]]);
    const after = (points: string): Survivors =>
      cached(known, points, () => this.suffer(after(points.slice(0, -1)), points.endsWith('c')));
    return (blows) => after(blows.map(({ hits, crits }) => 'h'.repeat(hits) + 'c'.repeat(crits)).join(''));
  }

  private only(condition: Condition): Outcomes {
    const { health, breached, leaks, left } = condition;
    const key = [health, breached, leaks, ...left].join();
    return health > 0
      ? [{ chance: 1, outcome: cached(this.numbers, key, () => this.conditions.push(condition) - 1) }]
      : [];
  }

  private suffer(survivors: Survivors, critical: boolean): Survivors {
    const after: number[] = [];
    for (let condition = 0; condition < survivors.length; condition++) {
      if (survivors[condition] < NEGLIGIBLE) continue;
      for (const { chance, outcome } of this.outcomesOf(condition, critical)) {
        while (after.length <= outcome) after.push(0);
        after[outcome] += chance * survivors[condition];
      }
    }
    return after;
  }

  private outcomesOf(condition: number, critical: boolean): Outcomes {
    return (this.next[critical ? 'crit' : 'hit'][condition] ??= this.sufferOne(this.conditions[condition], critical));
  }

  private sufferOne(before: Condition, critical: boolean): Outcomes {
    const { health, breached, leaks, left } = before;
    if (health > this.hull || !(critical || breached) || sum(left) === 0)
      return this.only({ ...before, health: health - 1 });
    const after = new Map<number, number>();
    const onwards = (outcomes: Outcomes, crit: boolean): Outcomes =>
      outcomes.flatMap(({ chance, outcome }) =>
        this.outcomesOf(outcome, crit).map((next) => ({ ...next, chance: chance * next.chance })),
      );
    this.lots.forEach(({ harms }, lot) => {
      for (const { chance, outcome } of left[lot] > 0 ? harms : []) {
        const { points, crits, breach, leak } = outcome;
        const dealt = this.only({
          health: health - Math.min(1, points),
          breached: breached || breach,
          leaks: Number(leak),
          left: left.with(lot, left[lot] - 1),
        });
        const further = [...times(points - 1, () => false), ...times(crits, () => true), ...times(leaks, () => false)];
        for (const end of further.reduce(onwards, dealt))
          after.set(end.outcome, (after.get(end.outcome) ?? 0) + (end.chance * chance * left[lot]) / sum(left));
      }
    });
    return [...after].map(([outcome, chance]) => ({ chance, outcome }));
  }
}
