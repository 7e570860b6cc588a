import { expose, transfer } from 'comlink';
import type { Picture } from '../../../shared/camera/picture';
import type { Pose } from '../../../shared/geometry/pose';
import { Random } from '../../../shared/random';
import type { Pen } from '../../simulator/art/studio';
import { DEMO_CAMERA, DEMO_LAYOUT, DEMO_SEED } from '../../simulator/demo-table';
import type { Viewport } from '../../simulator/rasteriser';
import { render } from '../../simulator/render';
import { tableScene, withPoses } from '../../simulator/table-scene';

function createPen(width: number, height: number): Pen {
  const pen = new OffscreenCanvas(width, height).getContext('2d', { willReadFrequently: true });
  if (!pen) throw new Error('No 2D canvas is available');
  return pen;
}

const scene = tableScene({ random: new Random(DEMO_SEED), createPen }, DEMO_LAYOUT);

const painter = {
  paint(poses: readonly Pose[], viewports: readonly Viewport[]): Picture[] {
    const pictures = viewports.map((viewport) => render(withPoses(scene, poses), DEMO_CAMERA, { viewport }).picture);
    return transfer(
      pictures,
      pictures.map(({ data }) => data.buffer),
    );
  },
};

export type DemoPainter = typeof painter;

expose(painter);
