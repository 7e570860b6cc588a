import type { Edition } from '../../geometry/base';
import { minBy } from '../../numbers';
import { plainly } from '../../plain-text';
import type { RuleSetId } from '../engine/setup/setup';
import { AMG } from './amg';
import { FIRST } from './first';
import { FIRST_INTRO } from './first-intro';
import { LEGACY } from './legacy';
import type { RuleSet } from './rule-set';
import { SECOND_INTRO } from './second-intro';
import { XWA } from './xwa';

export const RULE_SETS: Readonly<Record<RuleSetId, RuleSet>> = {
  'first-intro': FIRST_INTRO,
  'second-intro': SECOND_INTRO,
  first: FIRST,
  xwa: XWA,
  legacy: LEGACY,
  second: AMG,
};

/** Those that squads are built for, the publisher's first. */
export const BUILT_FOR: Readonly<Record<Edition, readonly RuleSet[]>> = { first: [FIRST], second: [AMG, XWA, LEGACY] };

/** What most tables play today, and the guided game that leads up to it. */
export const MOST_PLAYED = { rules: XWA.id, guided: SECOND_INTRO.id };

/** The one that a squad or a set of cards is made for. */
export const ruleSetOf = ({ edition, rules }: { readonly edition: Edition; readonly rules?: RuleSetId }): RuleSet =>
  RULE_SETS[rules ?? edition];

/** The Second Edition rule set whose limit is nearest. */
export const ruleSetByPoints = (points: number): RuleSet =>
  minBy(BUILT_FOR.second, ({ squads }) => Math.abs(Math.log(points / squads.limit))) ?? AMG;

/** A Second Edition rule set by its short name, or by its limit. */
export const ruleSetNamed = (name: string): RuleSet | undefined =>
  BUILT_FOR.second.find(({ short, squads }) => [plainly(short), String(squads.limit)].includes(plainly(name)));
