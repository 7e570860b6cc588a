import { changeHeight, type CameraModel } from '../../../shared/camera/camera-model';
import { TOKEN_HEIGHT_MM } from '../../../shared/geometry/base';
import { CARDBOARD_MM } from '../../../shared/geometry/pieces';
import { distance, type Point } from '../../../shared/geometry/point';
import { area, boxOf, edges, gap, middleOf, segmentLength, type Polygon } from '../../../shared/geometry/polygon';
import { mean, minBy, sum } from '../../../shared/numbers';
import { contoursOf } from '../obstacles/contours';
import { matchLight } from '../obstacles/empty-mat';
import type { OpenCv } from '../opencv';
import { againstEmptyMat, OUTLINER } from './manifests';
import { sigmoid, type Net } from './nets';
import { levelsOf, resample, tablePoint, type Shot, type Square } from './resample';

const { cropPx: CROP_PX, pxPerMm: PX_PER_MM, differenceGain, leastSpread } = OUTLINER.scales;
const { level: LEVEL, faintChance, faintPresence, mostLikeness } = OUTLINER.thresholds;
const { depth: DEPTH, channels: CHANNELS } = OUTLINER.input;
const ENLARGE = 3;
/** The net has learnt from crops that are centred about this well. */
const OFF_CENTRE_MM = 9;
/** How far from the crop's middle its obstacle may begin. */
const REACH_PX = 10;
const SPECK_PX = 60;

/** An obstacle's outline as the net sees it. */
export interface Tracing {
  readonly outline: Polygon;
  /** The chance that there is an obstacle at all. The net outlines something in any case. */
  readonly presence: number;
  /** The width of the band along the outline that the net is undecided about. */
  readonly blurMm: number;
}

function inputsOf(now: Shot, empty: Shot | null, square: Square): Float32Array {
  const crop = resample(now.picture, now.camera, square);
  const before = empty && matchLight(resample(empty.picture, empty.camera, square), crop, CROP_PX);
  const { middle, spread } = levelsOf(crop, leastSpread);
  return againstEmptyMat(OUTLINER.input, crop, before, {
    middle,
    unit: spread,
    differenceUnit: spread / differenceGain,
  });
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

function presenceOf(cells: Float32Array): number {
  const side = CROP_PX / OUTLINER.outputs.presence.stride;
  const first = (side / 2 - 1) * (side + 1);
  return sigmoid(mean([0, 1, side, side + 1].map((offset) => cells[first + offset])));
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

/** The obstacle at a place of the token plane. */
export function trace(cv: OpenCv, net: Net, now: Shot, empty: Shot | null, at: Spot, again = true): Tracing | null {
  const square = { pose: { x: at.x, y: at.y, heading: 0 }, sizePx: CROP_PX, pxPerMm: PX_PER_MM };
  const inputs = inputsOf(now, empty, square);
  const [verdicts, cells] = net(inputs, [1, CROP_PX, CROP_PX, DEPTH], ['presence', 'mask']);
  const presence = at.isVouchedFor ? 1 : presenceOf(verdicts);
  if (presence < faintPresence) return null;
  const values = unfoldMask(cells, CROP_PX);
  const fromMiddle = (contour: Polygon): number => gap(contour, [{ x: CROP_PX / 2, y: CROP_PX / 2 }]);
  const contours = contoursOf(cv, { width: CROP_PX, values }, LEVEL, ENLARGE).filter((each) => area(each) > SPECK_PX);
  const contour = minBy(contours, fromMiddle);
  if (!contour || fromMiddle(contour) > REACH_PX || (empty && isArtwork(inputs, values))) return null;
  const outline = contour.map((pixel) => tablePoint(square, pixel));
  const middle = middleOf(boxOf(outline));
  if (again && distance(middle, at) > OFF_CENTRE_MM) return trace(cv, net, now, empty, { ...at, ...middle }, false);
  return {
    outline: outline.map((point) => onCardboard(now.camera, point)),
    presence,
    blurMm: blurMmOf(values, contour),
  };
}
