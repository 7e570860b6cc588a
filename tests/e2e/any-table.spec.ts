import { DEMO_CAMERA, DEMO_LAYOUT } from '../../renderer/simulator/demo-table';
import { aimCamera, project } from '../../shared/camera/camera-model';
import { sidesOf } from '../../shared/geometry/play-area';
import { distance } from '../../shared/geometry/point';
import { centroid } from '../../shared/geometry/polygon';
import { mirrored } from '../support/any-mat';
import { button, clickPixel, onScreen, setUpWebcam } from '../support/browser';
import { photograph, simulate, toJpeg } from '../support/simulated';
import { countInputs, inputsOf, installStreamCamera, showPicture } from '../support/stream-camera';
import { expect, test } from './app';
import { inspect } from './inspect';

const beforeLoad = [installStreamCamera, countInputs].map((each) => `(${each})();`).join('');
const aimed = (x, y, distanceMm) => aimCamera(DEMO_CAMERA, { target: { x, y }, distanceMm, tilt: 35, heading: 2 });
const worstMiss = (seen, ships) =>
  Math.max(...ships.map((ship) => Math.min(...seen.map((each) => distance(each, ship)))));

test('two inputs lead from the camera to the overlay, with the far edge out of view', async ({ launch }) => {
  const { picture, corners, ships } = photograph(simulate(), aimed(457, 215, 1100));
  expect(Math.max(corners[2].y, corners[3].y)).toBeLessThan(0);
  const { page, storedTable } = await launch({ beforeLoad });
  await showPicture(page, toJpeg(picture));
  const inputs = await inputsOf(page, async () => {
    await button(page, /Use a webcam/).click();
    await expect(page.getByText('One edge is out of view')).toBeVisible();
    await expect(page.getByText('7 ships are outlined')).toBeVisible();
    await button(page, 'To the table').click();
    await expect(page.getByRole('heading', { name: '7 ships' })).toBeVisible();
  });
  expect(inputs).toBe(2);
  expect(worstMiss(storedTable().ships, ships)).toBeLessThan(5);
});

test('one tap takes a square of a long mat, which the camera has found while it was being aimed', async ({
  launch,
}) => {
  const ships = DEMO_LAYOUT.ships.map((ship) => ({ ...ship, x: ship.x + 914.4 }));
  const { picture } = photograph(
    simulate({ ...DEMO_LAYOUT, ships, obstacles: [], matMm: [1828.8, 914.4] }),
    aimed(914, 400, 1900),
  );
  const { page, storedTable } = await launch({ beforeLoad });
  await showPicture(page, toJpeg(picture, 'brightness(0)'));
  await button(page, /Use a webcam/).click();
  await expect(page.getByText('The mat has not been found')).toBeVisible();
  await expect(button(page, 'To the table')).toBeDisabled();
  await showPicture(page, toJpeg(picture));
  await expect(page.getByText('The mat is 1828.8 × 914.4 mm')).toBeVisible();
  await inspect(page, 'set-up-long-mat');
  await button(page, 'Left').click();
  await button(page, 'Use the whole mat').click();
  await expect(page.getByText('The mat is 1828.8 × 914.4 mm')).toBeVisible();
  await button(page, 'Left').click();
  await button(page, 'Right').click();
  await expect(page.getByText('The mat is 914.4 × 914.4 mm')).toBeVisible();
  await button(page, 'To the table').click();
  await expect(page.getByRole('heading', { name: '7 ships' })).toBeVisible();
  expect(worstMiss(storedTable().ships, DEMO_LAYOUT.ships)).toBeLessThan(3);
});

test('an empty mat is remembered unasked, and the first ships show that it is small and mirrored', async ({
  launch,
}) => {
  const { picture, empty, ships, camera } = photograph(simulate({ ...DEMO_LAYOUT, matMm: 855 }));
  const { page, storedTable } = await launch({ beforeLoad });
  await showPicture(page, toJpeg(mirrored(empty)));
  await setUpWebcam(page);
  await expect(page.getByText('No ships in sight')).toBeVisible();
  await page.keyboard.press('k');
  await expect(page.getByRole('dialog')).toContainText('Tilt');
  await expect(page.getByText('Show it the empty mat')).toBeHidden();
  await page.keyboard.press('Escape');

  await showPicture(page, toJpeg(mirrored(picture)));
  await expect.poll(() => worstMiss(storedTable().ships, ships), { timeout: 30_000 }).toBeLessThan(12);
  expect(sidesOf(storedTable().mat).map((side) => Math.abs(side / 855 - 1) < 0.015)).toEqual([true, true]);
  await expect(page.getByRole('heading', { name: '7 ships, 6 obstacles' })).toBeVisible();
  // The picture is shown the right way round.
  const [west, east] = await Promise.all(
    [100, 800].map((x) => project(camera, { x, y: 400 })).map(({ x, y }) => onScreen(page, { x: 1920 - x, y })),
  );
  expect(west.x).toBeLessThan(east.x);
});

test('too few obstacles are pointed out, and one tap outlines another', async ({ launch }) => {
  const truth = photograph(simulate());
  const { page, storedTable } = await launch({ beforeLoad });
  await showPicture(page, toJpeg(truth.picture));
  await setUpWebcam(page);
  await expect(page.getByRole('heading', { name: '7 ships, 6 obstacles' })).toBeVisible();
  await expect(page.getByText('obstacles have been found')).toBeHidden();
  // One that the players have removed is not taken up again by itself, just like one that is missed.
  const middle = centroid(truth.obstacles[0]);
  await clickPixel(page, project(truth.camera, middle, 2));
  await page.keyboard.press('Delete');
  await expect(page.getByText('Only 5 of 6 obstacles have been found')).toBeVisible();
  await inspect(page, 'too-few-obstacles');
  await clickPixel(page, project(truth.camera, { x: middle.x + 7, y: middle.y - 6 }, 2));
  await expect(page.getByText('obstacles have been found')).toBeHidden();
  const { outline, errorMm } = storedTable().obstacles.at(-1);
  expect(distance(centroid(outline), middle)).toBeLessThan(2);
  expect(errorMm).toBeGreaterThan(0);
});

test('a size that is chosen before the mat is found neither ends the search nor outweighs the bases', async ({
  launch,
}) => {
  const { picture, ships } = photograph(simulate());
  const { page, storedTable } = await launch({ beforeLoad });
  await showPicture(page, toJpeg(picture, 'brightness(0)'));
  await button(page, /Use a webcam/).click();
  await button(page, 'Size').click();
  await button(page, '900').click();
  await button(page, 'Camera').click();
  await expect(page.getByText('The mat has not been found')).toBeVisible();
  await showPicture(page, toJpeg(picture));
  await expect(page.getByText('7 ships are outlined')).toBeVisible();
  await button(page, 'Size').click();
  await page.getByRole('textbox').fill('1370');
  await page.keyboard.press('Enter');
  await expect(page.getByText('the mat is 914.4 × 914.4 mm')).toBeVisible();
  await button(page, 'To the table').click();
  await expect(page.getByRole('heading', { name: '7 ships' })).toBeVisible();
  expect(worstMiss(storedTable().ships, ships)).toBeLessThan(3);
});
