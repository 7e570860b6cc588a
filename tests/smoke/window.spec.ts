import { _electron as electron, expect, test } from '@playwright/test';
import { join } from 'node:path';
import { button } from '../support/browser';
import { ROOT, temporaryFolder } from '../support/cli';

const [executablePath, ...appArgs] = JSON.parse(process.env.HOLOTABLE_PROGRAM ?? '[]');
const folder = temporaryFolder((cleanUp) => process.on('exit', cleanUp));

async function launch(...more) {
  const places = [`--data=${join(folder, 'data')}`, `--user-data-dir=${join(folder, 'profile')}`];
  const app = await electron.launch({
    executablePath,
    args: [...appArgs, ...places, '--use-fake-device-for-media-stream', ...more],
  });
  return { app, page: await app.firstWindow() };
}

test('the window sees the demo table, is confined, and comes back to its game', async () => {
  const { app, page } = await launch();
  await button(page, 'English').click();
  expect(await page.evaluate(() => [typeof require, typeof process])).toEqual(['undefined', 'undefined']);
  const asks = (wishes) =>
    page.evaluate(
      (wanted) =>
        navigator.mediaDevices.getUserMedia(wanted).then(
          (stream) => stream.getTracks().forEach((track) => track.stop()) ?? 'granted',
          ({ name }) => name,
        ),
      wishes,
    );
  expect(await asks({ audio: true })).toBe('NotAllowedError');
  // macOS would ask a person.
  if (process.platform !== 'darwin') expect(await asks({ video: true })).toBe('granted');

  await button(page, /Try the demo camera/).click();
  await expect(page.getByRole('heading', { name: '7 ships' })).toBeVisible();
  await button(page, 'Back to the start').click();
  await button(page, /Perry Rhodan/).click();
  await button(page, 'Start the game').click();
  await expect(page.locator('.prompt')).toContainText('Opening hand');
  await app.close();

  const again = await launch();
  await expect(again.page.locator('.prompt')).toContainText('Opening hand');
  await again.app.close();
});

test('a game file that it is launched with opens as a replay', async () => {
  const { app, page } = await launch(join(ROOT, 'tests/fixtures/formats/shared-game-1.holotable'));
  await expect(page.getByRole('slider')).toBeVisible();
  await app.close();
});
