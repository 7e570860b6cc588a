import { MAT_EDGES } from '../../../shared/geometry/play-area';
import type { Point } from '../../../shared/geometry/point';
import { contains, type Polygon } from '../../../shared/geometry/polygon';
import { ORIGIN } from '../../../shared/geometry/pose';
import type { OpenGame } from '../../../shared/protocol/messages';
import { Random } from '../../../shared/random';
import { INWARDS, rockOutline } from '../../../shared/xwing/game/placement';
import { isOpen } from '../../../shared/xwing/game/prompt';
import { isFlying } from '../../../shared/xwing/game/state';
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
} from '../../table/gestures';
import { ghostAt } from '../../table/layers/ghosts';
import { obstacleHandle, shipHandle, type TurnHandle } from '../../table/layers/pieces';
import type { Projection } from '../../table/projection';
import { byHand, choose, correct } from '../commands';
import { shipOf, type GameContext } from '../context';
import { groupKey } from '../moves';
import { chooseMove } from '../prompts/MovePicker';
import { setGameUi, useGameUi, type Preview } from '../ui-state';
import { deploymentZone } from './draw-zones';

export function turnHandleOf(game: OpenGame, selected: string | null, projection: Projection): TurnHandle | null {
  const ship = shipOf(game, selected);
  if (ship) return isFlying(ship) ? shipHandle(projection, ship) : null;
  const obstacle = game.obstacles.find(({ id }) => id === selected);
  return obstacle ? obstacleHandle(projection, obstacle.outline) : null;
}

/** How a ship or obstacle looks after a nudge, and the correction that makes it so. */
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

function placeObstacle(game: OpenGame, touch: Touch): Gesture {
  const { obstacleKind: kind, addingObstacle } = useGameUi.getState();
  const commit = (outline: Polygon): Promise<boolean> => {
    setGameUi({ addingObstacle: false });
    const obstacle = { outline, errorMm: 0 };
    return addingObstacle
      ? correct({ tool: 'obstacle', id: null, obstacle: { ...obstacle, kind } })
      : choose(kind, { obstacle });
  };
  return traceObstacle(
    touch,
    { preview: (outline) => setGameUi({ preview: { outline } }), commit },
    rockOutline(new Random(game.revision), ORIGIN),
  );
}

export interface Target {
  readonly cursor: string;
  /** The option that it stands for. */
  readonly pointed?: string;
  readonly press: () => Gesture;
}

/** What a press at this point would do. A piece must be selected before it can be dragged, so that none moves by accident. */
export function targetAt({ game, moves, feed }: GameContext, touch: Touch): Target {
  const ui = useGameUi.getState();
  const { prompt } = game;
  const click = (act: () => unknown, pointed?: string): Target => ({
    cursor: 'pointer',
    pointed,
    press: () => pan(touch, () => void act()),
  });
  if (ui.addingObstacle) return { cursor: 'crosshair', press: () => placeObstacle(game, touch) };
  const handle = turnHandleOf(game, ui.selected, touch.projection);
  if (handle && isOnKnob(touch, handle))
    return { cursor: 'grab', press: () => movePiece(game, ui.selected, touch, handle.pivot) };

  const ship = shipAt(touch, game.ships.filter(isFlying));
  const aimed = prompt?.options.find(
    (option) =>
      option.target !== undefined &&
      option.target === ship?.id &&
      isOpen(option) &&
      (prompt.kind !== 'action' || groupKey(option) === ui.group),
  );
  if (aimed && ui.selected !== ship?.id) return click(() => choose(aimed.id), aimed.id);
  const showsGhosts = moves?.measured && !(feed && prompt?.kind === 'maneuver');
  const ghost = !ship && showsGhosts ? ghostAt(touch, moves.all, moves.ship.size) : undefined;
  if (ghost && moves) return click(() => chooseMove(game, moves, ghost), ghost.id);
  const piece = ship ?? pieceAt(touch, [...game.devices, ...game.obstacles]);
  if (piece?.id === ui.selected && !('card' in piece))
    return { cursor: 'move', press: () => movePiece(game, piece.id, touch, null) };
  if (piece) return click(() => setGameUi({ selected: piece.id }));
  if (ui.selected !== null) return { ...click(() => setGameUi({ selected: null })), cursor: 'default' };

  if (prompt?.kind === 'obstacle') return { cursor: 'crosshair', press: () => placeObstacle(game, touch) };
  const edge =
    prompt?.kind === 'edge' &&
    MAT_EDGES.find((each) => contains(deploymentZone(each, game.mat), touch.projection.toTable(touch.at)));
  if (edge) return click(() => choose(edge), edge);
  const deploying = prompt?.kind === 'deploy' && shipOf(game, ui.deploying ?? prompt.ship);
  if (!deploying) return { cursor: 'default', press: () => pan(touch) };
  return {
    cursor: 'crosshair',
    press: () =>
      aimShip(touch, INWARDS[game.edges[deploying.seat]], {
        preview: (pose) => setGameUi({ preview: { base: { ...pose, size: deploying.size } } }),
        commit: (pose) => choose(deploying.id, { pose: byHand(pose) }),
      }),
  };
}
