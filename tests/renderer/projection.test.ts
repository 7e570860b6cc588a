import { expect, test } from 'vitest';
import { DEMO_CAMERA } from '../../renderer/simulator/demo-table';
import { fitToStage, fromAbove, projectionOf, WHOLE_TABLE, zoomed } from '../../renderer/table/projection';
import { project } from '../../shared/camera/camera-model';
import { matOutline } from '../../shared/geometry/play-area';

const camera = { ...DEMO_CAMERA, k1: 0 };
const corners = matOutline(900).map((corner) => project(camera, corner));
const overhead = (framing) =>
  projectionOf(camera, fitToStage(fromAbove(camera), corners, { width: 1000, height: 600 }, framing));
const near = (x, y) => ({ x: expect.closeTo(x), y: expect.closeTo(y) });

test('from above, the mat is a square that fills the stage, with +y up', () => {
  expect(matOutline(900).map((corner) => overhead(WHOLE_TABLE).toStage(corner))).toEqual([
    near(200, 600),
    near(800, 600),
    near(800, 0),
    near(200, 0),
  ]);
});

test('zooming keeps the place under the pointer', () => {
  const place = overhead(WHOLE_TABLE).toTable({ x: 650, y: 100 });
  expect(
    overhead(zoomed(zoomed(WHOLE_TABLE, 2, { x: 150, y: -200 }), 1.5, { x: 150, y: -200 })).toStage(place),
  ).toEqual(near(650, 100));
});
