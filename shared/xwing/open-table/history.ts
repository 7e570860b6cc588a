import type { OpenTable } from './state';

/** What one command of the players did. */
export interface Step {
  readonly from: OpenTable;
  readonly to: OpenTable;
}

export const reversed = ({ from, to }: Step): Step => ({ from: to, to: from });

/** Commands copy what they leave alone, so identity tells what they changed. */
function changedFields<T extends object>(from: T, to: T): Partial<T> {
  return Object.fromEntries(Object.entries(to).filter(([key, value]) => from[key as keyof T] !== value)) as Partial<T>;
}

function replayPieces<Piece extends { readonly id: string }>(
  now: readonly Piece[],
  from: readonly Piece[],
  to: readonly Piece[],
): Piece[] {
  const find = (pieces: readonly Piece[], { id }: Piece): Piece | undefined => pieces.find((piece) => piece.id === id);
  const returning = to.filter((piece) => !find(from, piece));
  const staying = now.flatMap((piece) => {
    const [before, after] = [find(from, piece), find(to, piece)];
    if (before) return after ? [{ ...piece, ...changedFields(before, after) }] : [];
    // What the camera has found since may be a returning piece, or have its number. If it is real, it is found again.
    return returning.length > 0 ? [] : [piece];
  });
  return [...staying, ...returning];
}

/** Does a step again, or undoes a reversed one, and keeps what the camera has seen since: ships do not fly back. */
export const replay = (now: OpenTable, { from, to }: Step): OpenTable => ({
  ...now,
  ...changedFields(from, to),
  ships: replayPieces(now.ships, from.ships, to.ships),
  obstacles: replayPieces(now.obstacles, from.obstacles, to.obstacles),
  // Ids are never given out twice, so that a command on its way cannot hit another piece.
  lastId: now.lastId,
});
