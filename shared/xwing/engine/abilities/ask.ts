import { Referee } from '../core/referee';
import type { ShipState } from '../core/state';
import type { Circumstances, Holder, Occasion, Side } from './abilities';
import { credit, repliesOf } from './hooks';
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
      if (!reply.when.every((test) => test(occasion))) continue;
      const after = reply.gives(value, occasion);
      if (after !== value) changes.push({ by: holder, before: value, after });
      value = after;
    }
  return { value, changes };
}

export const isAsked = (game: Referee, ship: ShipState, name: Query): boolean => repliesOf(game, ship, name).length > 0;

/** The ability that forbids a deed, or compels it. */
export function rulingOn<Deed extends keyof Deeds>(
  game: Referee,
  ship: ShipState,
  wanted: Exclude<Verdict, 'may'>,
  deed: Deed,
  about?: Deeds[Deed],
  side?: Side,
): Holder | undefined {
  const { changes } = ask(game, ship, `permission.${deed}` as 'permission.turn', 'may', about as object, side);
  return changes.find(({ after }) => after === wanted)?.by;
}

export const banOn = <Deed extends keyof Deeds>(
  game: Referee,
  ship: ShipState,
  deed: Deed,
  about?: Deeds[Deed],
): Holder | undefined => rulingOn(game, ship, 'mayNot', deed, about);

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
