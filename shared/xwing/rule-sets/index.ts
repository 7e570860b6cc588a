import type { Edition } from '../../geometry/base';
import { FIRST } from './first';
import { FIRST_INTRO } from './first-intro';
import type { RuleSet } from './rule-set';
import { SECOND } from './second';

export const RULE_SETS: Readonly<Record<RuleSet['id'], RuleSet>> = {
  'first-intro': FIRST_INTRO,
  first: FIRST,
  second: SECOND,
};

const USUAL: Record<Edition, RuleSet> = { first: FIRST, second: SECOND };

/** The one that a squad or a set of cards is made for. */
export const ruleSetOf = ({ edition }: { readonly edition: Edition }): RuleSet => USUAL[edition];
