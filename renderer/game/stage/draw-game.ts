import { halfEdge, square, type Base } from '../../../shared/geometry/base';
import { CARDBOARD_MM } from '../../../shared/geometry/pieces';
import { matOutline } from '../../../shared/geometry/play-area';
import { place } from '../../../shared/geometry/pose';
import { centroid, segmentLength, shortestLine, type Polygon } from '../../../shared/geometry/polygon';
import type { OpenGame } from '../../../shared/protocol/messages';
import { isFlying, isOnTable, tokensOf } from '../../../shared/xwing/game/state';
import type { ShipView } from '../../../shared/xwing/game/view';
import { TOKENS, type ObstacleKind } from '../../../shared/xwing/game/vocabulary';
import { arcsOf } from '../../../shared/xwing/game/weapons';
import { drawGhost, drawGhostLabel, labelPriority } from '../../table/layers/ghosts';
import { drawMat } from '../../table/layers/mat';
import { drawBase, drawShipTag, drawTurnHandle, SHIP_PLANE } from '../../table/layers/pieces';
import { drawArc, drawRangeBands } from '../../table/layers/reach';
import { drawShot } from '../../table/layers/shots';
import type { Painter } from '../../table/painter';
import { COLOURS, SEAT_COLOURS, SEAT_SHAPES } from '../../table/palette';
import { shipOf, type GameContext } from '../context';
import { CACHE_SYMBOL, TOKEN_SYMBOLS } from '../symbols';
import type { GameUi } from '../ui-state';
import { drawMarkers } from './draw-markers';
import { drawZones } from './draw-zones';
import { turnHandleOf } from './gestures';

function drawArcs(painter: Painter, game: OpenGame, ship: ShipView, from: Base = ship): void {
  for (const arc of arcsOf(ship, ship.facts.arcs))
    drawArc(painter, from, arc, game.edition, arc !== 'all' && arc !== 'bullseye');
}

const ARROWHEAD = [
  [0, 0.75],
  [0.55, -0.6],
  [0, -0.25],
  [-0.55, -0.6],
];

const arrowhead = (base: Base): Polygon =>
  place(
    base,
    ARROWHEAD.map(([x, y]) => ({ x: x * halfEdge(base.size), y: y * halfEdge(base.size) })),
  );

const OBSTACLE_DASHES: Record<ObstacleKind, number[]> = { asteroid: [], debris: [3, 3], gas: [9, 4], cargo: [1, 3] };

function drawPieces(painter: Painter, { game, feed }: GameContext, lit: readonly (string | null | undefined)[]): void {
  const numbered = (feed !== null && game.phase === 'setup') || game.prompt?.kind === 'pick';
  for (const [place, { id, outline, kind }] of game.obstacles.entries()) {
    const strong = lit.includes(id);
    const look = { colour: COLOURS[kind], dash: OBSTACLE_DASHES[kind] };
    painter.polygon(outline, {
      ...look,
      width: strong ? 3 : 1.5,
      fill: strong ? 0.45 : feed ? 0.1 : 0.22,
      halo: true,
      z: CARDBOARD_MM,
    });
    if (numbered)
      painter.badge(painter.projection.toStage(centroid(outline), CARDBOARD_MM), {
        words: [String(place + 1)],
        colour: look.colour,
        size: 11,
      });
  }
  for (const { id, outline, fuses } of game.devices) {
    painter.polygon(outline, {
      colour: COLOURS.device,
      width: lit.includes(id) ? 3 : 1.5,
      fill: 0.25,
      halo: true,
      z: CARDBOARD_MM,
    });
    painter.badge(painter.projection.toStage(centroid(outline), CARDBOARD_MM), {
      words: [{ symbol: 'B' }, ...(fuses > 0 ? [`+${fuses}`] : [])],
      colour: COLOURS.device,
      size: 10,
    });
  }
}

/** Where each ship belongs that is not there, and a line from where it is. */
function drawFlags(painter: Painter, game: OpenGame): void {
  const ink = { colour: COLOURS.misplaced, width: 2.5, dash: [6, 4], halo: true };
  for (const ship of game.ships) {
    const seen = game.camera?.misplaced.find((flag) => flag.ship === ship.id)?.seen;
    const [is, belongs] = seen ? [seen, ship.belongs ?? ship] : [ship, ship.belongs];
    if (!belongs) continue;
    drawBase(painter, { ...belongs, size: ship.size }, { ...ink, fill: 0.2 });
    painter.line([is, belongs], { ...ink, width: 1.5, z: SHIP_PLANE });
  }
  for (const { piece } of game.camera?.rejected ?? [])
    painter.polygon('outline' in piece ? piece.outline : square(piece), { ...ink, colour: COLOURS.device, fill: 0.25 });
}

