import { add3, scale3, type Vector3 } from '../../shared/camera/space';
import type { Point } from '../../shared/geometry/point';
import { centredRectangle, circle } from '../../shared/geometry/polygon';
import { place, polar, type Pose } from '../../shared/geometry/pose';
import { times } from '../../shared/numbers';
import type { Random } from '../../shared/random';
import { anyColour, inkColour, mix, vary, type Colour } from './colour';
import { lift, prism, walls, type Face } from './face';
import { lit, tube } from './miniature';

const paint = (polygons: readonly Vector3[][], colour: Colour, towardsLight: Vector3): Face[] =>
  polygons.map((corners) => ({ corners, colour: lit(colour, corners, towardsLight) }));

export function dieFaces(random: Random, pose: Pose, towardsLight: Vector3, size = random.between(10, 16)): Face[] {
  const [lower, upper] = [0, 60].map((turn, level) =>
    lift(place({ ...pose, heading: pose.heading + turn }, circle(size * 0.7, 3)), level * size),
  );
  const octahedron = [
    upper,
    ...walls(lower, upper).flatMap(([a, b, c, d]) => [
      [a, b, c],
      [a, c, d],
    ]),
  ];
  const polygons = random.chance(0.5) ? octahedron : prism(place(pose, centredRectangle(size, size)), 0, size);
  return paint(polygons, random.chance(0.8) ? inkColour(random) : anyColour(random), towardsLight);
}

/** An arm that reaches from the direction of the pose's heading, with its fingertips at the pose. */
export function armFaces(random: Random, pose: Pose, towardsLight: Vector3): Face[] {
  const skin = vary(random, mix([245, 200, 175], [85, 55, 40], random.next()), 10);
  const at = ({ x, y }: Point, z: number): Vector3 => [pose.x + x, pose.y + y, z];
  const height = random.between(55, 110);
  const knuckles = at(polar(pose.heading, 65), height);
  const wrist = at(polar(pose.heading, 150), height + 15);
  const elbow = add3(wrist, scale3([polar(pose.heading).x, polar(pose.heading).y, 0.25], 300));
  const fingers = times(5, (finger) => {
    const aside = polar(pose.heading + 90, (finger - 2) * 17);
    const tip = at(
      { x: aside.x * random.between(0.6, 1.6), y: aside.y * random.between(0.6, 1.6) },
      random.between(15, height),
    );
    return tube(add3(knuckles, [aside.x, aside.y, 0]), tip, [10, 7], 8);
  });
  return [
    ...paint([...fingers.flat(), ...tube(wrist, knuckles, [30, 45], 12, 0.45)], skin, towardsLight),
    ...paint(tube(elbow, wrist, [44, 29], 12), random.chance(0.5) ? skin : anyColour(random), towardsLight),
  ];
}
