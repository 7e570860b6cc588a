import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { DEMO_CAMERA } from '../../renderer/simulator/demo-table';
import { aimCamera, project } from '../../shared/camera/camera-model';
import { sceneSchema } from '../../shared/camera/scene-file';
import { distance } from '../../shared/geometry/point';
import { button, clickPixel, setUpWebcam } from '../support/browser';
import { holotable } from '../support/cli';
import { onPaper, photograph, simulate, toJpeg } from '../support/simulated';
import { installStreamCamera, showPicture } from '../support/stream-camera';
import { expect, test } from './app';

const aimed = (x, tilt, heading) =>
  aimCamera(DEMO_CAMERA, { target: { x, y: 420 }, distanceMm: 1.05 * DEMO_CAMERA.focalPx, tilt, heading });

test('the quality panel leads to the obstacle library, inserts and a report, and a bump is absorbed', async ({
  launch,
}) => {
  const scene = simulate();
  const camera = aimed(457, 18, 0);
  const [table, paper, bumped] = [
    [scene, camera],
    [onPaper(scene), camera],
    [scene, aimed(470, 19, 3)],
  ].map((view) => photograph(...view));
  const { page, folder, storedTable } = await launch({ beforeLoad: installStreamCamera });
  const widestObstacleBound = () => Math.max(...storedTable().obstacles.map(({ errorMm }) => errorMm));
  await showPicture(page, toJpeg(table.picture));
  await setUpWebcam(page);
  await expect(page.locator('.ship-row')).toHaveCount(table.ships.length);
  const [ids, tracedBound] = [storedTable().ships.map(({ id }) => id), widestObstacleBound()];

  await page.keyboard.press('k');
  const tips = page.getByRole('dialog').getByRole('status');
  await expect(tips).toContainText(['Tilt the camera more', 'Show it your obstacles', 'Show it the empty mat']);
  const [download] = await Promise.all([page.waitForEvent('download'), button(page, 'PDF, Letter').click()]);
  expect(readFileSync(await download.path(), 'latin1').slice(0, 5)).toBe('%PDF-');

  await tips.nth(1).getByRole('button').click();
  await button(page, 'Read the outlines').click();
  await expect(page.getByText('No white paper')).toBeVisible();
  await showPicture(page, toJpeg(paper.picture));
  const count = table.obstacles.length;
  for (const added of [count, 0])
    await expect(async () => {
      await button(page, 'Read the outlines').click();
      await expect(page.getByText(`Outlines read: ${count}. New among them: ${added}.`)).toBeVisible({ timeout: 3000 });
    }).toPass();
  await showPicture(page, toJpeg(table.picture));
  await page.waitForTimeout(500);
  await button(page, 'To the table').click();
  await expect.poll(widestObstacleBound).toBeLessThan(0.85 * tracedBound);

  await showPicture(page, toJpeg(bumped.picture));
  await expect(page.getByText('Holotable has adjusted to it')).toBeVisible();
  await expect(page.getByText('Watching the table')).toBeVisible();
  expect(storedTable().ships.map(({ id }) => id)).toEqual(ids);
  // The overlay has moved with the picture, or this would miss the ship.
  await clickPixel(page, project(bumped.camera, table.ships[0], 6));
  await page.keyboard.press('Shift+ArrowUp');
  await expect(page.getByText('Placed by hand')).toBeVisible();

  await page.keyboard.press('k');
  await button(page, 'Report a bad detection').click();
  await expect(page.getByText('Saved in this folder')).toBeVisible();
  const report = join(folder, 'reports', readdirSync(join(folder, 'reports'))[0]);
  const saved = sceneSchema.parse(JSON.parse(readFileSync(join(report, 'scene.json'), 'utf8')));
  const [{ ships, image }] = saved.frames;
  expect(ships.filter(({ corrected }) => corrected).map((ship) => distance(ship, table.ships[0]))).toEqual([
    expect.closeTo(10, -0.5),
  ]);
  const library = join(folder, 'obstacles.json');
  const [again] = (
    await holotable([
      'detect',
      join(report, image),
      `--corners=${saved.corners.flat()}`,
      `--mat=${saved.mat}`,
      '--obstacles',
      library,
      '--json',
    ])
  ).lines();
  for (const ship of table.ships) {
    expect(Math.min(...again.ships.map((seen) => distance(seen, ship)))).toBeLessThan(1);
    expect(Math.min(...ships.map((seen) => distance(seen, ship)))).toBeLessThan(ship === table.ships[0] ? 11 : 1);
  }
  expect(Math.max(...again.obstacles.map(({ errorMm }) => errorMm))).toBeLessThan(0.85 * tracedBound);
});
