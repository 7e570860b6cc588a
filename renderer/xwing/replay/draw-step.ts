import { square } from '../../../shared/geometry/base';
import { sidesOf } from '../../../shared/geometry/play-area';
import { segmentLength, shortestLine } from '../../../shared/geometry/polygon';
import { isFlying, isOnTable, looseMarkers } from '../../../shared/xwing/engine/core/state';
import type { LiveGame } from '../../../shared/xwing/replay/broadcast';
import { poseInFlight, trackOf, type Flight } from '../../../shared/xwing/replay/flight';
import { movesFrom, shotsFrom } from '../../../shared/xwing/replay/outlook';
import type { Backdrop, Scene } from '../../../shared/xwing/replay/scene';
import type { Step } from '../../../shared/xwing/replay/steps';
import { distinctGhosts, drawGhost, drawGhostLabel, labelPriority } from '../../table/layers/ghosts';
import { drawMat } from '../../table/layers/mat';
import { drawBase, SHIP_PLANE } from '../../table/layers/pieces';
import { drawRangeBands } from '../../table/layers/reach';
import { drawOfferedShot, drawShot } from '../../table/layers/shots';
import type { Painter } from '../../table/painter';
import { COLOURS, SEAT_COLOURS } from '../../table/palette';
import { drawMarker } from '../game/stage/draw-markers';
import { drawArcs, drawPieces, drawSceneShip, drawShipTags } from '../game/stage/draw-scene';

export interface Frame {
  readonly step: Step;
  /** Shown while the ships fly, so that a wreck does not vanish before it has arrived. */
  readonly before?: Scene;
  readonly progress: number;
  readonly backdrop: Backdrop;
  readonly picture?: CanvasImageSource;
  /** Leaves the mat out, for laying over another picture. */
  readonly clear?: boolean;
  readonly paths?: readonly Flight[];
  readonly arcs?: boolean;
  readonly ranges?: boolean;
  readonly moves?: boolean;
  /** Of a game that is being played. */
  readonly objectives?: LiveGame['objectives'];
  readonly shots?: LiveGame['shots'];
  /** Its overlays are shown instead of the active ship's, with its shots, and only its path. */
  readonly selected?: string | null;
}

/** The step's flights follow one another. */
function sceneAt({ step, before = step.scene, progress }: Frame): Scene {
  if (progress >= 1) return step.scene;
  const reached = progress * step.flights.length;
  const ships = before.ships.map((ship) => {
    const own = step.flights.filter((flight) => flight.ship === ship.id);
    const flight = own.findLast((each) => step.flights.indexOf(each) <= reached) ?? own.at(0);
    return flight ? { ...ship, ...poseInFlight(flight, reached - step.flights.indexOf(flight)) } : ship;
  });
  return { ...before, ships };
}

/** A whole game's paths are drawn at every seek, and a template has far more points than the eye needs. */
const PATH_POINTS = 6;

export function drawFrame(painter: Painter, frame: Frame): void {
  const { step, progress, picture, selected = null } = frame;
  const scene = sceneAt(frame);
  const real = picture !== undefined;
  const shipOf = (id: string | null | undefined): Scene['ships'][number] | undefined =>
    scene.ships.find((ship) => ship.id === id);
  const inkOf = ({ ship }: Flight): { colour: string; z: number } => ({
    colour: SEAT_COLOURS[shipOf(ship)?.seat ?? 0],
    z: SHIP_PLANE,
  });

  const [width, height] = sidesOf(scene.mat);
  if (picture) painter.image(picture, { x: 0, y: height }, { x: width, y: 0 });
  drawMat(painter, scene.mat, !real && !frame.clear);
  const focus = shipOf(selected ?? step.active);
  if (focus && isFlying(focus)) {
    if (frame.ranges) drawRangeBands(painter, focus);
    if (frame.arcs) drawArcs(painter, scene.edition, focus);
  }
  const reach = frame.ranges ? frame.backdrop.reach : undefined;
  for (const marker of looseMarkers(scene)) {
    const objective = frame.objectives?.find((each) => each.marker === marker.id);
    drawMarker(painter, marker, objective ?? { seats: marker.owner === null ? [] : [marker.owner], reach });
  }
  drawPieces(painter, scene, { real });
  for (const { id, seat } of scene.ships) {
    const own = (frame.paths ?? []).filter(({ ship }) => ship === id && (selected ?? id) === id);
    const ink = { colour: SEAT_COLOURS[seat], width: 1.4, opacity: 0.6, z: SHIP_PLANE };
    if (own.length > 0)
      painter.line(
        own.flatMap((flight) => trackOf(flight, PATH_POINTS)),
        ink,
      );
  }
  for (const flight of step.flights) {
    drawBase(
      painter,
      { ...flight.from, size: shipOf(flight.ship)?.size ?? 'small' },
      { ...inkOf(flight), width: 1, dash: [3, 3], opacity: 0.55 },
    );
    if (flight.template) painter.polygon(flight.template, { ...inkOf(flight), width: 1, fill: 0.2, opacity: 0.8 });
  }
  const landed = progress >= 1 && focus && isFlying(focus) ? focus : undefined;
  const ghosts = landed && frame.moves ? distinctGhosts(movesFrom(scene, landed)) : [];
  const size = landed?.size ?? 'small';
  for (const ghost of ghosts) drawGhost(painter, ghost, size, 'plain');
  for (const ship of scene.ships.filter(isOnTable)) drawSceneShip(painter, ship, { real, standsOut: ship === focus });

  const [attacker, defender] = [shipOf(step.attack?.attacker), shipOf(step.attack?.defender)];
  const lost = step.events.flatMap((event) => (event.kind === 'status-changed' ? (shipOf(event.ship) ?? []) : []));
  for (const wreck of lost.filter(({ status }) => status === 'destroyed' || status === 'fled')) {
    drawBase(painter, wreck, { colour: COLOURS.device, width: 2, dash: [4, 4], fill: 0.25 });
    const words = [{ symbol: 'c' }, String(wreck.facts.number)];
    painter.badge(painter.projection.toStage(wreck, SHIP_PLANE), { words, colour: COLOURS.device, size: 11 });
  }
  drawShipTags(painter, scene, real);
  if (landed && frame.arcs && selected !== null) for (const shot of shotsFrom(scene, landed)) drawShot(painter, shot);
  for (const ghost of ghosts.toSorted((a, b) => labelPriority(b) - labelPriority(a)))
    drawGhostLabel(painter, ghost, size, false);
  for (const shot of (landed && frame.shots) ?? []) drawOfferedShot(painter, shot);
  if (!step.attack || !attacker || !defender || progress < 1) return;
  const { range, obstructed } = step.attack;
  const line = shortestLine(square(attacker), square(defender));
  drawShot(painter, {
    measured: { line, range, obstructed, distance: segmentLength(line) },
    inArc: true,
    range,
    obstructed,
  });
}
