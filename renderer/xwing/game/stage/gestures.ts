import type { MeasuredOutline } from '../../../../shared/geometry/doubt';
import { markerOutline } from '../../../../shared/geometry/pieces';
import { MAT_EDGES } from '../../../../shared/geometry/play-area';
import type { Point } from '../../../../shared/geometry/point';
import { contains, type Polygon } from '../../../../shared/geometry/polygon';
import { ORIGIN, place, type Pose } from '../../../../shared/geometry/pose';
import type { OpenGame } from '../../../../shared/protocol/messages';
import { Random } from '../../../../shared/random';
import { isOpen } from '../../../../shared/xwing/engine/core/prompt';
import { isOnTable, looseMarkers } from '../../../../shared/xwing/engine/core/state';
import { INWARDS, obstacleNear, rockOutline } from '../../../../shared/xwing/engine/setup/placement';
import {
  aimShip,
  dragPiece,
  isOnKnob,
  nudgedOutline,
  nudgedPose,
  pan,
  pieceAt,
  shipAt,
  traceObstacle,
  type Gesture,
  type Nudge,
  type Touch,
} from '../../../table/gestures';
import { ghostAt } from '../../../table/layers/ghosts';
import { obstacleHandle, shipHandle, type TurnHandle } from '../../../table/layers/pieces';
import type { Projection } from '../../../table/projection';
import { notify } from '../../../ui/notices';
import { byHand, choose, chooseTo, correct, tapDamage } from '../commands';
import { shipOf, type GameContext } from '../context';
import { groupKey } from '../moves';
import { chooseMove } from '../prompts/MovePicker';
import { GAME_TEXT } from '../text';
import { setGameUi, useGameUi, type Preview } from '../ui-state';
import { deploymentZone, intoZone } from './draw-zones';

export function turnHandleOf(game: OpenGame, selected: string | null, projection: Projection): TurnHandle | null {
  const ship = shipOf(game, selected);
  if (ship) return isOnTable(ship) ? shipHandle(projection, ship) : null;
  const piece = [...game.obstacles, ...looseMarkers(game)].find(({ id }) => id === selected);
  return piece ? obstacleHandle(projection, piece.outline) : null;
}

/** How a ship, obstacle or marker looks after a nudge, and the correction that makes it so. */
export function nudged(
  game: OpenGame,
  id: string | null,
  nudge: Nudge,
): { preview: Preview; commit: () => Promise<boolean> } | undefined {
  const ship = shipOf(game, id);
  if (ship) {
    const pose = byHand(nudgedPose(ship, nudge));
    return {
      preview: { base: { ...pose, size: ship.size } },
      commit: () => correct({ tool: 'position', ship: ship.id, pose }),
    };
  }
  const marker = game.markers.find((each) => each.id === id);
  if (marker) {
    const outline = nudgedOutline(marker.outline, nudge);
    return {
      preview: { outline },
      commit: () => correct({ tool: 'marker', marker: { ...marker, outline, errorMm: 0 } }),
    };
  }
  const obstacle = game.obstacles.find((each) => each.id === id);
  if (!obstacle) return undefined;
  const outline = nudgedOutline(obstacle.outline, nudge);
  return { preview: { outline }, commit: () => correct({ tool: 'obstacle', id, obstacle: { ...obstacle, outline } }) };
}

const movePiece = (game: OpenGame, id: string | null, touch: Touch, pivot: Point | null): Gesture =>
  dragPiece(touch, pivot, {
    preview: (nudge) => setGameUi({ preview: nudged(game, id, nudge)?.preview ?? null }),
    commit: (nudge) => nudged(game, id, nudge)?.commit(),
  });

function placeObstacle({ game, outliner }: GameContext, touch: Touch): Gesture {
  const { obstacleKind: kind, adding } = useGameUi.getState();
  const put = (obstacle: MeasuredOutline): Promise<boolean> => {
    setGameUi({ adding: null });
    // One that the camera has outlined lies there, whatever the rules say.
    return adding
      ? correct({ tool: 'obstacle', id: null, obstacle: { ...obstacle, kind } })
      : choose(kind, { obstacle, anyway: obstacle.errorMm > 0 });
  };
  const putRock = (at: Point): Promise<boolean> => {
    const rock = rockOutline(new Random(game.revision), ORIGIN);
    const outline = adding ? place({ ...at, heading: 0 }, rock) : obstacleNear({ ...game, setup: game }, at, rock);
    return put({ outline, errorMm: 0 });
  };
  return traceObstacle(touch, {
    preview: (outline) => setGameUi({ preview: { outline } }),
    commit: (outline) => put({ outline, errorMm: 0 }),
    onTap: outliner?.(put) ?? putRock,
  });
}

export interface Target {
  readonly cursor: string;
  /** The option that it stands for. */
  readonly pointed?: string;
  /** Each tap of a quick series counts. */
  readonly repeats?: true;
  readonly press: () => Gesture;
}