function drawShots(painter: Painter, game: OpenGame, { pointed }: GameUi): void {
  const options = game.prompt?.options ?? [];
  const chosen = options.filter(({ id, shot }) => id === pointed && shot);
  const drawn = new Set<string | undefined>();
  for (const { shot, target, doubtful } of chosen.length > 0 ? chosen : options) {
    if (!shot || drawn.has(target)) continue;
    drawn.add(target);
    const measured = {
      ...shot,
      distance: segmentLength(shot.line),
    };
    drawShot(painter, { measured, inArc: doubtful ? null : true, range: shot.range, obstructed: shot.obstructed });
  }
  const question = game.prompt?.question;
  const [from, to] = (question ? [question.ship, question.other] : [game.attack?.attacker, game.attack?.defender]).map(
    (id) => shipOf(game, id),
  );
  if (from && to)
    painter.line(shortestLine(square(from), square(to)), {
      colour: COLOURS.shot,
      width: 2.5,
      halo: true,
      dash: question ? [6, 5] : [],
      z: SHIP_PLANE,
    });
}

/** The layers from the bottom up: areas, outlines, lines, and last the labels, which nothing may cover. */
export function drawGame(painter: Painter, context: GameContext, ui: GameUi): void {
  const { game, feed, moves } = context;
  const { prompt } = game;
  const flying = game.ships.filter(isOnTable);
  const full = game.options.assistance === 'full';
  const [active, selected] = [moves?.ship ?? shipOf(game, prompt?.ship), shipOf(game, ui.selected)].map((ship) =>
    ship && isFlying(ship) ? ship : undefined,
  );
  const ghosts = moves?.measured ? moves.all : [];
  const pointed =
    ghosts.find(({ id }) => id === ui.pointed) ??
    (ghosts.length === 1 ? ghosts[0] : ghosts.find(({ id }) => id === moves?.ship.planning?.dial));

  if (feed) painter.veil(matOutline(game.mat), 0.15, 0.6);
  drawMat(painter, game.mat, !feed);
  drawZones(painter, context, ui);
  if (full && selected && !pointed) {
    drawRangeBands(painter, selected);
    drawArcs(painter, game, selected);
  } else if (
    active &&
    (prompt?.kind === 'target' ||
      prompt?.question?.topic === 'arc' ||
      (full && prompt?.kind === 'action') ||
      (full && pointed))
  )
    drawArcs(painter, game, active, { ...(pointed?.pose ?? active), size: active.size });
  const aimedAt = prompt?.options.find(({ id }) => id === ui.pointed)?.target;
  const lit = [ui.selected, prompt?.question?.other, aimedAt];
  drawMarkers(painter, game, lit, full && moves && pointed ? { ...pointed.pose, size: moves.ship.size } : undefined);
  drawPieces(painter, context, lit);

  const flown = shipOf(game, game.turn?.ship);
  if (game.phase === 'activation' && flown?.template)
    painter.polygon(flown.template, {
      colour: SEAT_COLOURS[flown.seat],
      width: 1,
      fill: 0.2,
      opacity: 0.8,
      z: SHIP_PLANE,
    });
  const size = moves?.ship.size ?? 'small';
  // A real dial is set already, and on the live picture all its ghosts would only hide the ships.
  const others = feed && prompt?.kind === 'maneuver' ? [] : ghosts;
  for (const ghost of others) if (ghost !== pointed) drawGhost(painter, ghost, size, pointed ? 'faint' : 'plain');
  if (pointed) drawGhost(painter, pointed, size, 'pointed');
  for (const ship of flying) {
    const stands = ship === active || ship === selected || ship.id === aimedAt;
    if (stands) drawBase(painter, ship, { colour: '#fff', width: 6, opacity: 0.45 });
    const dash = game.camera?.unseen.includes(ship.id) ? [2, 4] : [];
    drawBase(painter, ship, {
      colour: SEAT_COLOURS[ship.seat],
      width: 2,
      fill: feed ? 0 : stands ? 0.5 : 0.28,
      halo: true,
      dash,
    });
    // With no real token under it, a base shows its heading by an arrowhead.
    if (!feed && !ship.facts.remote)
      painter.polygon(arrowhead(ship), { colour: SEAT_COLOURS[ship.seat], width: 0, fill: 0.85, z: SHIP_PLANE });
  }
  drawFlags(painter, game);
  for (const ship of flying) {
    const tokens = [...TOKENS.filter((token) => tokensOf(ship, token) > 0), ...ship.locks.map(() => 'lock' as const)];
    const words = [
      ...(ship.facts.remote ? [{ symbol: 'B' }] : []),
      String(ship.facts.number),
      ...(game.markers.some(({ carrier }) => carrier === ship.id) ? [{ symbol: CACHE_SYMBOL }] : []),
      ...(feed ? [] : tokens).map((token) => ({ symbol: TOKEN_SYMBOLS[token].character })),
    ];
    drawShipTag(painter, ship, { words, colour: SEAT_COLOURS[ship.seat], shape: SEAT_SHAPES[ship.seat] }, flying);
  }
  drawShots(painter, game, ui);
  for (const ghost of pointed ? [pointed] : others.toSorted((a, b) => labelPriority(b) - labelPriority(a)))
    drawGhostLabel(painter, ghost, size, ghost === pointed);

  const handle = turnHandleOf(game, ui.selected, painter.projection);
  if (handle && !ui.preview) drawTurnHandle(painter, handle);
  const ink = { colour: COLOURS.selected, width: 2, dash: [5, 4], fill: 0.2, halo: true };
  if (ui.preview && 'base' in ui.preview) drawBase(painter, ui.preview.base, ink);
  else if (ui.preview) painter.polygon(ui.preview.outline, { ...ink, z: CARDBOARD_MM });
}
