import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { chromium } from '@playwright/test';

const clipIn = (folder) => join(folder, 'camera.mjpeg');

/** Takes effect when the camera is next opened. */
export const setCameraFrames = (folder, frames) => writeFileSync(clipIn(folder), Buffer.concat(frames));

/** With `frames`, Chromium's fake camera plays those JPEGs in a loop. */
export function launchBrowser(folder, frames, flags = []) {
  const args = ['--disable-background-networking', '--disable-component-update', ...flags];
  if (frames) {
    setCameraFrames(folder, frames);
    args.push('--use-fake-device-for-media-stream', `--use-file-for-fake-video-capture=${clipIn(folder)}`);
  }
  return chromium.launch({ executablePath: process.env.HOLOTABLE_CHROMIUM, args });
}

export const button = (page, name) => page.getByRole('button', { name, exact: typeof name === 'string' });

/** Where a pixel of the camera's picture is in the window, in whichever view. */
export const onScreen = (page, pixel) =>
  page.locator('.stage-picture').evaluate((picture, { x, y }) => {
    const point = new DOMMatrix(picture.style.transform).transformPoint({ x, y });
    const stage = picture.parentElement.getBoundingClientRect();
    return { x: stage.left + point.x / point.w, y: stage.top + point.y / point.w };
  }, pixel);

export async function clickPixel(page, pixel) {
  const { x, y } = await onScreen(page, pixel);
  await page.mouse.click(x, y);
}

export async function drag(page, ...points) {
  await page.mouse.move(points[0].x, points[0].y);
  await page.mouse.down();
  for (const { x, y } of points.slice(1)) await page.mouse.move(x, y, { steps: 4 });
  await page.mouse.up();
}

export async function nameSelectedShip(page, name) {
  await page.keyboard.press('t');
  await page.getByRole('searchbox').fill(name);
  await page.keyboard.press('Enter');
  await page.locator('.dial').waitFor();
}

/** The shortest way through the set-up, from the start screen. */
export async function setUpWebcam(page) {
  await button(page, /Use a webcam/).click();
  await page.getByText('Fitted to all four edges').waitFor();
  await button(page, 'To the table').click();
}

/** Where a point of the drawn table is in the window. */
export async function onTable(page, { x, y }) {
  const stage = await page.locator('.stage').boundingBox();
  const scale = Math.min(stage.width, stage.height) / (914.4 + 36);
  return { x: stage.x + stage.width / 2 + (x - 457.2) * scale, y: stage.y + stage.height / 2 - (y - 457.2) * scale };
}

export async function clickTable(page, point) {
  const { x, y } = await onTable(page, point);
  await page.mouse.click(x, y);
}