function placingMarker({ prompt }: OpenGame, touch: Touch): Target {
  const { adding: kind } = useGameUi.getState();
  const outlineAt = (pose: Pose): Polygon => (!kind && prompt?.shape ? place(pose, prompt.shape) : markerOutline(pose));
  const commit = (pose: Pose): Promise<boolean> => {
    setGameUi({ adding: null });
    if (kind === null || kind === 'obstacle')
      return chooseTo({ kind: 'place', piece: 'marker' }, { pose: byHand(pose) });
    return correct({
      tool: 'marker',
      marker: { id: null, kind, outline: markerOutline(pose), errorMm: 0, owner: null, carrier: null },
    });
  };
  return {
    cursor: 'crosshair',
    press: () => aimShip(touch, 0, { preview: (pose) => setGameUi({ preview: { outline: outlineAt(pose) } }), commit }),
  };
}

/** What a press at this point would do. A piece must be selected before it can be dragged, so that none moves by accident. */
export function targetAt(context: GameContext, touch: Touch): Target {
  const { game, moves, byCamera, ownSeat } = context;
  const ui = useGameUi.getState();
  const { prompt } = game;
  const click = (act: () => unknown, pointed?: string): Target => ({
    cursor: 'pointer',
    pointed,
    press: () => pan(touch, () => void act()),
  });
  if (ui.adding === 'obstacle') return { cursor: 'crosshair', press: () => placeObstacle(context, touch) };
  // A cache may be jettisoned onto anything, so while one is asked for, nothing else takes the click.
  if (
    ui.adding ||
    (prompt?.kind === 'marker' && prompt.options.length > 0 && ui.selected === null && game.phase !== 'setup')
  )
    return placingMarker(game, touch);
  const handle = turnHandleOf(game, ui.selected, touch.projection);
  if (handle && isOnKnob(touch, handle))
    return { cursor: 'grab', press: () => movePiece(game, ui.selected, touch, handle.pivot) };

  const ship = shipAt(touch, game.ships.filter(isOnTable));
  // A card may bring a ship in right on an obstacle.
  const arrives = prompt?.options.some(({ placing }) => placing?.only) ?? false;
  const thing = arrives ? undefined : pieceAt(touch, [...game.devices, ...looseMarkers(game), ...game.obstacles]);
  const landing = prompt?.options.find(({ lands = [] }) =>
    lands.some((outline) => contains(outline, touch.projection.toTable(touch.at))),
  );
  if (landing) return click(() => choose(landing.id), landing.id);
  if (ship && prompt?.kind === 'engage' && ui.selected !== ship.id)
    return { ...click(() => tapDamage(ship.id, 1, true)), repeats: true };
  const aimed = prompt?.options.find(
    (option) =>
      option.target !== undefined &&
      option.target === (ship ?? thing)?.id &&
      isOpen(option) &&
      (prompt.kind !== 'action' || groupKey(option) === ui.group),
  );
  if (aimed && ui.selected !== aimed.target) return click(() => choose(aimed.id), aimed.id);
  const showsGhosts = moves?.measured && !(byCamera && prompt?.kind === 'maneuver');
  const ghost = !ship && showsGhosts ? ghostAt(touch, moves.all, moves.ship.size) : undefined;
  if (ghost && moves) return click(() => chooseMove(game, moves, ghost), ghost.id);
  // A phone's table is too small to move pieces on.
  const piece = ownSeat === null ? (ship ?? thing) : undefined;
  if (piece?.id === ui.selected && !('card' in piece))
    return { cursor: 'move', press: () => movePiece(game, piece.id, touch, null) };
  if (piece) return click(() => setGameUi({ selected: piece.id }));
  if (ui.selected !== null) return { ...click(() => setGameUi({ selected: null })), cursor: 'default' };

  if (prompt?.options.length === 0) return { cursor: 'default', press: () => pan(touch) };
  if (prompt?.kind === 'marker') return placingMarker(game, touch);
  if (prompt?.kind === 'obstacle') return { cursor: 'crosshair', press: () => placeObstacle(context, touch) };
  const tapped =
    prompt?.kind === 'edge' &&
    MAT_EDGES.find((each) => contains(deploymentZone(each, game.mat), touch.projection.toTable(touch.at)));
  if (tapped) return click(() => choose(tapped), tapped);
  if (prompt?.kind === 'edge')
    return { ...click(() => notify((language) => GAME_TEXT[language].notAnEdge)), cursor: 'default' };
  const deploying = prompt?.kind === 'deploy' && shipOf(game, ui.deploying ?? prompt.ship);
  if (!deploying) return { cursor: 'default', press: () => pan(touch) };
  const edge = game.edges[deploying.seat];
  const isMeant = ownSeat !== null || contains(deploymentZone(edge, game.mat), touch.projection.toTable(touch.at));
  const isFitted = isMeant && !prompt.options.some(({ id, placing }) => id === deploying.id && placing);
  const placed = (pose: Pose): Pose => (isFitted ? intoZone({ ...pose, size: deploying.size }, edge, game.mat) : pose);
  return {
    cursor: 'crosshair',
    press: () =>
      aimShip(touch, INWARDS[edge], {
        preview: (pose) => setGameUi({ preview: { base: { ...placed(pose), size: deploying.size } } }),
        commit: (pose) => choose(deploying.id, { pose: byHand(placed(pose)) }),
      }),
  };
}
