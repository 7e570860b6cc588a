import { createCanvas, loadImage } from '@napi-rs/canvas';
import { distance } from '../../shared/geometry/point';
import { median } from '../../shared/numbers';
import { crowdedLayout } from '../bench/crowded-table';
import { button, setUpWebcam } from '../support/browser';
import { photograph, simulate, toJpeg } from '../support/simulated';
import { connect } from '../support/socket';
import { installStreamCamera, showPicture } from '../support/stream-camera';
import { expect, test } from './app';
import { inspect } from './inspect';

import { cameraPhone, SPEAKS } from './phone-hands';

test('poses through a phone are as good as from the same frames directly, and no hitch gives a wrong one', async ({
  launch,
}) => {
  test.setTimeout(300_000);
  const app = await launch({ phones: true, beforeLoad: `(${installStreamCamera})();` });
  const { page } = app;
  const truth = photograph(simulate(crowdedLayout()));
  const jpeg = toJpeg(truth.picture);
  const link = await connect(app.host.address);
  const errors = () =>
    truth.ships.map((ship) => Math.min(...link.view.table.ships.map((seen) => distance(ship, seen))));
  const settled = async () => {
    await page.getByText('Watching the table').waitFor();
    await expect.poll(() => Math.max(...errors())).toBeLessThan(3);
    await page.waitForTimeout(2000);
    return link.view.table.ships;
  };
  await showPicture(page, jpeg);
  await setUpWebcam(page);
  const [direct, directErrors] = [await settled(), errors()];

  await button(page, 'Back to the start').click();
  await button(page, /^Phones/).click();
  const camera = await cameraPhone(app, SPEAKS[1]);
  await showPicture(camera, jpeg);
  await expect(camera.getByText(SPEAKS[1].inView)).toBeVisible();
  await button(page, 'Done').click();
  await setUpWebcam(page);
  await expect.poll(() => link.view.table.source).toMatch(/^phone/);
  const streamed = await settled();
  const apart = median(streamed.map((ship) => Math.min(...direct.map((other) => distance(ship, other)))));
  console.log(
    `Median error ${median(directErrors).toFixed(2)} mm directly and ${median(errors()).toFixed(2)} mm by phone; ${apart.toFixed(2)} mm apart`,
  );
  expect(median(errors()) - median(directErrors)).toBeLessThanOrEqual(0.2);
  expect(apart).toBeLessThanOrEqual(0.2);

  // From here on, every view is checked.
  const wrong = [];
  link.socket.on('message', () => {
    const off = link.view.table.ships.map((seen) => Math.min(...truth.ships.map((ship) => distance(ship, seen))));
    wrong.push(...off.filter((mm) => mm > 3));
  });
  const photo = await loadImage(jpeg);
  const drawn = (width, height, degrees) => {
    const canvas = createCanvas(width, height);
    const [pen, zoom] = [canvas.getContext('2d'), Math.max(width, height) / photo.width];
    pen.translate(width / 2, height / 2);
    pen.rotate((degrees * Math.PI) / 180);
    pen.scale(zoom, zoom);
    pen.drawImage(photo, -photo.width / 2, -photo.height / 2);
    return canvas.encodeSync('jpeg', 90);
  };
  const says = (words) => expect(page.locator('.stage-messages')).toContainText(words);
  const recovers = async () => {
    await expect(page.locator('.stage-messages .message')).toHaveCount(0);
    await settled();
  };
  const turn = async (angle, picture) => {
    await camera.evaluate((degrees) => {
      window.angle = degrees;
      screen.orientation.dispatchEvent(new Event('change'));
    }, angle);
    await showPicture(camera, picture);
  };

  await test.step('stalled', async () => {
    await camera.context().setOffline(true);
    await says('The phone has stopped sending');
    await inspect(camera, 'phone-camera-down');
    await camera.context().setOffline(false);
    await recovers();
  });
  for (const [angle, picture] of [
    [0, drawn(1080, 1920, 90)],
    [270, drawn(1920, 1080, 180)],
  ])
    await test.step(`turned to ${angle}°`, async () => {
      await turn(angle, picture);
      await says('The phone’s picture has turned');
      await expect(camera.getByText('Das Bild hat sich gedreht')).toBeVisible();
      await turn(90, jpeg);
      await recovers();
    });
  await test.step('turned half round, without the phone saying so', async () => {
    await showPicture(camera, drawn(1920, 1080, 180));
    await says('The camera or the mat has moved');
    await showPicture(camera, jpeg);
    await recovers();
  });
  await test.step('resized', async () => {
    await showPicture(camera, drawn(1600, 900, 0));
    await expect(page.locator('.stage-picture')).toHaveCSS('width', '1600px');
    await recovers();
  });
  expect(wrong).toEqual([]);

  await camera.evaluate(() => (window.battery.level = 0.15));
  await expect(page.getByText('battery is low')).toBeVisible();
  await expect(camera.getByText('Der Akku hat noch 15 %')).toBeVisible();
  await inspect(camera, 'phone-camera');
});
