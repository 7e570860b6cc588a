import type { Difficulty, Maneuver } from '../../../geometry/dial';
import { clamp, sum } from '../../../numbers';
import type { Actor, Holder, Origin } from '../abilities/abilities';
import { hasForce } from '../abilities/charges';
import { hooksOf } from '../abilities/hooks';
import { maneuverOf } from './moves';
import type { Reason } from '../core/prompt';
import { type Referee } from '../core/referee';
import { tokensOf, type ShipState } from '../core/state';

const HARDNESS: readonly Difficulty[] = ['green', 'blue', 'white', 'red', 'purple'];
/** Purple is outside this scale. */
const STEPS: readonly Difficulty[] = ['blue', 'white', 'red'];

/** Of effects that name a colour, the hardest wins. Those that make it harder or easier add up. */
export function withDifficulty(game: Referee, ship: ShipState, maneuver: Maneuver): Maneuver {
  const said = hooksOf(game, ship, 'difficulty').map(({ hook, holder }) => hook(holder, maneuver));
  const named = HARDNESS.findLast((each) => said.includes(each)) ?? maneuver.difficulty;
  const steps = sum(hooksOf(game, ship, 'harder').map(({ hook, holder }) => hook(holder, maneuver)));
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
  const lent = hooksOf(game, ship, 'dial').flatMap(({ hook, holder }) => hook(holder) ?? []);
  return (lent.length > 0 ? lent : ship.facts.dial).map((printed) => {
    const maneuver = withDifficulty(game, ship, maneuverOf(printed));
    const ban = bans.find(({ hook, holder }) => hook(holder, maneuver));
    return { printed, maneuver, forbidden: ban && { code: 'forbidden', source: ban.holder.source } };
  });
}

export type TooHard = 'redWhileStressed' | 'purpleWithoutForce';

/** The ability that allows a maneuver or an action under stress. */
export const ignoresStress = (game: Referee, ship: ShipState, what: Actor | Maneuver): Holder | undefined =>
  hooksOf(game, ship, 'ignoresStress').find(({ hook, holder }) => hook(holder, what))?.holder;

/** Such a maneuver may be set, but not flown. */
export function tooHardFor(game: Referee, ship: ShipState, maneuver: Maneuver): TooHard | undefined {
  const { difficulty } = maneuver;
  if (difficulty === 'red' && tokensOf(ship, 'stress') > 0 && !ignoresStress(game, ship, maneuver))
    return 'redWhileStressed';
  return difficulty === 'purple' && !hasForce(ship) ? 'purpleWithoutForce' : undefined;
}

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
