import { render } from '../../renderer/simulator/render';
import { areaOfBox, areaOfShip, BLEED_PX, withBleed } from '../../renderer/simulator/repaint';

/** By the mat's picture, so that it goes when its scene does. */
const latest = new WeakMap();

const alike = (a, b) => Object.keys({ ...a, ...b }).every((key) => a[key] === b[key]);
const changed = (before, now) => [
  ...before.filter((piece) => !now.some((other) => alike(piece, other))),
  ...now.filter((piece) => !before.some((other) => alike(piece, other))),
];

/** Null if more than pieces has changed. */
function changedAreas(before, now, camera) {
  const setting = (scene) => ({ ...scene, ships: null, obstacles: null, clutter: null });
  if (!alike(setting(before), setting(now))) return null;
  const flat = ({ obstacles, clutter }) => [...obstacles, ...clutter];
  return [
    ...changed(before.ships, now.ships).map((ship) => areaOfShip(camera, ship)),
    ...changed(flat(before), flat(now)).map(({ art, top, ...centre }) =>
      areaOfBox(camera, centre, Math.hypot(art.widthMm, art.lengthMm), top),
    ),
  ];
}

function repainted(before, scene, camera, areas) {
  const data = before.data.slice();
  for (const area of areas) {
    const patch = render(scene, camera, { viewport: withBleed(area) }).picture;
    for (let row = 0; row < area.height; row++) {
      const from = 4 * ((row + BLEED_PX) * patch.width + BLEED_PX);
      data.set(patch.data.subarray(from, from + 4 * area.width), 4 * ((area.y + row) * before.width + area.x));
    }
  }
  return { ...before, data };
}

/** A whole picture takes seconds, so where only pieces have changed since the last one, only those are drawn again. */
export function picturesOf(scene, camera) {
  const last = latest.get(scene.mat);
  const areas = last?.camera === camera ? changedAreas(last.scene, scene, camera) : null;
  const { picture, empty } = areas
    ? { picture: repainted(last.picture, scene, camera, areas), empty: last.empty }
    : render(scene, camera, { withEmpty: true });
  latest.set(scene.mat, { scene, camera, picture, empty });
  return { picture, empty };
}
