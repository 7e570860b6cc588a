import { wrap } from 'comlink';
import { baseRadius, type Base } from '../../../shared/geometry/base';
import { distance } from '../../../shared/geometry/point';
import { poseOf } from '../../../shared/geometry/pose';
import { minBy, times } from '../../../shared/numbers';
import { DEMO_CAMERA, DEMO_LAYOUT } from '../../simulator/demo-table';
import type { DemoPainter } from './demo.worker';
import type { Viewport } from '../../simulator/rasteriser';
import { areaOfShip, BLEED_PX, withBleed } from '../../simulator/repaint';
import { grabFrom, type Source } from './source';

const { width, height } = DEMO_CAMERA;
const STRIPS = 6;

/** The simulator's table. The detector is given its pixels and nothing else. */
export async function openDemo(): Promise<Source> {
  const worker = new Worker(new URL('./demo.worker.ts', import.meta.url), { type: 'module' });
  const painter = wrap<DemoPainter>(worker);
  const element = Object.assign(document.createElement('canvas'), { width, height });
  const pen = element.getContext('2d', { alpha: false });
  const wanted: Base[] = [...DEMO_LAYOUT.ships];
  let shown = [...wanted];
  let painting = false;

  const paint = async (ships: readonly Base[], areas: readonly Viewport[]): Promise<void> => {
    const padded = areas.map(withBleed);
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
      ship === shown[index] ? [] : [shown[index], ship].map((base) => areaOfShip(DEMO_CAMERA, base)),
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
