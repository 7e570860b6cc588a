import { Referee } from '../core/referee';
import type { ShipState } from '../core/state';
import type { Word } from '../core/vocabulary';
import type { Holder, Occasion, Side } from './abilities';
import { credit, repliesOf } from './hooks';
import type { Circumstances } from './moments';
import type { About, Burdens, Deeds, Query, Reply, Value, Verdict } from './queries';

/** A reply that has made a difference. */
export interface Change<Name extends Query> {
  readonly by: Holder;
  readonly before: Value<Name>;
  readonly after: Value<Name>;
}

export interface Asked<Name extends Query> {
  readonly value: Value<Name>;
  readonly changes: readonly Change<Name>[];
}

type Subject<Name extends Query> = About<Name> & Circumstances;

/** Thrown by a condition on what lies on the table in Assist, which the app is not told. */
export class Untold extends Error {}

function applies<Name extends Query>(reply: Reply<Name>, occasion: Occasion & About<Name>): boolean {
  try {
    return reply.when.every((test) => test(occasion));
  } catch (error) {
    if (error instanceof Untold) return false;
    throw error;
  }
}

/** Passes a value through all that bears on a ship: the standing rules, its own cards, and what others lend it. */
export function ask<Name extends Query>(
  game: Referee,
  ship: ShipState,
  name: Name,
  plain: Value<Name>,
  about?: Subject<Name>,
  side?: Side,
): Asked<Name> {
  let value = plain;
  const changes: Change<Name>[] = [];
  for (const { hook, holder } of repliesOf(game, ship, name))
    for (const reply of hook as readonly Reply<Name>[]) {
      if (reply.side !== side) continue;
      const occasion = Object.assign(holder, about) as Occasion & About<Name>;
      if (!applies(reply, occasion)) continue;
      const after = reply.gives(value, occasion);
      if (after !== value) changes.push({ by: holder, before: value, after });
      value = after;
    }
  return { value, changes };
}

export const isAsked = (game: Referee, ship: ShipState, name: Query): boolean => repliesOf(game, ship, name).length > 0;

/** The abilities that forbid a deed, or compel it. */
export function rulingsOn<Deed extends keyof Deeds>(
  game: Referee,
  ship: ShipState,
  wanted: Exclude<Verdict, 'may'>,
  deed: Deed,
  about?: Deeds[Deed],
  side?: Side,
): Holder[] {
  const holders = [];
  for (const { hook, holder } of repliesOf(game, ship, `permission.${deed}` as 'permission.turn'))
    for (const reply of hook as readonly Reply<'permission.turn'>[]) {
      if (reply.side !== side) continue;
      const occasion = Object.assign(holder, about);
      if (!applies(reply, occasion) || reply.gives('may', occasion) !== wanted) continue;
      holders.push(holder);
      break;
    }
  return holders;
}

/** The first ban that no card lifts. */
export const banOn = <Deed extends keyof Deeds>(
  game: Referee,
  ship: ShipState,
  deed: Deed,
  about?: Deeds[Deed],
): Holder | undefined =>
  rulingsOn(game, ship, 'mayNot', deed, about).find(
    ({ key }) => !excuseFor(game, ship, 'ban', { ...(about as object), ban: key }),
  );

/** The ability that lets a ship off something. */
export const excuseFor = <Burden extends keyof Burdens>(
  game: Referee,
  ship: ShipState,
  burden: Burden,
  about: Burdens[Burden],
): Holder | undefined =>
  ask(game, ship, `ignores.${burden}` as 'ignores.device', false, about as never).changes.at(0)?.by;

/** The log says which cards have changed the value. */
export function credited<Name extends Query>({ value, changes }: Asked<Name>): Value<Name> {
  for (const { by } of changes) credit(by);
  return value;
}

/** The ability by which a piece counts as being at a range that `allows`. `purpose` is the action or card that measures. */
export const standInRange = (
  game: Referee,
  ship: ShipState,
  about: { readonly target: string; readonly purpose: Word },
  allows: (range: number) => boolean,
): Holder | undefined => ask(game, ship, 'range.also', [], about).changes.find(({ after }) => after.some(allows))?.by;
