import type { Ability, Circumstances, Clause, Effect, Occasion, Origin, Side, Way, Window } from './abilities';
import { abilityOf } from './hooks';
import { PASS, type Offer } from '../core/prompt';
import { step, type Step } from '../core/referee';

// Carries out a card's clauses one after another, across prompts and restarts.

/** Where in an ability a list of clauses stands. */
export type Place = Window | 'action' | readonly [hook: Side | 'followUps', index: number];

function clausesAt(ability: Ability | undefined, place: Place): readonly Clause[] {
  if (place === 'action') return typeof ability?.action === 'object' ? ability.action : [];
  if (typeof place === 'string') return ability?.on?.[place]?.clauses ?? [];
  const [hook, index] = place;
  return (hook === 'followUps' ? ability?.followUps : ability?.[hook]?.mods)?.[index]?.clauses ?? [];
}

export const effectsOf = (clauses: readonly Clause[]): Effect[] => clauses.filter((each) => typeof each === 'object');

const waysOn = (clauses: readonly Clause[], at: number, ways: readonly Way[], occasion: Occasion): Way[] =>
  ways.filter(({ about, again }) => again ?? isViable(clauses, { ...occasion, ...about }, at + 1));

/** Whether every test holds and every effect is possible, for some answer to each choice. */
export function isViable(clauses: readonly Clause[], occasion: Occasion, from = 0): boolean {
  for (let at = from; at < clauses.length; at++) {
    const clause = clauses[at];
    if (typeof clause === 'function') {
      if (!clause(occasion)) return false;
    } else if (clause.goesOn) return true;
    else if (clause.possible?.(occasion) === false) return false;
    else if (clause.ways) return waysOn(clauses, at, clause.ways(occasion), occasion).length > 0;
  }
  return true;
}

interface Progress {
  readonly ship: string;
  readonly known: Origin & Circumstances;
  readonly place: Place;
  readonly at: number;
}

const KNOWN = [
  ...(['key', 'source', 'part', 'upgrade', 'damageCard', 'other', 'amount'] as const),
  ...(['token', 'pool', 'action', 'difficulty', 'stressed', 'devices', 'serial', 'count', 'target'] as const),
];

function progressOf(occasion: Occasion, place: Place, at: number): Progress {
  const known = KNOWN.flatMap((name) => (occasion[name] === undefined ? [] : [[name, occasion[name]] as const]));
  return { ship: occasion.self.id, known: Object.fromEntries(known) as unknown as Progress['known'], place, at };
}

/** Goes as far as it can at once. Whatever has to wait for a choice, or for an earlier effect's steps, is scheduled. */
export function perform(clauses: readonly Clause[], occasion: Occasion, place: Place, from = 0): void {
  const { game } = occasion;
  const { agenda } = game;
  for (let at = from; at < clauses.length; at++) {
    const clause = clauses[at];
    if (typeof clause === 'function') continue;
    if (clause.ways !== undefined || game.agenda !== agenda) return game.next(resume(progressOf(occasion, place, at)));
    const now = { ...occasion, self: game.ship(occasion.self.id) };
    if (clause.goesOn?.(now) === false) return;
    if (clause.possible?.(now) !== false) clause.run?.(now);
  }
}

const resume: Step<Progress> = step('resume-card', (game, { ship, known, place, at }) => {
  const clauses = clausesAt(abilityOf(game.rules, known), place);
  const occasion: Occasion = { ...known, game, self: game.ship(ship) };
  const clause = clauses.at(at);
  if (typeof clause !== 'object') return undefined;
  if (!clause.ways) {
    perform(clauses, occasion, place, at);
    return undefined;
  }
  const ways = waysOn(clauses, at, clause.ways(occasion), occasion);
  const take = ({ run, about, again }: Way): void => {
    run?.();
    const next = again ? at : clauses.findIndex((each, index) => index > at && typeof each === 'object');
    if (next !== -1) game.next(resume(progressOf({ ...occasion, ...about }, place, next)));
  };
  if (ways.length <= 1) {
    ways.forEach(take);
    return undefined;
  }
  const chooser = clause.chooser?.(occasion) ?? occasion.self;
  const options = ways.map((way): Offer => ({
    id: way.id,
    label: way.label,
    target: way.about?.target,
    take: () => take(way),
  }));
  const likeliest = (ways.find(({ id }) => id === PASS) ?? ways[0]).id;
  return { kind: 'pick', seat: chooser.seat, ship: chooser.id, about: [known.source], options, likeliest };
});
