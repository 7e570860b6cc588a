import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { button } from '../support/browser';
import { newGame } from '../support/catalogue';
import { connect } from '../support/socket';
import { dropSockets, expect, keepSockets, test } from './app';
import { inspect } from './inspect';

const logOf = (folder) => readFileSync(join(folder, 'holotable.log'), 'utf8');

/** At the first Planning phase. */
async function planning({ page, host }) {
  const link = await connect(host.address);
  const game = newGame([['rookiepilot'], ['academypilot']], { dials: 'app' });
  await link.call({ name: 'start-game', game, camera: false });
  for (const option of ['0', 'pass', 'north', 'line-up'])
    await link.call({ name: 'play', command: { kind: 'choose', option } });
  await button(page, /^Resume/).click();
  return page.locator('.prompt');
}

test('a dropped socket comes back behind the curtain, and a reloaded page to the same dials', async ({ launch }) => {
  const app = await launch({ beforeLoad: keepSockets });
  const { page } = app;
  const prompt = await planning(app);
  const behindTheCurtain = async () => {
    await button(prompt, /^Rebel Alliance/).click();
    await button(page, 'Show my ships').click();
  };
  const dialSet = prompt.locator('.dial [aria-pressed=true]');
  await behindTheCurtain();
  await button(prompt, /^Straight 2/).click();
  await expect(dialSet).toHaveAccessibleName(/^Straight 2/);

  await dropSockets(page);
  await expect(page.getByRole('alert')).toContainText('Holotable is not answering');
  await expect(page.getByRole('alert')).toBeHidden();
  await button(prompt, /^Straight 3/).click();
  await expect(dialSet).toHaveAccessibleName(/^Straight 3/);

  await page.reload();
  await expect(prompt).toContainText('Set your dials');
  await expect(page.locator('.dial')).toBeHidden();
  await behindTheCurtain();
  await expect(dialSet).toHaveAccessibleName(/^Straight 3/);
});

test('an unexpected error says what happened and where the log is, and the game goes on', async ({ launch }) => {
  const app = await launch({
    beforeLoad: keepSockets,
    expectedErrors: /Out of tibanna|Cannot read properties of null/,
  });
  const { page, folder } = app;
  const prompt = await planning(app);
  await page.evaluate(() => void setTimeout(() => Promise.reject(new Error('Out of tibanna'))));
  await expect(page.getByRole('alert')).toContainText(
    `Out of tibannaThe details are in the log: ${join(folder, 'holotable.log')}`,
  );
  await expect.poll(() => logOf(folder)).toContain('page: Error: Out of tibanna');
  await button(page, 'Close').click();

  await test.step('and so does one that takes the screen down', async () => {
    const { view } = await connect(app.host.address);
    const data = JSON.stringify({
      kind: 'view',
      view: { ...view, game: { ...view.game, obstacles: null, log: null } },
    });
    await page.evaluate(
      (sent) => window.sockets.at(-1).dispatchEvent(new MessageEvent('message', { data: sent })),
      data,
    );
    await expect(page.getByRole('alert')).toContainText(/Something went wrong.*Cannot read.*holotable\.log/);
    await inspect(page, 'crashed');
    await button(page, 'Reload').click();
    await expect(prompt).toContainText('Set your dials');
    expect(logOf(folder)).toContain('page: TypeError');
  });
});

test('screens whose code does not arrive offer a reload, which brings the game back', async ({ launch }) => {
  const app = await launch({ expectedErrors: /Failed to (load|fetch)/ });
  const { page } = app;
  const prompt = await planning(app);
  await page.route('**/LaterScreen-*.js', (route) => route.abort());
  await page.reload();
  await expect(button(page, 'Reload')).toBeVisible();
  await page.unrouteAll();
  await button(page, 'Reload').click();
  await expect(prompt).toContainText('Set your dials');
});

test('a browser is asked to keep its screen on in a game, and only then', async ({ launch }) => {
  // A browser with no screen grants no lock, so the requests are counted.
  const beforeLoad = () => {
    window.locks = 0;
    navigator.wakeLock.request = async () => ({ count: window.locks++, release: () => window.locks-- });
  };
  const app = await launch({ beforeLoad });
  const locks = () => app.page.evaluate(() => window.locks);
  await planning(app);
  await expect.poll(locks).toBe(1);
  await button(app.page, 'Back to the start').click();
  await expect.poll(locks).toBe(0);
});
