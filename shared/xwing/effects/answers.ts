import type { Difficulty } from '../../geometry/dial';
import type { Ability, Cost, Holder, Occasion, Test } from '../engine/abilities/abilities';
import type {
  About,
  Burdens,
  Colouring,
  Deeds,
  ObstacleMoment,
  OfAction,
  OfManeuver,
  Query,
  Reply,
  Variant,
} from '../engine/abilities/queries';
import { primaryWeapon, type Weapon } from '../engine/attack/weapons';
import type { ActionDifficulty, ActionId, Quadrant, Stat, Token } from '../engine/core/vocabulary';
import type { PrintedArc } from '../engine/setup/setup';
import { ofToken, stressAtMost, type ManeuverTest } from './checks';
import { ALL, amountOf, OTHER, those, type Amount, type Group } from './who';
import { listsIn } from './words';

// What a card makes of the values that the referee asks for.

export const replies = <Name extends Query>(name: Name, reply: Reply<Name>): Ability => ({
  answers: { [name]: [reply] },
});

/** The reply to any query, for which there is no word of its own. */
export const answers = <Name extends Query>(
  name: Name,
  gives: Reply<Name>['gives'],
  ...when: Test<About<Name>>[]
): Ability => replies(name, { when, gives });

export const forbids = <Deed extends keyof Deeds>(deed: Deed, ...when: Test<Deeds[Deed]>[]): Ability =>
  replies(`permission.${deed}` as 'permission.turn', { when: when as Test[], gives: () => 'mayNot' });

export const ignores = <Burden extends keyof Burdens>(burden: Burden, ...when: Test<Burdens[Burden]>[]): Ability =>
  replies(`ignores.${burden}` as 'ignores.device', { when: when as Test[], gives: () => true });

/** One of these actions. */
export const isAction =
  (...actions: ActionId[]): Test<OfAction> =>
  ({ actor }) =>
    actions.some((id) => id === actor.key);

export const inColour =
  (difficulty: ActionDifficulty): Test<OfAction> =>
  ({ actor }) =>
    actor.difficulty === difficulty;

/** These actions can be performed under so much stress. */
export const actsUnderStress = (most: number, ...actions: ActionId[]): Ability =>
  ignores('stressOnAction', isAction(...actions), stressAtMost(most));

export const isManeuver =
  (test: ManeuverTest): Test<OfManeuver> =>
  ({ maneuver }) =>
    test(maneuver);

export const during =
  (...moments: ObstacleMoment[]): Test<About<'ignores.obstacle'>> =>
  ({ moment }) =>
    moments.includes(moment);

export const modifies = (stat: Stat, amount: Amount, ...when: Test[]): Ability =>
  answers(`stat.${stat}`, (change, occasion) => change + amountOf(amount, occasion), ...when);

export const fixes = (stat: Stat, amount: Amount, ...when: Test[]): Ability =>
  answers(`fixed.${stat}`, (_, occasion) => amountOf(amount, occasion), ...when);

const naming =
  (colour: Difficulty) =>
  ({ named: before, steps }: Colouring): Colouring => ({ named: [...before, colour], steps });

export const treatsAs = (colour: Difficulty, test: ManeuverTest, ...when: Test<OfManeuver>[]): Ability =>
  answers('colour.maneuver', naming(colour), isManeuver(test), ...when);

export const treatsActionAs = (colour: ActionDifficulty, ...when: Test<OfAction>[]): Ability =>
  answers('colour.action', naming(colour), ...when);

/** By so many steps; below 0 it is easier. */
export const hardens = (steps: number, ...tests: ManeuverTest[]): Ability =>
  answers(
    'colour.maneuver',
    (colouring) => ({ ...colouring, steps: colouring.steps + steps }),
    ...tests.map(isManeuver),
  );

/** A further way to perform an action that is white. */
export const variantOf = (action: ActionId, way: Omit<Variant, 'by'>): Ability =>
  answers('variants', (others, by) => [...others, { ...way, by }], isAction(action), inColour('white'));

export const addsToBar = (id: ActionId, ...when: Test[]): Ability =>
  answers('bar', (bar) => [...bar, { id, difficulty: 'white', links: [] }], ...when);

