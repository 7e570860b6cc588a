import type { Command } from '../../../shared/prsks/engine/commands';
import type { Seat } from '../../../shared/prsks/vocabulary';
import { ask, sitAt, useHost } from '../../host/host';
import { dismissNotice } from '../../ui/notices';

/** Answers the prompt that is on screen, and no later one. */
export function play(command: Command): Promise<boolean> {
  dismissNotice();
  return ask({ name: 'play-card-game', command, revision: useHost.getState().view?.cardGame?.revision });
}

export const travel = (way: 'undo' | 'redo'): void => void ask({ name: 'travel-card-game', way });

/** The host sends a hand only while it is asked for. Null hides it. */
export const showHand = (seat: Seat | null): void => void sitAt(seat);
