import { execFileSync, spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { DEMO_CAMERA, DEMO_LAYOUT } from '../../renderer/simulator/demo-table';
import { aimCamera, project } from '../../shared/camera/camera-model';
import { button, drag, onScreen, setCameraFrames, setUpWebcam } from '../support/browser';
import { photograph, simulate, toJpeg } from '../support/simulated';
import { installStreamCamera, showPicture } from '../support/stream-camera';
import { chooseFile, expect, test } from './app';
import { inspect } from './inspect';

let truth;
test.beforeAll(() => void (truth = photograph(simulate())));

test('a denied camera says where to allow it', async ({ launch }) => {
  const { page } = await launch({
    frames: [toJpeg(truth.empty)],
    allowCamera: false,
    flags: ['--deny-permission-prompts'],
  });
  await button(page, /Use a webcam/).click();
  await expect(page.getByRole('alert')).toContainText('privacy settings');
});

test('a busy camera says to close the other program, and can be tried again', async ({ launch }) => {
  // Chromium's fake camera is never busy, so its first answer is replaced.
  const beforeLoad = () => {
    navigator.mediaDevices.getUserMedia = () => {
      delete navigator.mediaDevices.getUserMedia;
      return Promise.reject(new DOMException('Device in use', 'NotReadableError'));
    };
  };
  const { page } = await launch({ frames: [toJpeg(truth.empty)], beforeLoad });
  await button(page, /Use a webcam/).click();
  await expect(page.getByRole('alert')).toContainText('Another program is using the camera');
  await button(page, /Use a webcam/).click();
  await expect(page.getByRole('heading', { name: 'Aim the camera' })).toBeVisible();
});

test('when the usual camera is busy, another is used', async ({ launch }) => {
  const beforeLoad = () => {
    const open = navigator.mediaDevices.getUserMedia.bind(navigator.mediaDevices);
    navigator.mediaDevices.getUserMedia = async (wishes) => {
      const stream = await open(wishes);
      if (stream.getTracks()[0].label === 'fake_device_1') return stream;
      stream.getTracks()[0].stop();
      throw new DOMException('Device in use', 'NotReadableError');
    };
  };
  const { page } = await launch({ flags: ['--use-fake-device-for-media-stream=device-count=2'], beforeLoad });
  await button(page, /Use a webcam/).click();
  await expect(page.locator('option:checked')).toHaveText('fake_device_1');
  await page.getByRole('combobox').selectOption({ label: 'fake_device_0' });
  await expect(page.getByText(/other program/)).toBeVisible();
  await expect(page.locator('option:checked')).toHaveText('fake_device_1');
});

test('a camera that has moved since last time is set up again, with the mat already found', async ({ launch }) => {
  const { page, folder } = await launch({ frames: [toJpeg(truth.picture)] });
  await setUpWebcam(page);
  await expect(page.getByRole('heading', { name: '7 ships' })).toBeVisible();
  await button(page, 'Back to the start').click();
  const [x, y, z] = DEMO_CAMERA.position;
  setCameraFrames(folder, [toJpeg(photograph(simulate(), { ...DEMO_CAMERA, position: [x + 60, y - 40, z] }).picture)]);
  await page.reload();
  await expect(page.getByText('The camera may have moved')).toBeVisible();
  await expect(page.getByText('7 ships are outlined')).toBeVisible();
});

test('a new game outlasts a reload while its camera is set up, unless the set-up was left', async ({ launch }) => {
  const { page } = await launch({ frames: [toJpeg(truth.empty)] });
  const fitted = page.getByText('Fitted to all four edges');
  const start = async () => {
    await button(page, /Play a game/).click();
    await button(page, 'First Edition').click();
    await button(page, /^Full referee/).click();
    await button(page, 'Start the game').click();
    await expect(fitted).toBeVisible();
  };
  await start();
  await button(page, 'Back to the start').click();
  await page.reload();
  await start();
  for (const _ of ['once', 'twice']) {
    await page.reload();
    await expect(fitted).toBeVisible();
  }
  await button(page, 'To the table').click();
  await expect(button(page.locator('.prompt'), 'First Order')).toBeVisible();
});

test('another camera can be picked, and a picture without a mat says so', async ({ launch }) => {
  const { page } = await launch({ flags: ['--use-fake-device-for-media-stream=device-count=2'] });
  await button(page, /Use a webcam/).click();
  await page.getByRole('combobox').selectOption({ label: 'fake_device_1' });
  await expect
    .poll(() => page.locator('video').evaluate((video) => video.srcObject?.getTracks()[0].label))
    .toBe('fake_device_1');
  await inspect(page, 'set-up-camera');
  await button(page, 'Place the corners by hand').click();
  await expect(page.getByText('The mat was not found')).toBeVisible();
});

test('an unplugged camera keeps the table, and is taken up again when it returns', async ({ launch }) => {
  const { page } = await launch({ frames: [toJpeg(truth.picture)] });
  await setUpWebcam(page);
  await expect(page.getByRole('heading', { name: '7 ships' })).toBeVisible();
  await page.locator('video').evaluate((video) => {
    navigator.mediaDevices.enumerateDevices = () => Promise.resolve([]);
    const [track] = video.srcObject.getTracks();
    track.stop();
    track.dispatchEvent(new Event('ended'));
  });
  await expect(page.getByRole('alert')).toContainText('The camera is disconnected');
  await expect(page.getByRole('heading', { name: '7 ships' })).toBeVisible();
  await page.evaluate(() => delete navigator.mediaDevices.enumerateDevices);
  await expect(page.getByText('Watching the table')).toBeVisible();
  await button(page, 'Clear the table').click();
  await expect(button(page, 'Undo')).toBeEnabled();
  await expect(page.getByRole('heading', { name: '7 ships' })).toBeVisible();
});

test('a dark photo, a blurred one and a file that is neither each say what to do', async ({ launch }) => {
  const { page } = await launch();
  for (const [filter, advice] of [
    ['brightness(0.12)', 'Switch on more light'],
    ['blur(4px)', 'Focus the camera'],
  ]) {
    await chooseFile(page, button(page, /Open a photo/), 'table.jpg', toJpeg(truth.picture, filter));
    await expect(page.getByText(advice)).toBeVisible();
    await button(page, 'Back to the start').click();
  }
  await chooseFile(page, button(page, /Open a photo/), '<b>notes</b>.jpg', Buffer.from('notes'));
  await expect(page.getByRole('alert')).toContainText(
    'Choose a JPEG, PNG or WebP photo, or an MP4 or WebM video.<b>notes</b>.jpg',
  );
});

test('a photo is set up by hand: corners, ruler and empty mat', async ({ launch }) => {
  const { page, storedTable } = await launch();
  await chooseFile(page, button(page, /Open a photo/), 'table.jpg', toJpeg(truth.picture));
  await expect(page.getByText('Fitted to all four edges')).toBeVisible();
  const moveHandle = async (name, pixel) => {
    const { x, y, width, height } = await button(page, name).boundingBox();
    await drag(page, { x: x + width / 2, y: y + height / 2 }, await onScreen(page, pixel));
  };

  await button(page, 'Corners').click();
  await moveHandle('Corner 1', { x: 1800, y: 500 });
  await expect(page.getByRole('alert')).toContainText('The outline crosses itself');
  await expect(page.locator('.magnifier')).toBeVisible();
  await expect(button(page, 'To the table')).toBeDisabled();
  await moveHandle('Corner 1', { x: truth.corners[0].x + 4, y: truth.corners[0].y - 3 });
  await expect(page.getByText('Fitted to all four edges')).toBeVisible();

  await button(page, 'Size').click();
  await page.getByLabel('Size in mm').fill('36');
  await expect(page.getByRole('alert')).toContainText('Enter a length from 300 to 1900 mm');
  await page.getByLabel('Size in mm').fill('860');
  await expect(page.getByText('That is used instead of the given size')).toBeVisible();
  await button(page, 'Measure').click();
  await button(page, 'Check with the range ruler').click();
  await moveHandle('End 1 of the ruler', project(DEMO_CAMERA, { x: 300, y: 100 }, 2));
  await moveHandle('End 2 of the ruler', project(DEMO_CAMERA, { x: 598.5, y: 100 }, 2));
  await expect(page.getByText(/measures 298\.\d mm instead of 300/)).toBeVisible();
  await button(page, /^Use 9(1[7-9]|20)/).click();
  await expect(page.getByText('The size is right')).toBeVisible();

  await button(page, 'Empty mat').click();
  await chooseFile(page, button(page, 'Open a photo of it'), 'empty.jpg', toJpeg(truth.empty));
  await expect(page.getByText('The empty mat is stored')).toBeVisible();
  await inspect(page, 'set-up-empty');
  await button(page, 'Obstacles').click();
  await inspect(page, 'set-up-obstacles');
  await button(page, 'To the table').click();
  await expect(page.getByRole('heading', { name: '7 ships, 6 obstacles' })).toBeVisible();
  expect(Math.abs(storedTable().mat - 919)).toBeLessThan(2);
});

test('a video is followed as it plays', async ({ launch }) => {
  test.skip(spawnSync('ffmpeg', ['-version']).status !== 0, 'needs ffmpeg');
  const { page, folder } = await launch();
  // Two seconds of each picture. A browser's own recorder drops frames on a busy machine.
  const video = join(folder, 'game.webm');
  const encode = '-v error -f image2pipe -c:v mjpeg -framerate 2 -i - -c:v libvpx -b:v 20M -qmax 10'.split(' ');
  const frames = [truth.empty, truth.picture].flatMap((picture) => Array(4).fill(toJpeg(picture)));
  execFileSync('ffmpeg', [...encode, video], { input: Buffer.concat(frames) });

  await chooseFile(page, button(page, /Open a photo/), 'game.webm', readFileSync(video));
  await expect(page.getByText('Fitted to all four edges')).toBeVisible();
  await button(page, 'To the table').click();
  await expect(page.getByText('No ships in sight')).toBeVisible();
  await button(page, 'Play').click();
  await expect(page.getByRole('heading', { name: '7 ships' })).toBeVisible();
});

test('an oblong mat is known by its ships, and is still watched when the picture changes its size', async ({
  launch,
}) => {
  const scene = simulate({ ...DEMO_LAYOUT, matMm: [1219.2, 914.4] });
  const aim = { target: { x: 610, y: 380 }, distanceMm: 1400, tilt: 35, heading: 0 };
  const atZoom = (zoom) => {
    const lens = { ...DEMO_CAMERA, width: 1920 * zoom, height: 1080 * zoom, focalPx: DEMO_CAMERA.focalPx * zoom };
    return toJpeg(photograph(scene, aimCamera(lens, aim)).picture);
  };
  const { page, storedTable } = await launch({ beforeLoad: installStreamCamera });
  await showPicture(page, atZoom(1));
  await setUpWebcam(page);
  await expect(page.getByRole('heading', { name: '7 ships' })).toBeVisible();
  expect(storedTable().mat).toEqual([1219.2, 914.4]);
  await inspect(page, 'oblong-mat');
  await showPicture(page, atZoom(5 / 6));
  await expect(page.getByText('Holotable has adjusted to it')).toBeVisible();
  await expect(page.getByText('Watching the table')).toBeVisible();
  await expect(page.getByRole('heading', { name: '7 ships' })).toBeVisible();
});
