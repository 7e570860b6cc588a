import type { Chronicle } from '../../shared/journal/journal';
import { sum } from '../../shared/numbers';
import { PICTURE_BYTES } from '../../shared/protocol/games';
import type { GameEvent } from '../../shared/xwing/engine/core/events';
import { changesTable } from '../../shared/xwing/replay/steps';

/** The serial number of the last move, if it has no picture and there is room for one. */
export function pictureDue({ timeline, annotations }: Chronicle<unknown, unknown, GameEvent>): number | null {
  const move = timeline.moments.findLast(({ entry }) => entry.origin !== 'upkeep' && entry.events.some(changesTable));
  const pictures = annotations.filter((each) => 'picture' in each);
  const room = PICTURE_BYTES.aGame - sum(pictures.map(({ bytes }) => bytes));
  return move && room >= PICTURE_BYTES.each && !pictures.some(({ at }) => at === move.serial) ? move.serial : null;
}
