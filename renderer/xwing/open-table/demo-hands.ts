import { create } from 'zustand';
import type { Pose } from '../../../shared/geometry/pose';
import type { Miniature, Source } from '../../camera/sources/source';
import { useHost } from '../../host/host';

// The host never hears of a miniature that is moved on the demo table, so those moves have an undo of their own.

interface HandMove {
  readonly source: Source;
  readonly miniature: Miniature;
  readonly to: Pose;
  /** How many of the host's steps came before it. */
  readonly after: number;
}

export const useHandMoves = create<Record<'undo' | 'redo', readonly HandMove[]>>(() => ({ undo: [], redo: [] }));

const hostSteps = (): number => useHost.getState().view?.undoSteps ?? 0;

/** All that is done with it is one step. */
export const undoable = (source: Source, miniature: Miniature): Miniature => ({
  pose: miniature.pose,
  moveTo(to) {
    miniature.moveTo(to);
    const earlier = useHandMoves
      .getState()
      .undo.filter((move) => move.source === source && move.miniature !== miniature);
    useHandMoves.setState({ undo: [...earlier, { source, miniature, to, after: hostSteps() }], redo: [] });
  },
});

/** False where the next step that way is the host's. */
export function travelByHand(source: Source | undefined, way: 'undo' | 'redo'): boolean {
  const moves = useHandMoves.getState();
  const [move, back] = [moves[way].at(-1), way === 'undo' ? ('redo' as const) : ('undo' as const)];
  if (!move || move.source !== source || move.after !== hostSteps()) return false;
  move.miniature.moveTo(way === 'undo' ? move.miniature.pose : move.to);
  useHandMoves.setState({ [way]: moves[way].slice(0, -1), [back]: [...moves[back], move] });
  return true;
}
