import type { Broadcast } from '../../../shared/protocol/games';
import type { Names } from '../../../shared/xwing/engine/text/names';

/** What each part of the stream is given. */
export interface SourceProps {
  readonly game: NonNullable<Broadcast['game']>;
  readonly names: Names;
}
