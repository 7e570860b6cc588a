import { project } from '../../../shared/camera/camera-model';
import { addColourAt } from '../../../shared/camera/picture';
import { dot3 } from '../../../shared/camera/space';
import { TOKEN_HEIGHT_MM, type Base } from '../../../shared/geometry/base';
import { add, distance, length, lerp, scale, subtract, unit, type Point } from '../../../shared/geometry/point';
import { compose, degrees, toTable } from '../../../shared/geometry/pose';
import { HOLE_MM, PATTERNS } from '../../../shared/inserts/pattern';
import { mean, quantile, sum, times } from '../../../shared/numbers';
import { pullOn, rigidFit } from '../bases/rigid-fit';
import type { Look } from '../look';
import type { Shot } from '../nets/resample';

const ROUNDS = 3;
const STEPS = 7;
const LEAST_BORDERS = 6;
/** Of the clearest borders' contrast. Fainter ones are partly hidden. */
const LEAST_CONTRAST = 0.6;
const STRAY_MM = 0.35;
/** Printing and cutting are no more exact than this, and the card has some play on its base. */
const LEAST_EXPECTED = { mm: 0.15, degrees: 0.12 };

/** Between the middles of a black and a white cell, in the base's own frame. */
type Border = readonly [black: Point, white: Point];

function bordersOf({ size }: Base, number: number): Border[] {
  const { cells, cellWidth, cellLength } = PATTERNS[size];
  const whole = cells.filter((cell) => length(cell) > HOLE_MM / 2 + 1);
  const of = (colour: boolean): Point[] => whole.filter(({ black }) => black[number - 1] === colour);
  return of(true).flatMap((black) =>
    of(false)
      .filter((white) => distance(black, white) < 1.1 * Math.max(cellWidth, cellLength))
      .map((white): Border => [black, white]),
  );
}

/** How far a border lies towards its white side. A bright side seems to grow, but there are as many facing either way. */
function measure({ picture, camera }: Shot, base: Base, [black, white]: Border): { mm: number; contrast: number } {
  const [from, to] = [black, white].map((cell) => project(camera, toTable(base, cell), TOKEN_HEIGHT_MM));
  const aside = scale({ x: to.y - from.y, y: from.x - to.x }, 0.18);
  const colours = new Float32Array(3 * STEPS);
  const levels = times(STEPS, (step) => {
    for (const side of [-1, 0, 1]) {
      const { x, y } = add(lerp(from, to, step / (STEPS - 1)), scale(aside, side));
      addColourAt(picture, x, y, 1, colours, 3 * step);
    }
    return colours[3 * step] + colours[3 * step + 1];
  });
  const [dark, light] = [levels[0], levels[STEPS - 1]];
  const lightShare = (sum(levels) - (dark + light) / 2 - dark * (STEPS - 1)) / (light - dark) / (STEPS - 1);
  return { mm: (0.5 - lightShare) * distance(black, white), contrast: light - dark };
}

function fitOnce(shot: Shot, look: Look, borders: readonly Border[], tolerance: number): Look | null {
  const measured = borders.map((border) => ({ border, ...measure(shot, look, border) }));
  const clearest = quantile(
    measured.map(({ contrast }) => contrast),
    0.8,
  );
  const rows = measured.filter(({ contrast }) => contrast > Math.max(1, LEAST_CONTRAST * clearest));
  if (rows.length < LEAST_BORDERS) return null;
  // What all borders have in common is the bright side's growth.
  const growth = mean(rows.map(({ mm }) => mm));
  const weighted = rows.map(({ border, mm }) =>
    pullOn(lerp(...border, 0.5), unit(subtract(border[1], border[0])), mm - growth, tolerance),
  );
  const { step, covariance } = rigidFit(weighted);
  const scatter = Math.sqrt(
    sum(weighted.map(({ slopes, mm, weight }) => weight * (mm - dot3(slopes, step)) ** 2)) / (rows.length - 4),
  );
  if (!step.every(Number.isFinite)) return null;
  return {
    ...look,
    ...compose(look, { x: step[0], y: step[1], heading: degrees(step[2]) }),
    expectedMm: Math.hypot(LEAST_EXPECTED.mm, 1.3 * scatter * Math.sqrt(covariance[0][0] + covariance[1][1])),
    expectedDeg: Math.hypot(LEAST_EXPECTED.degrees, 1.3 * degrees(scatter * Math.sqrt(covariance[2][2]))),
  };
}

/** The pose of a base with a known insert, from the borders between its cells. The look stays if too few show. */
export function fitInsert(shot: Shot, look: Look): Look {
  if (look.insert === null) return look;
  const borders = bordersOf(look, look.insert);
  let fitted: Look | null = look;
  for (let round = 1; round <= ROUNDS && fitted; round++)
    fitted = fitOnce(shot, fitted, borders, STRAY_MM * 3 ** (ROUNDS - round));
  return fitted && fitted.expectedDeg < 2 * Math.max(LEAST_EXPECTED.degrees, look.expectedDeg) ? fitted : look;
}
