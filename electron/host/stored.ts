import { join } from 'node:path';
import * as z from 'zod';
import { obstacleLibrarySchema, type ObstacleLibrary } from '../../shared/obstacle-library';
import { DEFAULT_SETTINGS, settingsSchema, type Settings } from '../../shared/protocol/settings';
import { EMPTY_TABLE, openTableSchema, type OpenTable } from '../../shared/xwing/open-table/state';
import type { GameFiles } from '../store/game-files';
import { StoredFile } from '../store/stored-file';
import { cataloguesOf } from './card-data';
import { CardRoom } from './card-room';
import { GameArchive } from './game-archive';
import { GameRoom } from './game-room';
import { Library } from './library';

const spectatorSchema = z.object({
  key: z
    .string()
    .regex(/^[0-9a-f]{32}$/)
    .nullable(),
});

/** All that a data folder holds. */
export interface Stored {
  readonly settings: StoredFile<Settings>;
  readonly table: StoredFile<OpenTable>;
  readonly obstacles: StoredFile<ObstacleLibrary>;
  readonly spectator: StoredFile<z.infer<typeof spectatorSchema>>;
  readonly library: Library;
  readonly room: GameRoom;
  readonly cardRoom: CardRoom;
  readonly archive: GameArchive;
}

export function openStored(folder: string, games: GameFiles, onChange: () => void): Stored {
  const file = <Value extends object>(name: string, schema: z.ZodType<Value>, initial: Value): StoredFile<Value> =>
    new StoredFile(join(folder, name), { version: 1, schema, initial });
  const library = new Library(folder, onChange);
  const room = new GameRoom(folder, games, cataloguesOf(library.shelf.cards));
  const cardRoom = new CardRoom(folder, games, onChange);
  return {
    settings: file('settings.json', settingsSchema, DEFAULT_SETTINGS),
    table: file<OpenTable>('table.json', openTableSchema, EMPTY_TABLE),
    obstacles: file<ObstacleLibrary>('obstacles.json', obstacleLibrarySchema, { shapes: [] }),
    spectator: file('spectator.json', spectatorSchema, { key: null }),
    library,
    room,
    cardRoom,
    archive: new GameArchive(folder, games, room, cardRoom, onChange),
  };
}
