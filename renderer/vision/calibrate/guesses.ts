import { unproject } from '../../../shared/camera/camera-model';
import { longerSide, MAT_MM, matOf, sidesOf, type Mat } from '../../../shared/geometry/play-area';
import { MAT_LIMITS_MM } from '../../../shared/geometry/schemas';
import type { OpenCv } from '../opencv';
import type { Calibration } from './calibration';
import { bendOf, fitCamera, planeOf, skewsOf } from './camera-fit';
import type { Corners } from './corners';
import { gauge, scaleOf } from './gauge';
import { asDeepAsSeen, type View } from './missing-edge';

// The nets see bases only at about their true size and shape, so a mat that may have any takes several guesses.

/** For the shorter side, or for the one that is seen whole. */
const LENGTHS_MM = [MAT_MM, 1150, 1450, 1830, 700];
/** How deep a tilted mat looks depends on the focal length, and with an edge unseen at times on the tilt. */
const VIEWS: readonly View[] = [
  { zoom: 0.92, tilt: 35 },
  { zoom: 0.68, tilt: 35 },
  { zoom: 1.25, tilt: 35 },
  { zoom: 0.92, tilt: 48 },
  { zoom: 0.92, tilt: 22 },
];
/** As a logarithm. Guesses that differ by less find the same bases. */
const ALIKE = 0.08;

const fitted = (outline: Calibration, corners: Corners, mat: Mat): Calibration => ({
  ...outline,
  corners,
  mat,
  camera: fitCamera(outline.camera, corners, mat, bendOf(outline.camera)).camera,
});

function withFourSides(outline: Calibration, zoom: number, shorter: number): Calibration {
  const [width, height] = sidesOf(outline.mat);
  const ratio = (width / height) * Math.exp(skewsOf(planeOf(outline.camera), zoom)[1]);
  return fitted(outline, outline.corners, matOf(shorter * Math.max(1, ratio), shorter * Math.max(1, 1 / ratio)));
}

function withThreeSides(outline: Calibration, missing: number, view: View, length: number): Calibration {
  const { corners, mat } = asDeepAsSeen(outline.camera, outline.corners, missing, length, view);
  return fitted(outline, corners, mat);
}

/** The logarithms of the sides that a guess gives to the outline's own corners. */
function sidesIn({ camera }: Calibration, { corners }: Calibration): number[] {
  const [first, , third] = corners.map((corner) => unproject(camera, corner));
  return [third.x - first.x, third.y - first.y].map((mm) => Math.log(Math.abs(mm)));
}

/** The likeliest first. */
export function guessesFor(cv: OpenCv, outline: Calibration): Calibration[] {
  const { missing, given } = scaleOf(outline);
  const lengths = [...(given === undefined ? [] : sidesOf(given)), ...LENGTHS_MM];
  const all = VIEWS.flatMap((view) =>
    lengths.map((length) =>
      missing === undefined
        ? withFourSides(outline, view.zoom, length)
        : withThreeSides(outline, missing, view, length),
    ),
  );
  const guesses = [missing === undefined ? gauge(cv, outline, []).best : all[0]];
  for (const guess of all.filter(({ mat }) => longerSide(mat) < 1.1 * MAT_LIMITS_MM.most)) {
    const sides = sidesIn(guess, outline);
    if (guesses.every((other) => sidesIn(other, outline).some((log, at) => Math.abs(log - sides[at]) > ALIKE)))
      guesses.push(guess);
  }
  return guesses;
}
