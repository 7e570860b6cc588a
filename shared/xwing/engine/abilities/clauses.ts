import type { Window } from './moments';
import { dequal } from 'dequal';
import { PASS, passing, type Inquiry, type Offer } from '../core/prompt';
import { step, type Step } from '../core/referee';
import type { Pending } from '../core/state';
import { term } from '../core/vocabulary';
import type { Ability, Clause, Compound, Effect, Occasion, Origin, Side, Way } from './abilities';
import { abilityOf } from './hooks';
import type { Circumstances } from './moments';

// Carries out a card's clauses one after another, across prompts and restarts.

/** Where in an ability a list of clauses stands. */
export type Place = readonly [hook: Window | Side | 'followUps' | 'action' | 'namedActions' | 'within', index: number];

type Clauses = readonly Clause[];

const nested = (word: Compound): Clauses[] => (word.lists ?? []).flatMap((list) => [list, ...list.flatMap(nested)]);

/** Those inside other words. */
function listsWithin({ on = {}, answers = {}, action, ...parts }: Ability): Clauses[] {
  const hooks = [...Object.values(on), parts.attacking, parts.defending, parts.followUps, parts.namedActions];
  return [
    ...hooks.flatMap((some = []) => some.flatMap(({ clauses }) => clauses)),
    ...(typeof action === 'object' ? action : []),
    ...Object.values<readonly Compound[]>(answers).flat(),
  ].flatMap(nested);
}

function listsAt(ability: Ability = {}, [hook]: Place): Clauses[] {
  if (hook === 'within') return listsWithin(ability);
  if (hook === 'action') return typeof ability.action === 'object' ? [ability.action] : [];
  const parts =
    hook === 'followUps' || hook === 'attacking' || hook === 'defending' || hook === 'namedActions'
      ? ability[hook]
      : ability.on?.[hook];
  return parts?.map(({ clauses }) => clauses) ?? [];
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
  /** The words of its effects, up to the one that comes next. */
  readonly reached: readonly string[];
}

const KNOWN = [
  ...(['key', 'source', 'face', 'scope', 'upgrade', 'damageCard', 'other', 'amount'] as const),
  ...(['token', 'cause', 'pool', 'faces', 'code', 'sideways', 'card', 'action', 'difficulty', 'stressed'] as const),
  ...(['devices', 'serial', 'count', 'target', 'earlier', 'chosen', 'leaving'] as const),
];

const wordsOf = (clauses: readonly Clause[]): string[] => effectsOf(clauses).map(({ word }) => word);

function progressOf(occasion: Occasion, place: Place, clauses: readonly Clause[], at: number): Progress {
  const known = KNOWN.flatMap((name) => (occasion[name] === undefined ? [] : [[name, occasion[name]] as const]));
  const reached = wordsOf(clauses.slice(0, at + 1));
  return { ship: occasion.self.id, known: Object.fromEntries(known) as unknown as Progress['known'], place, reached };
}

/** A card may have been edited since the game was saved. It goes on only where it still reads the same up to there. */
function locate(
  ability: Ability | undefined,
  { place, reached }: Progress,
): { clauses: readonly Clause[]; at: number } | undefined {
  const lists = listsAt(ability, place);
  const alike = lists.filter((each) => dequal(wordsOf(each).slice(0, reached.length), reached));
  const clauses = alike.length === 1 ? alike[0] : alike.find((each) => each === lists[place[1]]);
  const effects = clauses?.flatMap((clause, at) => (typeof clause === 'object' ? [at] : []));
  return clauses && effects && { clauses, at: effects[reached.length - 1] };
}

const askToFinishByHand = ({ self, source }: Occasion): Inquiry => ({
  kind: 'pick',
  seat: self.seat,
  ship: self.id,
  about: [source, term('cardHasChanged')],
  options: [passing('goOn')],
  likeliest: PASS,
});

/** Goes as far as it can at once. Whatever has to wait for a choice, or for an earlier effect's steps, is scheduled. */
export function perform(clauses: readonly Clause[], occasion: Occasion, place: Place, from = 0): void {
  const { game } = occasion;
  const { agenda } = game;
  for (let at = from; at < clauses.length; at++) {
    const clause = clauses[at];
    if (typeof clause === 'function') continue;
    if (clause.ways !== undefined || game.agenda !== agenda)
      return game.next(resume(progressOf(occasion, place, clauses, at)));
    const now = { ...occasion, self: game.ship(occasion.self.id) };
    if (clause.goesOn?.(now) === false) return;
    if (clause.possible?.(now) !== false) clause.run?.(now);
  }
}

/** For a list inside another word. It begins once all that has been scheduled before it is done. */
export const schedule = (clauses: Clauses, occasion: Occasion): void => occasion.game.next(...later(clauses, occasion));

export function later(clauses: Clauses, occasion: Occasion): Pending[] {
  const place: Place = ['within', listsWithin(abilityOf(occasion.game.rules, occasion) ?? {}).indexOf(clauses)];
  if (place[1] === -1) throw new Error(`${JSON.stringify(occasion.source)} hides a list of its clauses`);
  const first = clauses.findIndex((clause) => typeof clause === 'object');
  return first === -1 ? [] : [resume(progressOf(occasion, place, clauses, first))];
}

/** For clauses that ask nothing. */
export function runAll(clauses: Clauses, occasion: Occasion): void {
  for (const effect of effectsOf(clauses)) effect.run?.({ ...occasion, self: occasion.game.ship(occasion.self.id) });
}

const resume: Step<Progress> = step('resume-card', (game, progress) => {
  const { ship, known, place } = progress;
  const occasion: Occasion = { ...known, game, self: game.ship(ship) };
  const found = locate(abilityOf(game.rules, known), progress);
  if (!found) return askToFinishByHand(occasion);
  const { clauses, at } = found;
  const clause = clauses[at] as Effect;
  if (!clause.ways) {
    perform(clauses, occasion, place, at);
    return undefined;
  }
  const ways = waysOn(clauses, at, clause.ways(occasion), occasion);
  const take = ({ run, about, again }: Way): void => {
    run?.();
    const next = again ? at : clauses.findIndex((each, index) => index > at && typeof each === 'object');
    if (next !== -1) game.next(resume(progressOf({ ...occasion, ...about }, place, clauses, next)));
  };
  if (ways.length <= 1) {
    ways.forEach(take);
    return undefined;
  }
  const chooser = clause.chooser?.(occasion) ?? occasion.self;
  const options = ways.map((way): Offer => ({
    id: way.id,
    intent: way.id === PASS ? { kind: 'pass' } : undefined,
    label: way.label,
    target: way.about?.target,
    lands: way.lands?.(),
    take: () => take(way),
  }));
  const likeliest = (ways.find(({ id }) => id === PASS) ?? ways[0]).id;
  const about = [known.source, ...(clause.secret ? [term('inSecret')] : [])];
  return { kind: 'pick', seat: chooser.seat, ship: chooser.id, about, options, likeliest };
});
