import type { CameraModel } from '../../../shared/camera/camera-model';
import type { Matrix3 } from '../../../shared/camera/space';
import type { Base } from '../../../shared/geometry/base';
import { clamp, mean } from '../../../shared/numbers';
import { lookAt } from '../look';
import { REFINER } from '../nets/manifests';
import type { Net } from '../nets/nets';
import type { Shot } from '../nets/resample';

// Bases are squares of known size, so they tell how a calibration's millimetres differ from real ones.

const { gaugeStep: STEP, gaugeBias: BIAS } = REFINER.thresholds;

/** Logarithms of how much longer the table really is, along x and along y. */
export type Stretch = readonly [x: number, y: number];

function stretched(camera: CameraModel, alongX: number, alongY: number): CameraModel {
  const [x, y, z] = camera.position;
  const axes = camera.axes.map(([east, north, up]) => [east / alongX, north / alongY, up]) as unknown as Matrix3;
  return { ...camera, position: [x * alongX, y * alongY, z], axes };
}

function doubtAt(net: Net, { picture, camera }: Shot, bases: readonly Base[], stretch: Stretch): number {
  const [alongX, alongY] = stretch.map(Math.exp);
  const moved = bases.map((base) => ({ ...base, x: base.x * alongX, y: base.y * alongY }));
  const [looks] = lookAt(net, { picture, camera: stretched(camera, alongX, alongY) }, [moved]);
  return mean(looks.map(({ expectedMm, expectedDeg }) => Math.log(expectedMm * expectedDeg)));
}

/** Where the refiner is surest. Far from that, it only says which way to go. */
export function gauge(net: Net, shot: Shot, bases: readonly Base[]): Stretch {
  const here = doubtAt(net, shot, bases, [0, 0]);
  const along = (x: number, y: number): number => {
    const [less, more] = [-STEP, STEP].map((by) => doubtAt(net, shot, bases, [by * x, by * y]));
    const lowest = (less - more) / Math.max(2 * (less - 2 * here + more), 1e-6);
    return STEP * clamp(lowest, -1.5, 1.5) - BIAS;
  };
  return [along(1, 0), along(0, 1)];
}
