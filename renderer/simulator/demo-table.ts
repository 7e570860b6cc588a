import { aimCamera } from '../../shared/camera/camera-model';
import type { Layout } from './table-scene';

export const DEMO_SEED = 510;

/** A webcam on a tripod, placed as the set-up advises. */
export const DEMO_CAMERA = aimCamera(
  { width: 1920, height: 1080, focalPx: 1480, k1: -0.02 },
  { target: { x: 457, y: 372 }, distanceMm: 1230, tilt: 35, heading: 2 },
);

/** Round three of a dogfight. */
export const DEMO_LAYOUT: Layout = {
  edition: 'first',
  mat: 'nebula',
  tints: [
    [22, 58, 112],
    [66, 40, 104],
  ],
  ships: [
    { size: 'small', shape: 'fighter', x: 420, y: 250, heading: 12 },
    { size: 'small', shape: 'fighter', x: 215, y: 190, heading: 40 },
    { size: 'large', shape: 'saucer', x: 735, y: 215, heading: 325 },
    { size: 'small', shape: 'panels', x: 395, y: 455, heading: 170 },
    { size: 'small', shape: 'panels', x: 575, y: 530, heading: 215 },
    { size: 'small', shape: 'panels', x: 190, y: 560, heading: 135 },
    { size: 'medium', shape: 'jumble', x: 480, y: 745, heading: 185 },
  ],
  obstacles: [
    { look: 'asteroid', x: 512, y: 400, heading: 20 },
    { look: 'asteroid', x: 265, y: 365, heading: 110 },
    { look: 'asteroid', x: 675, y: 650, heading: 200 },
    { look: 'asteroid', x: 305, y: 665, heading: 300 },
    { look: 'asteroid', x: 690, y: 425, heading: 60 },
    { look: 'asteroid', x: 575, y: 245, heading: 150 },
  ],
  counters: [
    { x: 365, y: 205, heading: 0 },
    { x: 135, y: 520, heading: 40 },
  ],
};
