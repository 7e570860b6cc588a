import { square } from '../../../../shared/geometry/base';
import { CARDBOARD_MM } from '../../../../shared/geometry/pieces';
import { matOutline } from '../../../../shared/geometry/play-area';
import { rectangle, shortestLine } from '../../../../shared/geometry/polygon';
import { formatNumber } from '../../../../shared/language';
import type { OpenGame } from '../../../../shared/protocol/messages';
import { isFlying, isOnTable } from '../../../../shared/xwing/engine/core/state';
import type { ThreatMap } from '../../../../shared/xwing/players/advice/threats';
import { drawGhost, drawGhostLabel, labelPriority } from '../../../table/layers/ghosts';
import { drawMat } from '../../../table/layers/mat';
import { drawBase, drawTurnHandle, SHIP_PLANE } from '../../../table/layers/pieces';
import { drawRangeBands } from '../../../table/layers/reach';
import { drawOfferedShot } from '../../../table/layers/shots';
import type { Painter } from '../../../table/painter';
import { COLOURS, DIFFICULTY_COLOURS, SEAT_COLOURS } from '../../../table/palette';
import { drawErrand } from '../computer/draw-errand';
import { shipOf, type GameContext } from '../context';
import { bestShots, firingShip } from '../assist/volleys';
import type { GameUi } from '../ui-state';
import { drawMarkers } from './draw-markers';
import { drawArcs, drawPieces, drawSceneShip, drawShipTags } from './draw-scene';
import { drawZones } from './draw-zones';
import { turnHandleOf } from './gestures';

/** Where each ship belongs that is not there, and a line from where it is. */
function drawFlags(painter: Painter, game: OpenGame): void {
  const ink = { colour: COLOURS.misplaced, width: 2.5, dash: [6, 4], halo: true };
  for (const ship of game.ships) {
    const seen = game.camera?.misplaced.find((flag) => flag.ship === ship.id)?.seen;
    const [is, belongs] = seen ? [seen, ship.belongs ?? ship] : [ship, ship.belongs];
    if (!belongs || (game.errand && 'ship' in game.errand && game.errand.ship === ship.id)) continue;
    drawBase(painter, { ...belongs, size: ship.size }, { ...ink, fill: 0.2 });
    painter.line([is, belongs], { ...ink, width: 1.5, z: SHIP_PLANE });
  }
  for (const { piece } of game.camera?.rejected ?? [])
    painter.polygon('outline' in piece ? piece.outline : square(piece), { ...ink, colour: COLOURS.device, fill: 0.25 });
}

/** Each step of danger is one layer, so that no seams show between cells. */
function drawThreats(painter: Painter, { cellMm, rows }: ThreatMap): void {
  for (const least of [0.05, 0.25, 0.45, 0.65, 0.85]) {
    const cells = rows.flatMap((chances, row) =>
      chances.flatMap((chance, column) =>
        chance >= least ? [rectangle(column * cellMm, row * cellMm, (column + 1) * cellMm, (row + 1) * cellMm)] : [],
      ),
    );
    painter.patches(cells, { colour: DIFFICULTY_COLOURS.red, width: 0, fill: 0.09 });
  }
}

