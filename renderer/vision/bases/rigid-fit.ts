import { add3, invert, scale3, transform, type Matrix3, type Vector3 } from '../../../shared/camera/space';
import { cross, type Point } from '../../../shared/geometry/point';

/** A piece of border that should move by `mm` along its normal. */
export interface Pull {
  readonly slopes: Vector3;
  readonly mm: number;
  readonly weight: number;
}

/** `at` counts from the centre of turning. Pulls of more than the tolerance count for little. */
export const pullOn = (at: Point, normal: Point, mm: number, tolerance: number): Pull => ({
  slopes: [normal.x, normal.y, cross(normal, at)],
  mm,
  weight: 1 / (1 + (mm / tolerance) ** 2),
});

/** The shift in x and y and the clockwise turn in radians that satisfy the pulls best. */
export function rigidFit(pulls: readonly Pull[]): { step: Vector3; covariance: Matrix3 } {
  const total = (value: (pull: Pull) => number): Vector3 =>
    pulls.reduce<Vector3>((all, pull) => add3(all, scale3(pull.slopes, pull.weight * value(pull))), [0, 0, 0]);
  const row = (axis: number): Vector3 => total(({ slopes }) => slopes[axis]);
  const covariance = invert([row(0), row(1), row(2)]);
  return {
    step: transform(
      covariance,
      total(({ mm }) => mm),
    ),
    covariance,
  };
}
