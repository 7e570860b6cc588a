import { changeHeight, type CameraModel } from '../../../shared/camera/camera-model';
import { TOKEN_HEIGHT_MM } from '../../../shared/geometry/base';
import { CARDBOARD_MM } from '../../../shared/geometry/pieces';
import { distance, type Point } from '../../../shared/geometry/point';
import { area, boxOf, edges, gap, middleOf, segmentLength, type Polygon } from '../../../shared/geometry/polygon';
import { minBy, sum } from '../../../shared/numbers';
import { contoursOf } from '../obstacles/contours';
import { matchLight } from '../obstacles/empty-mat';
import type { OpenCv } from '../opencv';
import { fillAgainstEmptyMat, inputBuffer, OUTLINER } from './manifests';
import { sigmoid } from './nets';
import type { Net } from './graph';
import { levelsOf, resample, tablePoint, type Shot, type Square } from './resample';

const { cropPx: CROP_PX, pxPerMm: PX_PER_MM, differenceGain, leastSpread } = OUTLINER.scales;
const { level: LEVEL, faintChance, faintPresence, mostLikeness } = OUTLINER.thresholds;
const { depth: DEPTH, channels: CHANNELS } = OUTLINER.input;
const ENLARGE = 3;
/** The net has learnt from crops that are centred about this well. */
const OFF_CENTRE_MM = 9;
/** How far from the crop's middle its obstacle may begin. */
const REACH_PX = 11 * PX_PER_MM;
const SPECK_PX = 75 * PX_PER_MM ** 2;

/** An obstacle's outline as the net sees it. */
export interface Tracing {
  readonly outline: Polygon;
  /** The chance that there is an obstacle at all. The net outlines something in any case. */
  readonly presence: number;
  /** The width of the band along the outline that the net is undecided about. */
  readonly blurMm: number;
}

function fillInputs(inputs: Float32Array, now: Shot, empty: Shot | null, square: Square): void {
  const crop = resample(now.picture, now.camera, square);
  const before = empty && matchLight(resample(empty.picture, empty.camera, square), crop, CROP_PX);
  const { middle, spread } = levelsOf(crop, leastSpread);
  fillAgainstEmptyMat(inputs, crop, before, { middle, unit: spread, differenceUnit: spread / differenceGain });
}

/** Each cell of a net's mask holds 2 × 2 logits. This gives the chances, row by row. */
export function unfoldMask(cells: Float32Array, side: number): Float32Array {
  const chances = new Float32Array(side * side);
  for (let y = 0; y < side; y++) {
    for (let x = 0; x < side; x++)
      chances[y * side + x] = sigmoid(cells[4 * ((y >> 1) * (side / 2) + (x >> 1)) + 2 * (y & 1) + (x & 1)]);
  }
  return chances;
}

/** Counts by the contour's box, which seldom takes in much of a second obstacle. */
function blurMmOf(chances: Float32Array, contour: Polygon): number {
  const { minX, minY, maxX, maxY } = boxOf(contour);
  let undecided = 0;
  for (let y = Math.max(0, Math.floor(minY) - 5); y < Math.min(CROP_PX, maxY + 5); y++) {
    for (let x = Math.max(0, Math.floor(minX) - 5); x < Math.min(CROP_PX, maxX + 5); x++)
      undecided += Math.min(chances[y * CROP_PX + x], 1 - chances[y * CROP_PX + x]);
  }
  return undecided / sum(edges(contour).map(segmentLength)) / PX_PER_MM;
}

/** Whether what the net has traced is on the empty mat too. Edges are compared, because glare changes the levels. */
function isArtwork(inputs: Float32Array, chances: Float32Array): boolean {
  const [green, greenChange] = [CHANNELS.picture[0] + 1, CHANNELS.difference[0] + 1];
  let [both, now, before] = [0, 1e-9, 1e-9];
  for (let pixel = 0; pixel < chances.length - 2 * CROP_PX - 2; pixel++) {
    if (chances[pixel + CROP_PX + 1] < faintChance) continue;
    const [from, to] = [DEPTH * pixel, DEPTH * (pixel + 2 * CROP_PX + 2)];
    const edge = inputs[to + green] - inputs[from + green];
    const earlier = edge - (inputs[to + greenChange] - inputs[from + greenChange]) / differenceGain;
    both += edge * earlier;
    now += edge ** 2;
    before += earlier ** 2;
  }
  return both / Math.sqrt(now * before) > mostLikeness;
}

const onCardboard = (camera: CameraModel, point: Point): Point =>
  changeHeight(camera, point, TOKEN_HEIGHT_MM, CARDBOARD_MM);

export interface Spot extends Point {
  /** It is outlined even if the net sees no obstacle there. */
  readonly isVouchedFor?: boolean;
}

/** The contour in the middle of a crop. */
function contourIn(cv: OpenCv, values: Float32Array): Polygon | undefined {
  const fromMiddle = (contour: Polygon): number => gap(contour, [{ x: CROP_PX / 2, y: CROP_PX / 2 }]);
  const contours = contoursOf(cv, { width: CROP_PX, values }, LEVEL, ENLARGE).filter((each) => area(each) > SPECK_PX);
  const contour = minBy(contours, fromMiddle);
  return contour && fromMiddle(contour) <= REACH_PX ? contour : undefined;
}

/** The obstacles at these places of the token plane. */
export function trace(
  cv: OpenCv,
  net: Net,
  now: Shot,
  empty: Shot | null,
  spots: readonly Spot[],
  mayRecentre = true,
): Tracing[] {
  if (spots.length === 0) return [];
  const squares = spots.map(({ x, y }) => ({ pose: { x, y, heading: 0 }, sizePx: CROP_PX, pxPerMm: PX_PER_MM }));
  const partOf = (batch: Float32Array, index: number): Float32Array =>
    batch.subarray((index * batch.length) / spots.length, ((index + 1) * batch.length) / spots.length);
  const inputs = inputBuffer(spots.length * DEPTH * CROP_PX ** 2);
  squares.forEach((square, index) => fillInputs(partOf(inputs, index), now, empty, square));
  const [verdicts, masks] = net(inputs, [spots.length, CROP_PX, CROP_PX, DEPTH], ['presence', 'mask']);
  const offCentre: Spot[] = [];
  const tracings = spots.flatMap((spot, index): Tracing[] => {
    const cells = partOf(verdicts, index);
    const presence = spot.isVouchedFor ? 1 : sigmoid(cells[cells.length >> 1]);
    if (presence < faintPresence) return [];
    const chances = unfoldMask(partOf(masks, index), CROP_PX);
    const contour = contourIn(cv, chances);
    if (!contour || (empty && isArtwork(partOf(inputs, index), chances))) return [];
    const outline = contour.map((pixel) => tablePoint(squares[index], pixel));
    const middle = middleOf(boxOf(outline));
    if (mayRecentre && distance(middle, spot) > OFF_CENTRE_MM) {
      offCentre.push({ ...spot, ...middle });
      return [];
    }
    return [
      { outline: outline.map((point) => onCardboard(now.camera, point)), presence, blurMm: blurMmOf(chances, contour) },
    ];
  });
  return [...tracings, ...trace(cv, net, now, empty, offCentre, false)];
}