function drawShots(painter: Painter, { game, odds, names }: GameContext, { pointed }: GameUi): void {
  const options = game.prompt?.options ?? [];
  const chosen = options.filter(({ id, shot }) => id === pointed && shot);
  const bestFirst = options.toSorted((a, b) => (odds?.[b.id]?.expected ?? 0) - (odds?.[a.id]?.expected ?? 0));
  const drawn = new Set<string | undefined>();
  for (const { id, shot, target, doubtful } of chosen.length > 0 ? chosen : bestFirst) {
    if (!shot || drawn.has(target)) continue;
    drawn.add(target);
    const expected = odds?.[id]?.expected;
    const note = expected === undefined ? undefined : ` Ø ${formatNumber(names.language, expected, 1)}`;
    drawOfferedShot(painter, { ...shot, doubtful }, note);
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

/** In Assist: the shots of the ship whose turn it is, and faintly those that are still to come. */
function drawVolleys(painter: Painter, { game }: GameContext, { hit }: GameUi): void {
  const [current, ...later] = game.volleys.filter(({ done }) => !done);
  for (const { line } of later.flatMap(bestShots))
    painter.line(line, { colour: COLOURS.shot, width: 1, opacity: 0.35, z: SHIP_PLANE });
  for (const shot of game.volleys.includes(current) ? bestShots(current) : []) drawOfferedShot(painter, shot);
  const victim = shipOf(game, hit?.ship);
  if (hit && victim)
    painter.badge(painter.projection.toStage(victim, SHIP_PLANE), {
      words: [`−${hit.count}`],
      colour: DIFFICULTY_COLOURS.red,
      solid: true,
      size: 20,
    });
}

/** Only where everything goes. A ship that is not there yet is filled in, and named. */
function drawPlaces(painter: Painter, { game, names }: GameContext): void {
  drawMarkers(painter, { ...game, objectives: [] }, [], undefined);
  drawPieces(painter, game, { real: false });
  const flying = game.ships.filter(isOnTable);
  const absent = flying.filter(({ id }) => game.camera?.unseen.includes(id) ?? true);
  for (const ship of flying)
    drawSceneShip(painter, ship, {
      real: !absent.includes(ship),
      standsOut: false,
      dash: absent.includes(ship) ? [6, 4] : [],
    });
  drawShipTags(painter, game, false);
  for (const ship of absent) {
    const { x, y } = painter.projection.toStage(ship, SHIP_PLANE);
    const label = { words: [names.ship(ship.id)], colour: SEAT_COLOURS[ship.seat], size: 11, optional: true };
    [-1, 1].some((side) => painter.badge({ x, y: y + side * 38 * painter.unit }, label));
  }
}

/** The layers from the bottom up: areas, outlines, lines, and last the labels, which nothing may cover. */
export function drawGame(painter: Painter, context: GameContext, ui: GameUi): void {
  const { game, feed, moves } = context;
  const { prompt } = game;
  const flying = game.ships.filter(isOnTable);
  const real = feed !== null;
  const full = game.options.assistance === 'full';
  const [active, selected] = [
    moves?.ship ?? shipOf(game, prompt?.ship) ?? firingShip(game),
    shipOf(game, ui.selected),
  ].map((ship) => (ship && isFlying(ship) ? ship : undefined));
  const ghosts = moves?.measured ? moves.all : [];
  const pointed =
    ghosts.find(({ id }) => id === ui.pointed) ??
    (ghosts.length === 1 ? ghosts[0] : ghosts.find(({ id }) => id === moves?.ship.planning?.dial));

  if (feed) painter.veil(matOutline(game.mat), 0.15, 0.6);
  drawMat(painter, game.mat, !feed);
  if (real && game.puttingBack) return drawPlaces(painter, context);
  drawZones(painter, context, ui);
  if (context.advice && ui.showsThreats) drawThreats(painter, context.advice.threats);
  if (full && selected && !pointed) {
    drawRangeBands(painter, selected);
    drawArcs(painter, game.edition, selected);
  } else if (
    active &&
    (prompt?.kind === 'target' ||
      prompt?.kind === 'engage' ||
      prompt?.question?.topic === 'arc' ||
      (full && prompt?.kind === 'action') ||
      (full && pointed))
  )
    drawArcs(painter, game.edition, active, { ...(pointed?.pose ?? active), size: active.size });
  const aimedAt = prompt?.options.find(({ id }) => id === ui.pointed)?.target;
  const lit = [ui.selected, prompt?.question?.other, aimedAt];
  drawMarkers(painter, game, lit, full && moves && pointed ? { ...pointed.pose, size: moves.ship.size } : undefined);
  drawPieces(painter, game, { real, lit, numbered: (real && game.phase === 'setup') || prompt?.kind === 'pick' });

  const flown = shipOf(game, game.turn?.ship);
  if (game.phase === 'activation' && !game.assisted && flown?.template)
    painter.polygon(flown.template, {
      colour: SEAT_COLOURS[flown.seat],
      width: 1,
      fill: 0.2,
      opacity: 0.8,
      z: SHIP_PLANE,
    });
  const size = moves?.ship.size ?? 'small';
  // A real dial is set already, and on the live picture all its ghosts would hide the ships. Assist has no other place for them.
  const others = feed && prompt?.kind === 'maneuver' && !game.assisted ? [] : ghosts;
  for (const ghost of others) if (ghost !== pointed) drawGhost(painter, ghost, size, pointed ? 'faint' : 'plain');
  if (pointed) drawGhost(painter, pointed, size, 'pointed');
  for (const ship of flying) {
    const standsOut = ship === active || ship === selected || ship.id === aimedAt || ship.id === prompt?.ship;
    const dash = game.camera?.unseen.includes(ship.id) ? [2, 4] : [];
    drawSceneShip(painter, ship, { real, standsOut, dash });
  }
  drawErrand(painter, game);
  drawFlags(painter, game);
  drawShipTags(painter, game, real);
  drawShots(painter, context, ui);
  drawVolleys(painter, context, ui);
  for (const ghost of pointed ? [pointed] : others.toSorted((a, b) => labelPriority(b) - labelPriority(a)))
    drawGhostLabel(painter, ghost, size, ghost === pointed);

  const handle = turnHandleOf(game, ui.selected, painter.projection);
  if (handle && !ui.preview) drawTurnHandle(painter, handle);
  const ink = { colour: COLOURS.selected, width: 2, dash: [5, 4], fill: 0.2, halo: true };
  if (ui.preview && 'base' in ui.preview) drawBase(painter, ui.preview.base, ink);
  else if (ui.preview) painter.polygon(ui.preview.outline, { ...ink, z: CARDBOARD_MM });
}
