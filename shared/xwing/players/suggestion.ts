import { Random } from '../../random';
import { fold, shipIn } from '../engine/core/fold';
import type { GameState } from '../engine/core/state';
import { refereeOf } from '../xwing-game';
import { planDials } from './computer/dials';
import { WITS } from './computer/levels';
import { Outlook } from './computer/outlook';

/** What the hard computer would set for that ship, given its friends' dials. */
export function suggestDial(state: GameState, ship: string): string | undefined {
  const unset = fold(state, { kind: 'dial-set', ship, code: null });
  const outlook = new Outlook(refereeOf(state).rules, unset, shipIn(state, ship).seat);
  return planDials(outlook, { ...WITS.hard, mixing: 0.01 }, new Random(state.round)).get(ship);
}