export const holdsAtMost = (token: Cost, count: number): Ability => answers('limit.held', () => count, ofToken(token));

/** In the End phase. */
export const keeps = (token: Token, count = ALL): Ability =>
  answers('limit.kept', (kept) => kept + count, ofToken(token));

/** So many of the occasion's token cannot be spent. */
export const withholds = (count: number, ...when: Test<About<'limit.withheld'>>[]): Ability =>
  answers('limit.withheld', (withheld) => withheld + count, ...when);

/** Adds the group to the ships that an action can be aimed at, and the like. */
export const includes = (purpose: Extract<Query, `ships.${string}`>, group: Group): Ability =>
  replies(purpose, {
    when: [],
    lists: listsIn(group),
    gives: (ships, occasion) => [...new Set([...ships, ...group(occasion)])],
  });

/** `BEYOND` is any range after 3. */
export const reaches = (purpose: 'lock' | 'dock', ...bands: number[]): Ability =>
  answers(`range.${purpose}`, () => bands);

export const onlyTowards = (purpose: 'turret' | 'deploy', ...arcs: Quadrant[]): Ability =>
  answers(`arcs.${purpose}`, (open) => arcs.filter((arc) => open.includes(arc)));

/** It flies one of these, whatever its dial says. The first such rule counts. */
export const fliesInstead = (codes: (occasion: Occasion) => readonly string[], ...when: Test[]): Ability =>
  answers(
    'dial',
    (dial, occasion) =>
      dial.instead
        ? dial
        : { ...dial, instead: { key: occasion.key, source: occasion.source, codes: codes(occasion) } },
    ...when,
  );

export const startsDocked = answers('permission.docking', () => 'must');

/** Ships of its own squad that pass the tests as the `TARGET` can dock with it. */
export const carries = (...tests: Test[]): Ability =>
  includes(
    'ships.carried',
    those(({ game }) => [...game.state.ships], ...tests),
  );

/** The ship that is docked with it, if there is one. */
export const PASSENGERS: Group = ({ game, self }) => game.state.ships.filter(({ carrier }) => carrier === self.id);

/** Changes the weapons that pass the test. */
export const refits = (
  test: (weapon: Weapon, holder: Holder) => boolean,
  change: (weapon: Weapon, holder: Holder) => Partial<Weapon>,
  ...when: Test[]
): Ability =>
  answers(
    'weapons',
    (weapons, holder) =>
      weapons.map((weapon) => (test(weapon, holder) ? { ...weapon, ...change(weapon, holder) } : weapon)),
    ...when,
  );

/** In a change: the log names the card whenever the weapon fires. */
export const thanksTo = ({ alteredBy = [] }: Weapon, holder: Holder): Partial<Weapon> => ({
  alteredBy: [...alteredBy, holder],
});

export const ownWeapon = ({ upgrade }: Weapon, holder: Holder): boolean => upgrade === holder.upgrade;
export const primaryWeapons = ({ upgrade }: Weapon): boolean => upgrade === null;

/** Another way to fire the weapons that require one of these tokens. */
export const waives = (
  tokens: Weapon['requires'],
  way: (holder: Holder) => Omit<NonNullable<Weapon['variant']>, 'holder'> & Partial<Pick<Weapon, 'requires'>>,
  ...when: Test[]
): Ability =>
  answers(
    'weapons',
    (weapons, holder) => {
      const { requires = [], ...variant } = way(holder);
      const suited = weapons.filter((each) => !each.variant && each.requires.some((token) => tokens.includes(token)));
      return [...weapons, ...suited.map((weapon) => ({ ...weapon, requires, variant: { ...variant, holder } }))];
    },
    ...when,
  );

/** A further primary weapon, unless it has no dice. Lent, it is the borrower's. */
export const addsPrimary = (arc: PrintedArc, dice: (holder: Holder) => number): Ability =>
  answers('weapons', (weapons, holder) => {
    const primary = weapons.filter(primaryWeapons).length;
    const facts = { primary, source: holder.source, dice: dice(holder) };
    return facts.dice > 0 ? [...weapons, primaryWeapon(holder.game, OTHER(holder), facts, [arc])] : weapons;
  });
