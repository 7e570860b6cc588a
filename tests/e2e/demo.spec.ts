import { DEMO_CAMERA, DEMO_LAYOUT } from '../../renderer/simulator/demo-table';
import { project } from '../../shared/camera/camera-model';
import { distance } from '../../shared/geometry/point';
import { toTable } from '../../shared/geometry/pose';
import { button, clickPixel, drag, nameSelectedShip, onScreen } from '../support/browser';
import { expect, test } from './app';

test('on the demo table, the camera follows a ship that is dragged and then flown', async ({ launch }) => {
  const { page, storedTable } = await launch();
  await button(page, /Try the demo camera/).click();
  await expect(page.getByRole('heading', { name: '7 ships, 6 obstacles' })).toBeVisible();
  const start = DEMO_LAYOUT.ships[1];
  const pixelOf = (point) => project(DEMO_CAMERA, point, 6);
  await clickPixel(page, pixelOf(start));
  await nameSelectedShip(page, 'x-wing');
  const xWing = () => storedTable().ships.find(({ type }) => type === 'xwing');

  const dropped = { ...start, x: 110, y: 100 };
  await drag(page, await onScreen(page, pixelOf(start)), await onScreen(page, pixelOf(dropped)));
  await expect.poll(() => distance(xWing(), dropped)).toBeLessThan(3);
  expect(xWing().byHand).toBe(false);

  await button(page, /^Straight 2/).click();
  await button(page, 'Fly').click();
  await expect.poll(() => distance(xWing(), toTable(dropped, { x: 0, y: 120 }))).toBeLessThan(3);
  await expect.poll(() => storedTable().ships.length).toBe(7);
});
