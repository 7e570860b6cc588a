import { readFileSync } from 'node:fs';
import { fitCamera } from '../../renderer/vision/calibrate/camera-fit';
import { project } from '../../shared/camera/camera-model';
import { fly } from '../../shared/geometry/maneuver';
import { distance } from '../../shared/geometry/point';
import { toTable } from '../../shared/geometry/pose';
import { minBy } from '../../shared/numbers';
import { button, clickPixel, nameSelectedShip, onScreen, setUpWebcam } from '../support/browser';
import { sample, SAMPLES } from '../support/samples';
import { photograph, simulate, toJpeg } from '../support/simulated';
import { move } from '../support/tables';
import { expect, test } from './app';

const targetRow = (page, number) =>
  page.locator('.target').filter({ has: page.locator('.ship-number').getByText(String(number), { exact: true }) });

/** Names the ship at a true pose, and gives a way to find any other's number. */
async function pick({ page, storedTable }, camera, ship, type) {
  await clickPixel(page, project(camera, ship, 6));
  await nameSelectedShip(page, type);
  return (other) => minBy(storedTable().ships, (seen) => distance(seen, other)).number;
}

/** Pointing at where a maneuver truly ends must find its ghost there. */
async function expectGhostAt(page, camera, pose, verdict) {
  const { x, y } = await onScreen(page, project(camera, toTable(pose, { x: 0, y: 10 }), 6));
  await page.mouse.move(x, y);
  await expect(page.locator('.verdict')).toContainText(verdict);
}

test('from the webcam to a range and a maneuver, on the simulator’s table', async ({ launch }) => {
  const { picture, camera, ships } = photograph(simulate());
  const app = await launch({ frames: [toJpeg(picture)] });
  const { page } = app;
  await button(page, /Use a webcam/).click();
  await expect(page.getByText('Camera · 1920 × 1080')).toBeVisible();
  await expect(page.getByText('Fitted to all four edges')).toBeVisible();
  // The line of sight to the mat's centre is 38.1° from straight down.
  await expect(page.getByText(/tilted by 3[789]°/)).toBeVisible();
  await button(page, 'Empty mat').click();
  await button(page, 'Take the picture').click();
  await expect(page.getByText('There seem to be ships on the mat')).toBeVisible();
  await button(page, 'To the table').click();
  await expect(page.getByRole('heading', { name: '7 ships, 6 obstacles' })).toBeVisible();

  // From (420, 250) at 12°: one TIE is 161.3 mm ahead, and another 274.0 mm away behind an asteroid.
  const numberOf = await pick(app, camera, ships[0], 't-70');
  await expect(targetRow(page, numberOf(ships[3]))).toHaveText(/Range 2in arc \(front\)16[012] mm$/);
  await expect(targetRow(page, numberOf(ships[4]))).toHaveText(
    /Range 3in arc \(front\) · obstructed27[345] mmMargin: obstruction 1[0-3]\.\d mm$/,
  );
  await expect(targetRow(page, numberOf(ships[1]))).toContainText('Range 2not in arc');
  await expect(button(page, 'Bank 3 left, white: bumps')).toBeVisible();
  await expect(button(page, 'Bank 2 right, white: hits an obstacle')).toBeVisible();
  const afterTurn = { ...toTable(ships[0], { x: -82.5, y: 82.5 }), heading: -78 };
  await expectGhostAt(page, camera, afterTurn, 'Turn 2 left, whiteclear');
  await expect(page.getByText('Other ships, from there')).toBeVisible();

  await page.keyboard.press('s');
  await expect(button(page, 'Koiogran turn 4, red: not allowed while stressed')).toBeVisible();
  await page.keyboard.press('v');
  await expect(button(page, 'From above')).toHaveAttribute('aria-pressed', 'true');
  const [left, right, far] = await Promise.all(
    [
      [100, 100],
      [800, 100],
      [100, 800],
    ].map(([x, y]) => onScreen(page, project(camera, { x, y }))),
  );
  expect(distance(left, far) / distance(left, right)).toBeCloseTo(1, 1.7);
  await expectGhostAt(page, camera, afterTurn, 'Turn 2 left');

  await test.step('the camera and the ships are remembered', async () => {
    await page.reload();
    await expect(page.getByText('Watching the table')).toBeVisible();
    await expect(page.getByRole('listitem')).toHaveCount(7);
    await expect(button(page, /T-70 X-wing/)).toBeVisible();
  });
});

test('from the webcam to ranges and a maneuver, on a table from another renderer', async ({ launch }) => {
  test.skip(!SAMPLES, 'needs HOLOTABLE_SAMPLES');
  const scene = JSON.parse(readFileSync(sample('scenes/table-09/scene.json'), 'utf8'));
  const [{ image, ships, calls }] = scene.frames;
  const { camera } = fitCamera(
    { width: 1920, height: 1080 },
    scene.corners.map(([x, y]) => ({ x, y })),
    scene.mat,
  );
  const app = await launch({ frames: [readFileSync(sample('scenes/table-09', image))] });
  await setUpWebcam(app.page);
  await expect(app.page.getByRole('heading', { name: `${ships.length} ships` })).toBeVisible();

  // Outside the arc the list gives the plain range, which is what the scene's answers hold.
  const behind = ({ id }) => calls.filter(({ from, inArc, range }) => from === id && !inArc && range <= 3);
  const ship = minBy(
    ships.filter(({ size }) => size === 'small'),
    (each) => -behind(each).length,
  );
  const numberOf = await pick(app, camera, ship, 'tie fighter');
  const rows = await Promise.all(
    behind(ship).map(async ({ to, range }) => ({
      range,
      text: await targetRow(app.page, numberOf(ships.find(({ id }) => id === to))).textContent(),
    })),
  );
  const definite = rows.filter(({ text }) => !text.includes('Too close'));
  expect(definite.length).toBeGreaterThan(1);
  for (const { range, text } of definite) expect(text).toContain(`Range ${range}not in arc`);

  const obstacles = scene.obstacles.map(({ outline }, id) => ({ id, outline: outline.map(([x, y]) => ({ x, y })) }));
  const turns = { '3T': 'Turn 3 left', '3Y': 'Turn 3 right', '2T': 'Turn 2 left', '2Y': 'Turn 2 right' };
  const flights = Object.entries(turns).map(([code, name]) => ({
    name,
    ...fly({ ...scene, ships, obstacles }, ship, move(code)),
  }));
  const { name, pose } = flights.find(({ bumped, flees, obstacles: hit }) => !bumped && !flees && hit.length === 0);
  await expectGhostAt(app.page, camera, pose, `${name}, whiteclear`);
});
