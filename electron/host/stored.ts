import type { ObstacleLibrary } from '../../shared/obstacle-library';
import type { Settings } from '../../shared/protocol/settings';
import type { GameFiles } from '../store/game-files';
import { OBSTACLES, openSingle, SETTINGS, SPECTATOR } from '../store/single-files';
import type { StoredFile } from '../store/stored-file';
import { cataloguesOf } from './card-data';
import { CardRoom } from './card-room';
import { GameArchive } from './game-archive';
import { GameRoom } from './game-room';
import { Library, type Changes, type Fetch } from './library';
import { TableRoom } from './table-room';

/** All that a data folder holds. */
export interface Stored {
  readonly settings: StoredFile<Settings>;
  readonly table: TableRoom;
  readonly obstacles: StoredFile<ObstacleLibrary>;
  readonly spectator: StoredFile<{ key: string | null }>;
  readonly library: Library;
  readonly room: GameRoom;
  readonly cardRoom: CardRoom;
  readonly archive: GameArchive;
}

export function openStored(folder: string, games: GameFiles, changes: Changes, download: Fetch): Stored {
  const library = new Library(folder, changes, download);
  const room = new GameRoom(folder, games, cataloguesOf(library.shelf.cards));
  const cardRoom = new CardRoom(folder, games, changes);
  return {
    settings: openSingle(folder, SETTINGS),
    table: new TableRoom(folder),
    obstacles: openSingle(folder, OBSTACLES),
    spectator: openSingle(folder, SPECTATOR),
    library,
    room,
    cardRoom,
    archive: new GameArchive(folder, games, room, cardRoom, changes.stored),
  };
}
