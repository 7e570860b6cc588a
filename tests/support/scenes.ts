import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { MAT_STYLES } from '../../renderer/simulator/art/mat-art';
import { OBSTACLE_LOOKS } from '../../renderer/simulator/art/obstacle-art';
import { MINIATURE_SHAPES } from '../../renderer/simulator/miniature';
import { render } from '../../renderer/simulator/render';
import { armFaces, dieFaces } from '../../renderer/simulator/solids';
import { withPoses } from '../../renderer/simulator/table-scene';
import { aimCamera } from '../../shared/camera/camera-model';
import { partInArc } from '../../shared/geometry/arcs';
import { basesOverlap, square } from '../../shared/geometry/base';
import { DIAL_MOVES } from '../../shared/geometry/dial';
import { endPose } from '../../shared/geometry/maneuver';
import { clearance, MAT_MM } from '../../shared/geometry/play-area';
import { distance } from '../../shared/geometry/point';
import { plainRange } from '../../shared/geometry/range';
import { INSERT_NUMBERS } from '../../shared/inserts/pattern';
import { orderedPairs, times } from '../../shared/numbers';
import { Random } from '../../shared/random';
import { answersFor, simulate, toJpeg } from './simulated';

const pairOf = ({ x, y }) => [x, y];
const isFree = (base, others) => clearance(base, MAT_MM) > 65 && !others.some((other) => basesOverlap(base, other));

/** A dogfight among obstacles and counters. A share of the ships have inserts. */
function randomLayout(random, insertShare) {
  const somewhere = (reach) => ({
    x: MAT_MM / 2 + random.spread(reach),
    y: MAT_MM / 2 + random.spread(reach),
    heading: random.between(0, 360),
  });
  const numbers = INSERT_NUMBERS.map((number) => [random.next(), number]).sort(([a], [b]) => a - b);
  const ships = [];
  while (ships.length < 9) {
    const size = ['medium', 'large'][ships.length] ?? 'small';
    const insert = random.chance(insertShare) ? numbers[ships.length][1] : undefined;
    const ship = { ...somewhere(ships.length % 3 ? 170 : 390), size, insert, shape: random.pick(MINIATURE_SHAPES) };
    if (isFree(ship, ships)) ships.push(ship);
  }
  const obstacles = [];
  while (obstacles.length < 6) {
    const obstacle = { ...somewhere(300), look: random.pick(['asteroid', ...OBSTACLE_LOOKS]) };
    const clear = obstacles.every((other) => distance(other, obstacle) > 150);
    if (clear && ships.every((ship) => distance(ship, obstacle) > 70)) obstacles.push(obstacle);
  }
  return {
    edition: random.pick(['first', 'second']),
    mat: random.pick(MAT_STYLES.slice(0, 4)),
    tokenHeight: random.between(5, 7),
    ships,
    obstacles,
    counters: times(5, () => somewhere(400)).filter((at) => obstacles.every((other) => distance(at, other) > 60)),
  };
}

/** A 1080p camera that has all of the mat in view. */
function randomCamera(random) {
  const tilt = random.between(20, 45);
  const focalPx = random.between(1300, 1550);
  return aimCamera(
    { width: 1920, height: 1080, focalPx, k1: random.between(-0.03, 0.02) },
    {
      target: { x: 457, y: 457 - 1.6 * tilt },
      distanceMm: focalPx * (1.04 - tilt / 330),
      tilt,
      heading: random.spread(5),
    },
  );
}

function callsOf(ships, edition) {
  return orderedPairs(ships)
    .filter(([from, to]) => distance(from, to) < 320)
    .map(([from, to]) => ({
      from: from.id,
      to: to.id,
      range: plainRange(from, to, edition).range,
      inArc: partInArc(from, 'front', edition, square(to)).length > 0,
    }));
}

/** Each ship in turn flies a maneuver, and an arm reaches for every second one first. */
function gameOf(random, first, moves) {
  const moments = [{ scene: first, arm: false }];
  for (let turn = 0; turn < moves; turn++) {
    const { scene } = moments.at(-1);
    const mover = scene.ships[turn % scene.ships.length];
    const others = scene.ships.filter((ship) => ship !== mover);
    const ends = DIAL_MOVES.map((move) => endPose(mover, move)).filter(
      (end) => distance(end, mover) > 40 && isFree({ ...end, size: mover.size }, others),
    );
    const solids = armFaces(random, { ...mover, heading: random.between(0, 360) }, scene.light.towards);
    if (turn % 2 === 0) moments.push({ scene: { ...scene, solids }, arm: true });
    const poses = scene.ships.map((ship) => (ship === mover ? random.pick(ends) : undefined));
    moments.push({ scene: withPoses(scene, poses), arm: false });
  }
  return moments;
}

/** Writes one scene folder for `score-scenes.mjs`. With `moves`, its pictures are moments of a game. */
export function writeScene(folder, seed, { insertShare = 0.75, moves = 0, obstacleArt } = {}) {
  const random = new Random(seed);
  const [layout, camera] = [randomLayout(random, insertShare), randomCamera(random)];
  const drawn = simulate(layout, seed);
  const table = {
    ...drawn,
    obstacles: drawn.obstacles.map((each) => ({ ...each, art: obstacleArt ? random.pick(obstacleArt) : each.art })),
  };
  const dice = times(2, () => dieFaces(random, { x: random.between(50, 860), y: 60, heading: 0 }, table.light.towards));
  const shots = gameOf(random, { ...table, solids: dice.flat() }, moves).map(({ scene, arm }) => ({
    ...render(scene, camera, { withEmpty: true }),
    ...answersFor(scene, camera),
    arm,
  }));
  mkdirSync(folder, { recursive: true });
  const save = (name, picture) => (writeFileSync(join(folder, name), toJpeg(picture, 'blur(0.5px)')), name);
  const [{ corners, obstacles, empty }] = shots;
  const scene = {
    kind: 'rendered',
    edition: layout.edition,
    mat: MAT_MM,
    width: camera.width,
    lensK1: camera.k1,
    corners: corners.map(pairOf),
    clicked: corners.map(({ x, y }) => [x + random.spread(2), y + random.spread(2)]),
    empty: save('empty.jpg', empty),
    sequence: moves > 0,
    obstacles: obstacles.map((outline, index) => ({
      kind: layout.obstacles[index].look,
      outline: outline.map(pairOf),
    })),
    frames: shots.map(({ picture, ships: bases, visible, arm }, frame) => {
      const ships = bases.map((base, index) => ({
        id: index + 1,
        ...base,
        visible: visible[index],
        insert: layout.ships[index].insert ?? null,
      }));
      const image = save(`${String(frame + 1).padStart(2, '0')}.jpg`, picture);
      return { image, arm, ships, calls: callsOf(ships, layout.edition) };
    }),
  };
  writeFileSync(join(folder, 'scene.json'), JSON.stringify(scene));
}
