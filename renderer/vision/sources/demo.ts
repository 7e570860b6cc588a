import { wrap } from 'comlink';
import { project } from '../../../shared/camera/camera-model';
import { baseRadius, type Base } from '../../../shared/geometry/base';
import { add, distance } from '../../../shared/geometry/point';
import { boxOf, centredRectangle } from '../../../shared/geometry/polygon';
import { poseOf } from '../../../shared/geometry/pose';
import { clamp, minBy, times } from '../../../shared/numbers';
import { DEMO_CAMERA, DEMO_LAYOUT } from '../../simulator/demo-table';
import type { DemoPainter } from '../../simulator/demo.worker';
import type { Viewport } from '../../simulator/rasteriser';
import { grabFrom, type Source } from './source';

const { width, height } = DEMO_CAMERA;
const STRIPS = 6;
/** Drawn beyond each repainted area and thrown away, so that soft shadows show no seam. */
const BLEED_PX = 10;

/** The part of the picture that a ship, its miniature and its shadow can touch. */
function surroundings(base: Base): Viewport {
  const reach = 2 * baseRadius(base.size) + 95;
  const corners = centredRectangle(reach, reach).flatMap((corner) =>
    [0, 105].map((z) => project(DEMO_CAMERA, add(base, corner), z)),
  );
  const { minX, minY, maxX, maxY } = boxOf(corners);
  const [x, y] = [Math.floor(clamp(minX, 0, width - 1)), Math.floor(clamp(minY, 0, height - 1))];
  return { x, y, width: Math.ceil(clamp(maxX, x + 1, width)) - x, height: Math.ceil(clamp(maxY, y + 1, height)) - y };
}

/** The simulator's table. The detector is given its pixels and nothing else. */
export async function openDemo(): Promise<Source> {
  const worker = new Worker(new URL('../../simulator/demo.worker.ts', import.meta.url), { type: 'module' });
  const painter = wrap<DemoPainter>(worker);
  const element = Object.assign(document.createElement('canvas'), { width, height });
  const pen = element.getContext('2d', { alpha: false });
  const wanted: Base[] = [...DEMO_LAYOUT.ships];
  let shown = [...wanted];
  let painting = false;

  const paint = async (ships: readonly Base[], areas: readonly Viewport[]): Promise<void> => {
    const padded = areas.map(({ x, y, ...size }) => ({
      x: x - BLEED_PX,
      y: y - BLEED_PX,
      width: size.width + 2 * BLEED_PX,
      height: size.height + 2 * BLEED_PX,
    }));
    (await painter.paint(ships, padded)).forEach((picture, index) => {
      const pixels = new ImageData(picture.data, picture.width, picture.height);
      pen?.putImageData(
        pixels,
        padded[index].x,
        padded[index].y,
        BLEED_PX,
        BLEED_PX,
        areas[index].width,
        areas[index].height,
      );
    });
  };
  // Moves that come in while it paints are folded into the next picture.
  const catchUp = async (): Promise<void> => {
    const areas = wanted.flatMap((ship, index) =>
      ship === shown[index] ? [] : [surroundings(shown[index]), surroundings(ship)],
    );
    painting = areas.length > 0;
    if (!painting) return;
    shown = [...wanted];
    await paint(shown, areas);
    await catchUp();
  };

  await paint(
    shown,
    times(STRIPS, (strip) => ({ x: 0, y: (strip * height) / STRIPS, width, height: height / STRIPS })),
  );
  return {
    kind: 'demo',
    key: 'demo',
    label: '',
    element,
    grab: () => grabFrom(element),
    close: () => worker.terminate(),
    miniatureAt(point) {
      const index = minBy(wanted.keys(), (at) => distance(wanted[at], point));
      if (index === undefined || distance(wanted[index], point) > 2 * baseRadius(wanted[index].size)) return undefined;
      return {
        pose: poseOf(wanted[index]),
        moveTo(pose) {
          wanted[index] = { ...wanted[index], ...poseOf(pose) };
          if (!painting) void catchUp();
        },
      };
    },
  };
}
