import fc from 'fast-check';
import { expect } from 'vitest';
import { BASE_SIZES } from '../../shared/geometry/base';
import { parseManeuver } from '../../shared/geometry/dial';
import { rectangle } from '../../shared/geometry/polygon';
import { turnBetween } from '../../shared/geometry/pose';

export const ship = (x, y, heading = 0, size = 'small', id = `${x},${y}`) => ({ id, x, y, heading, size });

export const rock = (minX, minY, maxX, maxY, id = 'rock') => ({ id, outline: rectangle(minX, minY, maxX, maxY) });

export const table = (ships = [], obstacles = [], edition = 'first') => ({ edition, mat: 914.4, ships, obstacles });

/** From a dial code without its colour, such as `2N`. */
export const move = (code) => parseManeuver(`${code}W`);

/** To the hundredth that the test vectors are given in. */
export function expectPose(pose, x, y, heading, tolerance = 0.011) {
  const misses = [pose.x - x, pose.y - y, turnBetween(pose.heading, heading)].map(Math.abs);
  expect(Math.max(...misses), `${JSON.stringify(pose)} should be ${x}, ${y}, ${heading}°`).toBeLessThan(tolerance);
}

const between = (low, high) => fc.noBias(fc.integer({ min: low * 97, max: high * 97 })).map((value) => value / 97);

export const anyPose = (low = 300, high = 600) =>
  fc.record({ x: between(low, high), y: between(low, high), heading: between(0, 360) });

export const anyBase = (low, high) =>
  fc.tuple(anyPose(low, high), fc.constantFrom(...BASE_SIZES)).map(([pose, size]) => ({ ...pose, size }));
