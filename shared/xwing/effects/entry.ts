import type { Difficulty } from '../../geometry/dial';
import type { Ability, Clause, Grant, Holder, Scope, Test, Trigger, Window } from '../engine/abilities/abilities';
import { effectsOf } from '../engine/abilities/clauses';
import type { PrintedArc } from '../engine/setup/setup';
import type { ActionId, Token } from '../engine/core/vocabulary';
import { primaryWeapon, type Weapon } from '../engine/attack/weapons';
import { stressAtMost, type ManeuverTest } from './checks';
import { OTHER } from './who';

// How a card is put together.

export type Entry = readonly [id: string, ability: Ability];

function joined<Hooks extends object>(one: Hooks, other: Hooks): Hooks {
  const both = Object.entries(other).map(([name, hook]: [string, unknown]) => {
    const before: unknown = one[name as keyof Hooks];
    if (before === undefined) return [name, hook];
    if (Array.isArray(before)) return [name, before.concat(hook)];
    if (typeof before !== 'object' || before === null || 'clauses' in before)
      throw new Error(`A card has two hooks called ${name}`);
    return [name, joined(before, hook as object)];
  });
  return { ...one, ...(Object.fromEntries(both) as Hooks) };
}

/** One ability with the hooks of all its parts. */
export const whole = (...parts: Ability[]): Ability => parts.reduce(joined, {});

export const must = (...clauses: Clause[]): Trigger => ({
  clauses,
  leadsToMove: effectsOf(clauses).some(({ leadsToMove }) => leadsToMove),
});

export const may = (...clauses: Clause[]): Trigger => ({ ...must(...clauses), optional: true });

/** An optional ability that the odds count on. */
export const gladly = (...clauses: Clause[]): Trigger => ({ ...may(...clauses), sensible: true });

export const on = (window: Window, trigger: Trigger): Ability => ({ on: { [window]: trigger } });

export const onReveal = (onDial: ManeuverTest, ...clauses: Clause[]): Ability =>
  on('dialRevealed', { ...may(...clauses), onDial });

export const action = (...clauses: Clause[]): Ability => ({ action: clauses });

/** After an action, if the clauses hold. */
export const followUp = (grant: Grant, ...clauses: Clause[]): Ability => ({ followUps: [{ grant, clauses }] });

export const lends = (scope: Scope, ...parts: Ability[]): Ability => ({ lends: { [scope]: whole(...parts) } });
export const thisRound = (...parts: Ability[]): Ability => ({ thisRound: whole(...parts) });
export const otherSide = (...parts: Ability[]): Ability => ({ back: whole(...parts) });

export const treatsAs = (colour: Difficulty, test: ManeuverTest): Ability => ({
  difficulty: (_, maneuver) => (test(maneuver) ? colour : undefined),
});

export const eases = (test: ManeuverTest): Ability => ({ harder: (_, maneuver) => -Number(test(maneuver)) });

/** These actions can be performed under so much stress. */
export const actsUnderStress = (most: number, ...actions: ActionId[]): Ability => ({
  ignoresStress: (holder, what) => 'key' in what && actions.some((id) => id === what.key) && stressAtMost(most)(holder),
});

export const keeps = (kept: Token, count = Infinity): Ability => ({
  keepsTokens: (_, token) => (token === kept ? count : 0),
});

/** Changes the weapons that pass the test. */
export const refits = (
  test: (weapon: Weapon) => boolean,
  change: (weapon: Weapon, holder: Holder) => Partial<Weapon>,
): Ability => ({
  weapons: (holder, weapons) =>
    weapons.map((weapon) =>
      test(weapon)
        ? { ...weapon, ...change(weapon, holder), alteredBy: [...(weapon.alteredBy ?? []), holder] }
        : weapon,
    ),
});

/** Another way to fire the weapons that require one of these tokens. */
export const waives = (
  tokens: Weapon['requires'],
  way: (holder: Holder) => Omit<NonNullable<Weapon['variant']>, 'holder'> & Partial<Pick<Weapon, 'requires'>>,
): Ability => ({
  weapons(holder, weapons) {
    const { requires = [], ...variant } = way(holder);
    const suited = weapons.filter((each) => !each.variant && each.requires.some((token) => tokens.includes(token)));
    return [...weapons, ...suited.map((weapon) => ({ ...weapon, requires, variant: { ...variant, holder } }))];
  },
});

/** A further primary weapon, unless it has no dice. Lent, it is the borrower's. */
export const addsPrimary = (arc: PrintedArc, dice: (holder: Holder) => number): Ability => ({
  weapons(holder, weapons) {
    const primary = weapons.filter(({ upgrade }) => upgrade === null).length;
    const facts = { primary, source: holder.source, dice: dice(holder) };
    return facts.dice > 0 ? [...weapons, primaryWeapon(holder.game, OTHER(holder), facts, [arc])] : weapons;
  },
});

export const addsToBar = (id: ActionId, test: Test = () => true): Ability => ({
  bar: (holder, bar) => (test(holder) ? [...bar, { id, difficulty: 'white', links: [] }] : bar),
});
