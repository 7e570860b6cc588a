import { SETUP_TEXT } from '../../renderer/camera/setup/text';
import { DEMO_CAMERA, DEMO_LAYOUT } from '../../renderer/simulator/demo-table';
import { TABLE_TEXT } from '../../renderer/xwing/open-table/text';
import { project } from '../../shared/camera/camera-model';
import { distance } from '../../shared/geometry/point';
import { toTable } from '../../shared/geometry/pose';
import { clickPixel, drag, nameSelectedShip, onScreen } from '../support/browser';
import { expect, test } from './app';
import { arrive, words } from './newcomer';

test('on the demo table, the camera follows a ship that is dragged and then flown', async ({ launch }) => {
  const { page, storedTable, keys, press, dialog, see } = await arrive(launch);
  await see('start');
  await keys('2');
  await expect(page.getByRole('heading', { name: /^7 \w+, 6 \w+$/ })).toBeVisible();
  await see('demo');
  const start = DEMO_LAYOUT.ships[1];
  const pixelOf = (point) => project(DEMO_CAMERA, point, 6);
  await clickPixel(page, pixelOf(start));
  await dialog('ship-type', keys('t'));
  await nameSelectedShip(page, 'x-wing');
  const xWing = () => storedTable().ships.find(({ type }) => type === 'xwing');

  const dropped = { ...start, x: 110, y: 100 };
  await drag(page, await onScreen(page, pixelOf(start)), await onScreen(page, pixelOf(dropped)));
  await expect.poll(() => distance(xWing(), dropped)).toBeLessThan(3);
  expect(xWing().byHand).toBe(false);

  await press(/^(Straight|Gerade) 2/);
  await see('demo-ship');
  await press(words(TABLE_TEXT).fly);
  await expect.poll(() => distance(xWing(), toTable(dropped, { x: 0, y: 120 }))).toBeLessThan(3);
  await expect.poll(() => storedTable().ships.length).toBe(7);

  await keys('Control+z');
  await expect.poll(() => distance(xWing(), dropped)).toBeLessThan(3);
  await keys('Control+y');
  await expect.poll(() => distance(xWing(), dropped)).toBeGreaterThan(100);

  await dialog('help', keys('?'));
  await dialog('camera-quality', keys('k'));
  await keys('c');
  await see('set-up-corners', '.setup-steps');
  await press(words(SETUP_TEXT).steps.size);
  await see('set-up-size');
});
