import { EDITIONS, type Edition } from '../../geometry/base';
import { plainly } from '../../plain-text';

/** Each faction's id in First and in Second Edition, and what else people write for it. */
const NAMES: readonly (readonly [first: string | null, second: string, ...others: string[]])[] = [
  ['rebel', 'rebelalliance', 'rebels', 'rebellen', 'rebellenallianz'],
  ['imperial', 'galacticempire', 'empire', 'imperials', 'imperium', 'galaktischesimperium'],
  ['scum', 'scumandvillainy', 'scumvillainy', 'abschaum', 'abschaumundkriminelle'],
  ['rebel', 'resistance', 'widerstand'],
  ['imperial', 'firstorder', 'ersteordnung'],
  [null, 'galacticrepublic', 'republic', 'republik', 'galaktischerepublik'],
  [null, 'separatistalliance', 'separatist', 'separatists', 'separatisten', 'separatistenallianz', 'cis'],
];

export function factionIn(edition: Edition, written: string): string | undefined {
  const names = NAMES.find((each) => each.includes(plainly(written)));
  return names?.[EDITIONS.indexOf(edition)] ?? undefined;
}

/** The faction of most of the pilots. */
export const commonest = (factions: readonly string[]): string | undefined =>
  factions
    .toSorted((a, b) => factions.filter((each) => each === b).length - factions.filter((each) => each === a).length)
    .at(0);
