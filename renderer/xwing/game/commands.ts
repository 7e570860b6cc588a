import type { Pose } from '../../../shared/geometry/pose';
import type { Choice, Command, Correction } from '../../../shared/xwing/engine/core/commands';
import { idFor, type Intent } from '../../../shared/xwing/engine/core/prompt';
import type { MeasuredPose } from '../../../shared/xwing/engine/core/state';
import type { Seat } from '../../../shared/xwing/engine/core/vocabulary';
import { ask, sitAt, useHost } from '../../host/host';
import { dismissNotice } from '../../ui/notices';
import { setGameUi } from './ui-state';

export const play = (command: Command): Promise<boolean> => ask({ name: 'play', command });

export const correct = (correction: Correction): Promise<boolean> => play({ kind: 'correct', correction });

const shownRevision = (): number => useHost.getState().view?.game?.revision ?? 0;

/** Answers the prompt that is on screen, and no later one. */
export function choose(option: string, details: Omit<Choice, 'kind' | 'option'> = {}): Promise<boolean> {
  dismissNotice();
  return ask({ name: 'play', command: { ...details, kind: 'choose', option }, revision: shownRevision() });
}

export function chooseTo(intent: Intent, details?: Omit<Choice, 'kind' | 'option'>): Promise<boolean> {
  const prompt = useHost.getState().view?.game?.prompt;
  return choose(prompt ? idFor(prompt, intent) : '', details);
}

export const acceptMove = (choice: number): Promise<boolean> =>
  ask({ name: 'accept-move', choice, revision: shownRevision() });

export const travel = (way: 'undo' | 'redo'): Promise<boolean> => ask({ name: 'travel', way });

export async function takeSeat(seat: Seat | null): Promise<void> {
  await sitAt(seat);
  setGameUi({ seat, planning: null, pointed: null, selected: null, ...(seat !== null && { curtain: null }) });
}

export const byHand = ({ x, y, heading }: Pose): MeasuredPose => ({ x, y, heading, errorMm: 0, errorDeg: 0 });
