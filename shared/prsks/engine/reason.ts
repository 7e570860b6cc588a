import type { Fit, Side } from '../vocabulary';
import type { Capped } from './board';

/** Why a command is refused. */
export type Reason =
  | {
      readonly code:
        | 'notNow'
        | 'noSuchCard'
        | 'wrongPlace'
        | 'locationNotEmpty'
        | 'redrawnAlready'
        | 'hasLocation'
        | 'oneLocationCard'
        | 'uniqueInPlay'
        | 'unitEquipped'
        | 'sameAccessory'
        | 'noMissionLeft'
        | 'firstMissionOnly'
        | 'noRoute'
        | 'needsShip'
        | 'needsCarrier'
        | 'passive'
        | 'carrierTooSmall'
        | 'reachUnconfirmed'
        | 'answerFirst'
        | 'nobodyToAnswer'
        | 'twoEscorts'
        | 'escortTooSmall'
        | 'mustPlace'
        | 'defenderStays'
        | 'lastRound'
        | 'notATarget';
    }
  | { readonly code: 'buildSide' | 'missionSide' | 'colour'; readonly side: Side }
  | { readonly code: 'premise'; readonly symbol: string; readonly needed: number; readonly supplied: number }
  | { readonly code: 'cap'; readonly kind: Capped; readonly most: number }
  | { readonly code: 'doesNotFit'; readonly fit: Fit }
  | { readonly code: 'overCapacity'; readonly piece: number; readonly most: number }
  | { readonly code: 'quota' | 'groundLimit' | 'overShared' | 'wrongCount'; readonly most: number };

/** Unwinds a command, of which nothing is kept. */
export class Refused extends Error {
  constructor(readonly reason: Reason) {
    super(reason.code);
  }
}

export function refuse(reason: Reason): never {
  throw new Refused(reason);
}

export function refuseIf(reason: Reason | null): void {
  if (reason) refuse(reason);
}
