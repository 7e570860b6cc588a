import * as z from 'zod';
import { MAT_MM } from '../../geometry/play-area';
import {
  baseSchema,
  editionSchema,
  matSchema,
  sightedBaseSchema,
  measuredOutlineSchema,
  outlineSchema,
  pointSchema,
} from '../../geometry/schemas';

export const MOST_PIECES = 64;

export const idSchema = z.string().max(20);

/** The XWS id of a ship type. */
export const shipTypeIdSchema = z.string().max(100);

const followed = {
  id: idSchema,
  /** The player's placement stands until the camera sees the piece move. */
  byHand: z.boolean(),
  /** How many pictures in a row have lacked it. */
  misses: z.int().min(0),
};

const shipSchema = sightedBaseSchema.extend({
  ...followed,
  /** What the players call it; a number is given out again once its ship is gone. */
  number: z.int().min(1),
  type: shipTypeIdSchema.nullable(),
  stressed: z.boolean(),
  /** Where the camera last saw it, which a correction by hand leaves as it was. */
  seen: baseSchema.nullable(),
});

const obstacleSchema = measuredOutlineSchema.extend({ ...followed, seen: outlineSchema.nullable() });

/** A place where the player removed what the camera keeps seeing. */
const dismissalSchema = pointSchema.extend({ kind: z.enum(['ship', 'obstacle']), misses: z.int().min(0) });

/** A table with no game on it: pieces to measure between, as the camera sees them and the players correct them. */
export const openTableSchema = z.object({
  edition: editionSchema,
  mat: matSchema,
  /** Which camera or file the pieces were seen through. */
  source: z.string().nullable(),
  ships: z.array(shipSchema).readonly(),
  obstacles: z.array(obstacleSchema).readonly(),
  dismissals: z.array(dismissalSchema).readonly(),
  lastId: z.int().min(0),
});

export type OpenTable = Readonly<z.infer<typeof openTableSchema>>;
export type TableShip = OpenTable['ships'][number];
export type TableObstacle = OpenTable['obstacles'][number];
export type Dismissal = OpenTable['dismissals'][number];

export const EMPTY_TABLE: OpenTable = {
  edition: 'first',
  mat: MAT_MM,
  source: null,
  ships: [],
  obstacles: [],
  dismissals: [],
  lastId: 0,
};

type NewShip = Pick<TableShip, 'x' | 'y' | 'heading' | 'size' | 'errorMm' | 'errorDeg' | 'insert' | 'byHand' | 'seen'>;

export function withShip(table: OpenTable, ship: NewShip): OpenTable {
  const isTaken = (number: number): boolean => table.ships.some((other) => other.number === number);
  let number = ship.insert !== undefined && !isTaken(ship.insert) ? ship.insert : 1;
  while (isTaken(number)) number++;
  const added = { ...ship, id: String(table.lastId + 1), number, type: null, stressed: false, misses: 0 };
  return { ...table, ships: [...table.ships, added], lastId: table.lastId + 1 };
}

export function withObstacle(table: OpenTable, obstacle: Omit<TableObstacle, 'id' | 'misses'>): OpenTable {
  const added = { ...obstacle, id: String(table.lastId + 1), misses: 0 };
  return { ...table, obstacles: [...table.obstacles, added], lastId: table.lastId + 1 };
}
