import { changeHeight, type CameraModel } from '../../../shared/camera/camera-model';
import { TOKEN_HEIGHT_MM } from '../../../shared/geometry/base';
import { CARDBOARD_MM } from '../../../shared/geometry/pieces';
import { distance, type Point } from '../../../shared/geometry/point';
import { area, boxOf, edges, gap, middleOf, segmentLength, type Polygon } from '../../../shared/geometry/polygon';
import { mean, minBy, sum } from '../../../shared/numbers';
import { contoursOf } from '../obstacles/contours';
import { matchLight } from '../obstacles/empty-mat';
import type { OpenCv } from '../opencv';
import { fillAgainstEmptyMat, inputBuffer, OUTLINER } from './manifests';
import { sigmoid } from './nets';
import type { Net } from './graph';
import { levelsOf, resample, tablePoint, type Shot, type Square } from './resample';

const { cropPx: CROP_PX, pxPerMm: PX_PER_MM, differenceGain, leastSpread } = OUTLINER.scales;
const { level: LEVEL, faintChance, faintEvidence, faintSpotWithEmpty, mostLikeness } = OUTLINER.thresholds;
const { depth: DEPTH, channels: CHANNELS } = OUTLINER.input;
const ENLARGE = 3;
/** The net has learnt from crops that are centred about this well. */
const OFF_CENTRE_MM = 9;
/** How far from the crop's middle its obstacle may begin. */
const REACH_PX = 11 * PX_PER_MM;
/** The net's mistakes differ from turn to turn of a crop. It makes more of them without the empty mat. */
const MORE_TURNS = { withEmpty: [2], without: [1, 2, 3] };
const SPECK_PX = 75 * PX_PER_MM ** 2;

/** An obstacle's outline as the net sees it. */
export interface Tracing {
  readonly outline: Polygon;
  /** The log odds that there is an obstacle at all, by the spot and the net. The net outlines something in any case. */
  readonly evidence: number;
  /** The width of the band along the outline that the net is undecided about. */
  readonly blurMm: number;
}

function inputOf(now: Shot, empty: Shot | null, square: Square): Float32Array {
  const crop = resample(now.picture, now.camera, square);
  const before = empty && matchLight(resample(empty.picture, empty.camera, square), crop, CROP_PX);
  const { middle, spread } = levelsOf(crop, leastSpread);
  const input = new Float32Array(DEPTH * CROP_PX ** 2);
  fillAgainstEmptyMat(input, crop, before, { middle, unit: spread, differenceUnit: spread / differenceGain });
  return input;
}

/** Copies a crop with any number of channels, turned by so many quarters. */
function turn(crop: Float32Array, quarters: number, into: Float32Array): Float32Array {
  const [depth, last] = [crop.length / CROP_PX ** 2, CROP_PX - 1];
  const [first, across, down] = [
    [0, 1, CROP_PX],
    [last, CROP_PX, -1],
    [last * CROP_PX + last, -1, -CROP_PX],
    [last * CROP_PX, -CROP_PX, 1],
  ][quarters];
  for (let y = 0, to = 0; y < CROP_PX; y++) {
    for (let x = 0; x < CROP_PX; x++) {
      const from = depth * (first + x * across + y * down);
      for (let channel = 0; channel < depth; channel++) into[to++] = crop[from + channel];
    }
  }
  return into;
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

/** Where there may be an obstacle. */
export interface Spot extends Point {
  /** The log odds that there is one. With infinity it is outlined whatever the net thinks. */
  readonly evidence: number;
  /** … unless that is less than this. */
  readonly leastLogit?: number;
}

interface View {
  readonly logit: number;
  readonly chances: Float32Array;
}

/** For each input, what the net sees at each of the turns. */
function viewsOf(net: Net, inputs: readonly Float32Array[], turns: readonly number[]): View[][] {
  const count = inputs.length * turns.length;
  if (count === 0) return [];
  const partOf = (batch: Float32Array, input: number, view: number): Float32Array => {
    const [index, length] = [input * turns.length + view, batch.length / count];
    return batch.subarray(index * length, (index + 1) * length);
  };
  const batch = inputBuffer(count * inputs[0].length);
  inputs.forEach((input, index) =>
    turns.forEach((quarters, view) => turn(input, quarters, partOf(batch, index, view))),
  );
  const [verdicts, masks] = net(batch, [count, CROP_PX, CROP_PX, DEPTH], ['presence', 'mask']);
  return inputs.map((_, index) =>
    turns.map((quarters, view) => {
      const [cells, chances] = [partOf(verdicts, index, view), unfoldMask(partOf(masks, index, view), CROP_PX)];
      return { logit: cells[cells.length >> 1], chances: turn(chances, (4 - quarters) % 4, chances.slice()) };
    }),
  );
}

function meanOf(views: readonly View[]): View {
  const chances = new Float32Array(CROP_PX ** 2);
  for (const view of views) for (let at = 0; at < chances.length; at++) chances[at] += view.chances[at] / views.length;
  return { logit: mean(views.map(({ logit }) => logit)), chances };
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
  const crops = spots
    .filter(({ evidence }) => !empty || evidence > faintSpotWithEmpty)
    .map((spot) => {
      const square = { pose: { x: spot.x, y: spot.y, heading: 0 }, sizePx: CROP_PX, pxPerMm: PX_PER_MM };
      return { spot, square, input: inputOf(now, empty, square) };
    });
  const inputsOf = (some: typeof crops): Float32Array[] => some.map(({ input }) => input);
  const hopeful = viewsOf(net, inputsOf(crops), [0])
    .map(([first], index) => ({ ...crops[index], first }))
    .filter(
      ({ spot, input, first }) =>
        spot.evidence + first.logit > faintEvidence && !(empty && isArtwork(input, first.chances)),
    );
  const more = viewsOf(net, inputsOf(hopeful), empty ? MORE_TURNS.withEmpty : MORE_TURNS.without);
  const offCentre: Spot[] = [];
  const tracings = hopeful.flatMap(({ spot, square, first }, index): Tracing[] => {
    const { logit, chances } = meanOf([first, ...more[index]]);
    const contour = contourIn(cv, chances);
    if (!contour || logit < (spot.leastLogit ?? -Infinity)) return [];
    const outline = contour.map((pixel) => tablePoint(square, pixel));
    const middle = middleOf(boxOf(outline));
    if (mayRecentre && distance(middle, spot) > OFF_CENTRE_MM) {
      offCentre.push({ ...spot, ...middle });
      return [];
    }
    return [
      {
        outline: outline.map((point) => onCardboard(now.camera, point)),
        evidence: spot.evidence + logit,
        blurMm: blurMmOf(chances, contour),
      },
    ];
  });
  return [...tracings, ...trace(cv, net, now, empty, offCentre, false)];
}
