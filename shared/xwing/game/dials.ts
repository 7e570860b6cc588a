import type { Difficulty, Maneuver } from '../../geometry/dial';
import { clamp, sum } from '../../numbers';
import { hooksOf, type Origin } from './abilities';
import { changeCharges, hasForce } from './charges';
import { maneuverOf } from './moves';
import type { Reason } from './prompt';
import { shipStep, type Referee, type ShipStep } from './referee';
import { FORCE } from './setup';
import { tokensOf, type ShipState } from './state';
import { gain, lose } from './tokens';
import { term } from './vocabulary';

const HARDNESS: readonly Difficulty[] = ['green', 'blue', 'white', 'red', 'purple'];
/** Purple is outside this scale. */
const STEPS: readonly Difficulty[] = ['blue', 'white', 'red'];

/** Of effects that name a colour, the hardest wins. Those that make it harder or easier add up. */
export function withDifficulty(game: Referee, ship: ShipState, maneuver: Maneuver): Maneuver {
  const said = hooksOf(game, ship, 'difficulty').map(({ hook, holder }) => hook(holder, maneuver));
  const named = HARDNESS.findLast((each) => said.includes(each)) ?? maneuver.difficulty;
  const steps = sum(hooksOf(game, ship, 'harder').map(({ hook }) => hook(maneuver)));
  const difficulty = STEPS.includes(named) ? STEPS[clamp(STEPS.indexOf(named) + steps, 0, STEPS.length - 1)] : named;
  return maneuverOf(`${maneuver.code.slice(0, 2)}${difficulty[0].toUpperCase()}`);
}

export interface DialEntry {
  /** As printed on the dial. */
  readonly printed: string;
  /** In the colour that it has now. */
  readonly maneuver: Maneuver;
  /** Why it may not be set. */
  readonly forbidden?: Reason;
}

export function dialOf(game: Referee, ship: ShipState): DialEntry[] {
  const bans = hooksOf(game, ship, 'forbidsManeuver');
  return ship.facts.dial.map((printed) => {
    const maneuver = withDifficulty(game, ship, maneuverOf(printed));
    const ban = bans.find(({ hook, holder }) => hook(holder, maneuver));
    return { printed, maneuver, forbidden: ban && { code: 'forbidden', source: ban.holder.source } };
  });
}

export type TooHard = 'redWhileStressed' | 'purpleWithoutForce';

/** Such a maneuver may be set, but not flown. */
export function tooHardFor(ship: ShipState, { difficulty }: Maneuver): TooHard | undefined {
  if (difficulty === 'red' && tokensOf(ship, 'stress') > 0) return 'redWhileStressed';
  return difficulty === 'purple' && !hasForce(ship) ? 'purpleWithoutForce' : undefined;
}

/** It applies after an overlap too. */
export const checkDifficulty: ShipStep = shipStep('check-difficulty', (game, { id, flown }) => {
  const difficulty = flown && maneuverOf(flown).difficulty;
  if (difficulty === 'red') gain(game, id, 'stress', term('redManeuver'));
  if (difficulty === 'purple') changeCharges(game, id, FORCE, -1, term('purpleManeuver'));
  if (difficulty === 'green') lose(game, id, 'stress', term('greenManeuver'));
  if (difficulty === 'blue')
    for (const token of ['stress', 'strain', 'deplete'] as const) lose(game, id, token, term('blueManeuver'));
  return undefined;
});

/** What a ship must fly one of, whatever its dial says. */
export function dialReplacement(game: Referee, ship: ShipState): (Origin & { codes: readonly string[] }) | undefined {
  return hooksOf(game, ship, 'replacesDial')
    .flatMap(({ hook, holder }) => {
      const codes = hook(holder);
      return codes === undefined ? [] : [{ ...holder, codes }];
    })
    .at(0);
}

/** Marks a ship that has flown what the ability with this key made it fly. */
export const replacedMark = (key: string): string => `replaced/${key}`;
