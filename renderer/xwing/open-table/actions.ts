import { compose, poseOf, toLocal } from '../../../shared/geometry/pose';
import type { TableCommand } from '../../../shared/xwing/open-table/commands';
import type { TableShip } from '../../../shared/xwing/open-table/state';
import type { Feed } from '../../camera/camera-state';
import type { Miniature } from '../../camera/sources/source';
import { lookAgain } from '../../camera/use-watching';
import { ask, changeTable, useHost } from '../../host/host';
import { nudgedOutline, nudgedPose, type Nudge } from '../../table/gestures';
import { travelByHand, undoable } from './demo-hands';
import { select, setUi, useUi } from './ui-state';
import type { Focus } from './use-situation';

/** On the demo table the player's hand moves the miniature itself, and the camera has to follow. */
export function miniatureOf(feed: Feed | null, ship: TableShip): Miniature | undefined {
  const miniature = ship.seen ? feed?.source.miniatureAt?.(ship.seen) : undefined;
  return feed && miniature ? undoable(feed.source, miniature) : undefined;
}

async function nudge(feed: Feed | null, id: string | null, by: Nudge): Promise<void> {
  const table = useHost.getState().view?.table;
  const obstacle = table?.obstacles.find((piece) => piece.id === id);
  if (obstacle)
    await changeTable({ kind: 'move-obstacle', id: obstacle.id, outline: nudgedOutline(obstacle.outline, by) });
  const ship = table?.ships.find((piece) => piece.id === id);
  if (!ship) return;
  const miniature = miniatureOf(feed, ship);
  if (miniature) miniature.moveTo(nudgedPose(miniature.pose, by));
  else await changeTable({ kind: 'move-ship', id: ship.id, pose: nudgedPose(ship, by) });
}

let nudging = Promise.resolve();

/** Each nudge waits for the answer to the last, or quick key presses would start from the same place and be lost. */
export function nudgeSelected(feed: Feed | null, by: Nudge): void {
  const { selected } = useUi.getState();
  nudging = nudging.then(() => nudge(feed, selected, by));
}

export const QUARTER_TURN: Nudge = { by: { x: 0, y: 0 }, turn: 90 };

/** On a real table the players fly their ships themselves. */
export const canFly = (feed: Feed | null, { option }: Focus): boolean =>
  option?.forbiddenBy === null && (feed === null || feed.source.kind === 'demo');

export function flyOption(feed: Feed | null, focus: Focus): void {
  const { ship, option } = focus;
  if (!option || !canFly(feed, focus)) return;
  setUi({ pointed: null, pinned: null });
  const miniature = miniatureOf(feed, ship);
  if (miniature)
    miniature.moveTo(
      compose(miniature.pose, { ...toLocal(ship, option.pose), heading: option.pose.heading - ship.heading }),
    );
  else void changeTable({ kind: 'move-ship', id: ship.id, pose: poseOf(option.pose) });
}

export function toggleStress({ id, stressed }: TableShip): void {
  void changeTable({ kind: 'describe-ship', id, stressed: !stressed });
}

/** Adds a piece and selects it. */
export async function addPiece(command: TableCommand): Promise<void> {
  const idBefore = useHost.getState().view?.table.lastId;
  if (!(await changeTable(command))) return;
  const lastId = useHost.getState().view?.table.lastId;
  if (lastId !== idBefore) select(String(lastId));
}

/** After these the table on screen may lack what the camera saw long ago. */
export async function rewind(feed: Feed | null, step: 'undo' | 'redo' | 'clear'): Promise<void> {
  if (step !== 'clear' && travelByHand(feed?.source, step)) return;
  await (step === 'clear' ? changeTable({ kind: 'clear' }) : ask({ name: step }));
  if (feed) lookAgain();
}
