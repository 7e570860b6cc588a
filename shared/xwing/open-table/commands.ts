import * as z from 'zod';
import { BASE_SIZES } from '../../geometry/base';
import { isSameMat, type Mat } from '../../geometry/play-area';
import { area, centroid, contains, type Polygon } from '../../geometry/polygon';
import { normalizeHeading } from '../../geometry/pose';
import { rescaling } from '../../geometry/rescale';
import {
  baseSchema,
  editionSchema,
  matSchema,
  sightedBaseSchema,
  measuredOutlineSchema,
  outlineSchema,
  poseSchema,
} from '../../geometry/schemas';
import { failure, success, type Result } from '../../result';
import { followCamera } from './follow-camera';
import {
  idSchema,
  MOST_PIECES,
  shipTypeIdSchema,
  withObstacle,
  withShip,
  type Dismissal,
  type OpenTable,
  type TableShip,
} from './state';

const sourceSchema = z.string().max(1000);

export const tableCommandSchema = z.discriminatedUnion('kind', [
  /** With another source the table starts afresh; with none, the pieces stay where they are. */
  z.object({ kind: z.literal('look-through'), source: sourceSchema.nullable(), mat: matSchema }),
  z.object({
    kind: z.literal('sight'),
    source: sourceSchema,
    mat: matSchema.optional(),
    ships: z.array(sightedBaseSchema).max(MOST_PIECES).readonly(),
    obstacles: z.array(measuredOutlineSchema).max(MOST_PIECES).readonly(),
  }),
  z.object({ kind: z.literal('set-edition'), edition: editionSchema }),
  z.object({ kind: z.literal('add-ship'), base: baseSchema }),
  z.object({ kind: z.literal('move-ship'), id: idSchema, pose: poseSchema }),
  z.object({
    kind: z.literal('describe-ship'),
    id: idSchema,
    type: shipTypeIdSchema.nullable().optional(),
    size: z.enum(BASE_SIZES).optional(),
    stressed: z.boolean().optional(),
  }),
  /** With a bound, the camera has outlined it where a player pointed. */
  z.object({
    kind: z.literal('add-obstacle'),
    outline: outlineSchema,
    errorMm: measuredOutlineSchema.shape.errorMm.optional(),
  }),
  z.object({ kind: z.literal('move-obstacle'), id: idSchema, outline: outlineSchema }),
  z.object({ kind: z.literal('remove'), id: idSchema }),
  z.object({ kind: z.literal('clear') }),
]);

export type TableCommand = z.infer<typeof tableCommandSchema>;
export type TableRefusal = 'pieceGone' | 'tableFull' | 'outlineTooSmall';
type Outcome = Result<OpenTable, TableRefusal>;

const SMALLEST_OBSTACLE_MM2 = 50;
const BY_HAND = { byHand: true, errorMm: 0 };

function changeShip(table: OpenTable, id: string, change: (ship: TableShip) => Partial<TableShip>): Outcome {
  if (!table.ships.some((ship) => ship.id === id)) return failure('pieceGone');
  return success({
    ...table,
    ships: table.ships.map((ship) => (ship.id === id ? { ...ship, ...change(ship) } : ship)),
  });
}

function moveObstacle(table: OpenTable, id: string, outline: Polygon): Outcome {
  if (!table.obstacles.some((obstacle) => obstacle.id === id)) return failure('pieceGone');
  if (area(outline) < SMALLEST_OBSTACLE_MM2) return failure('outlineTooSmall');
  const obstacles = table.obstacles.map((obstacle) =>
    obstacle.id === id ? { ...obstacle, ...BY_HAND, outline, misses: 0 } : obstacle,
  );
  return success({ ...table, obstacles });
}

/** An outline drawn round an obstacle that is already there corrects it. */
function addObstacle(table: OpenTable, outline: Polygon, errorMm = 0): Outcome {
  const redrawn = table.obstacles.find((obstacle) => contains(outline, centroid(obstacle.outline)));
  if (redrawn) return moveObstacle(table, redrawn.id, outline);
  if (area(outline) < SMALLEST_OBSTACLE_MM2) return failure('outlineTooSmall');
  return table.obstacles.length < MOST_PIECES
    ? success(withObstacle(table, { ...BY_HAND, errorMm, outline, seen: null }))
    : failure('tableFull');
}

function remove(table: OpenTable, id: string): Outcome {
  const ship = table.ships.find((piece) => piece.id === id);
  const obstacle = table.obstacles.find((piece) => piece.id === id);
  if (!ship && !obstacle) return failure('pieceGone');
  const dismissals: Dismissal[] = [...table.dismissals];
  if (ship?.seen && ship.misses === 0) dismissals.push({ kind: 'ship', x: ship.seen.x, y: ship.seen.y, misses: 0 });
  if (obstacle?.seen) dismissals.push({ kind: 'obstacle', ...centroid(obstacle.seen), misses: 0 });
  return success({
    ...table,
    ships: table.ships.filter((piece) => piece !== ship),
    obstacles: table.obstacles.filter((piece) => piece !== obstacle),
    dismissals,
  });
}

const cleared = (table: OpenTable): OpenTable => ({ ...table, ships: [], obstacles: [], dismissals: [] });

function onMat(table: OpenTable, mat: Mat): OpenTable {
  if (isSameMat(mat, table.mat)) return table;
  const { place, outline } = rescaling(table.mat, mat);
  return {
    ...table,
    mat,
    ships: table.ships.map((ship) => ({ ...place(ship), seen: ship.seen && place(ship.seen) })),
    obstacles: table.obstacles.map((each) => ({
      ...each,
      outline: outline(each.outline),
      seen: each.seen && outline(each.seen),
    })),
    dismissals: table.dismissals.map(place),
  };
}

export function applyCommand(table: OpenTable, command: TableCommand): Outcome {
  switch (command.kind) {
    case 'look-through': {
      const { source, mat } = command;
      return success({ ...(source === null || source === table.source ? table : cleared(table)), source, mat });
    }
    case 'sight':
      // A picture from the camera before this one may still have been on its way.
      return success(
        command.source === table.source ? followCamera(onMat(table, command.mat ?? table.mat), command) : table,
      );
    case 'set-edition':
      return success({ ...table, edition: command.edition });
    case 'add-ship':
      if (table.ships.length >= MOST_PIECES) return failure('tableFull');
      return success(withShip(table, { ...command.base, ...BY_HAND, errorDeg: 0, seen: null }));
    case 'move-ship': {
      const pose = { ...command.pose, heading: normalizeHeading(command.pose.heading) };
      return changeShip(table, command.id, () => ({ ...pose, ...BY_HAND, errorDeg: 0, misses: 0 }));
    }
    case 'describe-ship':
      return changeShip(table, command.id, (ship) => ({
        type: command.type === undefined ? ship.type : command.type,
        size: command.size ?? ship.size,
        stressed: command.stressed ?? ship.stressed,
      }));
    case 'add-obstacle':
      return addObstacle(table, command.outline, command.errorMm);
    case 'move-obstacle':
      return moveObstacle(table, command.id, command.outline);
    case 'remove':
      return remove(table, command.id);
    case 'clear':
      return success(cleared(table));
  }
}
