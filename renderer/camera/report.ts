import { tiltAt } from '../../shared/camera/camera-model';
import type { SceneFile } from '../../shared/camera/scene-file';
import { baseOf, type Edition } from '../../shared/geometry/base';
import type { MeasuredOutline } from '../../shared/geometry/doubt';
import { matCentre } from '../../shared/geometry/play-area';
import { distance, type Point } from '../../shared/geometry/point';
import { round } from '../../shared/numbers';
import type { FileProblem } from '../../shared/protocol/games';
import { REPORT_FILES, type Report } from '../../shared/protocol/reports';
import { REPORTS_PATH } from '../../shared/protocol/routes';
import type { Result } from '../../shared/result';
import { SAME_PLACE_MM, type SightedBase, type Sightings } from '../../shared/xwing/follow/sightings';
import { post } from '../host/post';
import { base64Of } from '../ui/base64';
import type { Calibration } from '../vision/calibrate/calibration';
import type { Feed } from './camera-state';
import { askVision, frameOf } from './vision';

/** The table as the players have put it right. What they placed has no error. */
export interface Pieces {
  readonly edition: Edition;
  readonly ships: readonly SightedBase[];
  readonly obstacles: readonly (MeasuredOutline & { readonly kind?: string })[];
}

const pairOf = ({ x, y }: Point): [number, number] => [round(x, 2), round(y, 2)];

function sceneOf(calibration: Calibration, pieces: Pieces, detected: Sightings | null, hasEmpty: boolean): SceneFile {
  const { camera, corners, mat } = calibration;
  const ships = pieces.ships.map((ship, index) => ({
    id: index + 1,
    ...baseOf(ship),
    visible: 1,
    insert: ship.insert ?? detected?.ships.find((seen) => distance(seen, ship) < SAME_PLACE_MM)?.insert ?? null,
    corrected: ship.errorMm === 0,
  }));
  return {
    kind: 'photo',
    edition: pieces.edition,
    mat,
    width: camera.width,
    tilt: round(tiltAt(camera, matCentre(mat)), 0),
    lensK1: camera.k1,
    corners: corners.map(pairOf),
    clicked: corners.map(pairOf),
    empty: hasEmpty ? REPORT_FILES.empty : null,
    sequence: false,
    obstacles: pieces.obstacles.map(({ kind = 'asteroid', outline }) => ({ kind, outline: outline.map(pairOf) })),
    frames: [{ image: REPORT_FILES.frame, arm: false, ships, calls: [], detected }],
    calibration,
  };
}

/** Gives the folder that it was saved in. */
export async function saveReport(
  { source, setup }: Feed,
  pieces: Pieces,
  detected: Sightings | null,
): Promise<Result<string, FileProblem>> {
  const frame = await askVision((vision) => vision.photograph(frameOf(source)));
  // A scene has one camera, and an empty mat from before a bump was taken by another.
  const empty = setup.emptyMatCamera ? null : setup.emptyMat;
  const report: Report = {
    scene: sceneOf(setup.calibration, pieces, detected, empty !== null),
    frame: base64Of(await frame.arrayBuffer()),
    empty: empty && base64Of(await empty.arrayBuffer()),
  };
  return post(REPORTS_PATH, new Blob([JSON.stringify(report)]));
}
