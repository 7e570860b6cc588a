import type { Difficulty, Maneuver } from '../../geometry/dial';
import { hooksOf } from './abilities';
import { maneuverOf } from './moves';
import type { Reason } from './prompt';
import type { Referee } from './referee';
import { tokensOf, type ShipState } from './state';
import type { Word } from './vocabulary';

const HARDNESS: readonly Difficulty[] = ['green', 'blue', 'white', 'red', 'purple'];

/** If two effects disagree about a maneuver's colour, the harder wins. */
export function withDifficulty(game: Referee, ship: ShipState, maneuver: Maneuver): Maneuver {
  const said = hooksOf(game, ship, ({ difficulty }) => difficulty).map(({ hook, holder }) => hook(holder, maneuver));
  const difficulty = HARDNESS.findLast((each) => said.includes(each));
  return difficulty ? maneuverOf(`${maneuver.code.slice(0, 2)}${difficulty[0].toUpperCase()}`) : maneuver;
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
  const bans = hooksOf(game, ship, ({ forbidsManeuver }) => forbidsManeuver);
  return ship.facts.dial.map((printed) => {
    const maneuver = withDifficulty(game, ship, maneuverOf(printed));
    const ban = bans.find(({ hook, holder }) => hook(holder, maneuver));
    return { printed, maneuver, forbidden: ban && { code: 'forbidden', source: ban.holder.source } };
  });
}

/** A red maneuver may be set while stressed, but not flown. */
export const tooStressedFor = (ship: ShipState, { difficulty }: Maneuver): boolean =>
  difficulty === 'red' && tokensOf(ship, 'stress') > 0;

/** What a ship flies this round when it gets no dial. */
export function dialReplacement(game: Referee, ship: ShipState): { code: string; source: Word } | undefined {
  return hooksOf(game, ship, ({ replacesDial }) => replacesDial)
    .flatMap(({ hook, holder }) => {
      const code = hook(holder);
      return code === undefined ? [] : [{ code, source: holder.source }];
    })
    .at(0);
}
