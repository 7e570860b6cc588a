import { execFileSync, spawnSync } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { createCanvas, loadImage } from '@napi-rs/canvas';
import { readJournal } from '../../shared/journal/journal';
import { recordingOf } from '../../shared/xwing/replay/recording';
import { stepsOf } from '../../shared/xwing/replay/steps';
import { XWING } from '../../shared/xwing/xwing-game';
import { button, drag } from '../support/browser';
import { journalOf, playedGame, storeGame } from '../support/saved-games';
import { chooseFile, expect, test } from './app';
import { inspect } from './inspect';

const HOSTILE = '</title></script><img src=x id=alien>';
const players = [{ name: HOSTILE, squadId: 'red', squadName: 'Red Flight' }, { name: 'Jörg' }];
const GAME = playedGame(7, { scenario: 'chance', players, dice: 'virtual', dials: 'app' });
const stepsIn = (journal) => stepsOf(recordingOf(readJournal(XWING, journal).value));
const STEPS = stepsIn(journalOf(GAME));

const slider = (page) => page.getByRole('slider', { name: 'Timeline' });
const isAt = (page, index) => expect(slider(page)).toHaveAttribute('aria-valuenow', String(index));
const scores = (page) => page.locator('.roster h2 > :last-child');

async function watch(launch, journal = journalOf(GAME), beforeLoad = undefined) {
  const app = await launch({ beforeLoad });
  await button(app.page, /^Games/).click();
  await chooseFile(app.page, button(app.page, 'Open a game file'), 'game.holotable', Buffer.from(journal));
  await isAt(app.page, 0);
  return app;
}

async function saved({ page, folder }, opener) {
  const [download] = await Promise.all([page.waitForEvent('download', { timeout: 120_000 }), opener.click()]);
  const path = join(folder, download.suggestedFilename());
  await download.saveAs(path);
  return path;
}

const shareButton = (page, way, name = 'Save') => button(page.getByRole('region', { name: way }), name);

test('a game is scrubbed, stepped, played and annotated, and then branched', async ({ launch }) => {
  const { page, folder } = await watch(launch);
  const { x, y, width } = await slider(page).boundingBox();
  const middle = STEPS.length >> 1;
  await drag(page, { x: x + 2, y: y + 45 }, { x: x + (width * (middle + 0.5)) / STEPS.length, y: y + 45 });
  await isAt(page, middle);
  await expect(scores(page)).toHaveText(STEPS[middle].scene.score.map(String));

  await page.keyboard.press('End');
  await expect(scores(page)).toHaveText(GAME.timeline.state.score.map(String));
  await expect(button(page, 'Play on from here')).toBeDisabled();
  await page.locator('.timeline .mark.kill').first().click();
  await expect(page.getByRole('log').locator('.entry').last()).toContainText('destroyed');

  const third = STEPS.findIndex(({ moment }) => moment.round === 3);
  for (const key of ['Home', 'ArrowDown', 'ArrowDown', 'ArrowDown', 'ArrowRight', 'ArrowRight', 'ArrowLeft'])
    await page.keyboard.press(key);
  await isAt(page, third + 1);
  await page.keyboard.press('4');
  await page.keyboard.press('Space');
  await expect.poll(async () => Number(await slider(page).getAttribute('aria-valuenow'))).toBeGreaterThan(third + 4);
  await button(page, 'Pause').click();
  await button(page, 'Previous round').click();
  await isAt(page, third);

  await page.getByRole('textbox', { name: 'Note' }).pressSequentially('Here a far turn wins');
  await button(page, 'Report').click();
  await expect(page.getByRole('img', { name: /^Score/ })).toHaveAccessibleName(
    new RegExp(`${GAME.timeline.state.score[1]}$`),
  );
  await page.keyboard.press('Escape');
  await expect(page.locator('.timeline .mark.note')).toHaveCount(1);

  await button(page, 'Play on from here').click();
  await button(page, 'On the drawn table').click();
  await expect(page.getByRole('heading', { name: 'Round 3 of 12' })).toBeVisible();
  await expect(page.getByRole('heading', { name: 'Set your dials' })).toBeVisible();
  await expect(scores(page)).toHaveText(STEPS[third].scene.score.map(String));
  const stored = readdirSync(join(folder, 'games')).map((name) =>
    stepsIn(readFileSync(join(folder, 'games', name), 'utf8')),
  );
  expect(stored.map((steps) => [steps.length, steps[third].note])).toEqual([
    [STEPS.length, 'Here a far turn wins'],
    [third + 1, 'Here a far turn wins'],
  ]);
});

test('the exported page replays from disk, loads nothing, and shows names and notes as text', async ({ launch }) => {
  const app = await watch(launch);
  await app.page.getByRole('textbox', { name: 'Note' }).fill(`<!--<script>${HOSTILE}`);
  await button(app.page, 'Share').click();
  const path = await saved(app, shareButton(app.page, 'Web page'));
  await app.host.stop();

  const page = await app.page.context().browser().newPage({ locale: 'en-GB' });
  const heard = [];
  page.on('request', (request) => heard.push(request.url()));
  for (const event of ['pageerror', 'console']) page.on(event, (message) => heard.push(String(message)));
  await page.goto(pathToFileURL(path).href);
  await expect(page).toHaveTitle(`${HOSTILE} – Jörg`);
  await expect(page.locator('.remark')).toHaveText(`<!--<script>${HOSTILE}`);
  await page.keyboard.press('End');
  await expect(scores(page)).toHaveText(GAME.timeline.state.score.map(String));
  await button(page, 'DE').click();
  await expect(button(page, 'Bericht')).toBeVisible();
  await page.evaluate(() => {
    const { fillText } = CanvasRenderingContext2D.prototype;
    CanvasRenderingContext2D.prototype.fillText = function (...text) {
      if (this.font.includes('XWingShip')) document.body.dataset.silhouettesAt = innerWidth;
      fillText.apply(this, text);
    };
  });
  await page.setViewportSize({ width: 390, height: 844 });
  await expect(page.locator('body')).toHaveAttribute('data-silhouettes-at', '390');
  await inspect(page, 'exported-on-a-phone');
  await button(page, 'Bericht').click();
  await inspect(page, 'exported-report-on-a-phone');
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(390);
  await expect(page.locator('#alien')).toHaveCount(0);
  expect(heard.filter((url) => !url.startsWith('data:'))).toEqual([pathToFileURL(path).href]);
});

function withoutH264() {
  const supports = VideoEncoder.isConfigSupported.bind(VideoEncoder);
  VideoEncoder.isConfigSupported = async (config) =>
    config.codec.startsWith('avc') ? { supported: false } : supports(config);
}

for (const [codecs, beforeLoad] of [['with any encoder'], ['without H.264', withoutH264]])
  test(`a video can be cancelled, and has the length of the replay, ${codecs}`, async ({ launch }) => {
    test.skip(spawnSync('ffprobe', ['-version']).status !== 0, 'needs ffprobe');
    const entries = GAME.timeline.moments.findIndex(({ state }) => state.round === 2);
    const app = await watch(launch, journalOf(GAME, entries), beforeLoad);
    const { page } = app;
    const downloads = [];
    page.on('download', (download) => downloads.push(download));
    await button(page, '0.5×').click();
    await button(page, 'Share').click();
    await shareButton(page, 'Video').click();
    await expect(page.getByRole('progressbar')).not.toHaveAttribute('value', '0');
    await shareButton(page, 'Video', 'Cancel').click();
    await expect(page.getByRole('progressbar')).toBeHidden();
    await page.keyboard.press('Escape');

    await button(page, '2×').click();
    await button(page, 'Share').click();
    const video = await saved(app, shareButton(page, 'Video'));
    expect(downloads).toHaveLength(1);
    const secondsOf = ({ flights, attack }) => 0.7 * flights.length + (attack ? 0.9 : flights.length > 0 ? 0.2 : 0.4);
    const seconds = stepsIn(journalOf(GAME, entries)).reduce((total, step) => total + secondsOf(step), 0) / 2;
    await expect(page.locator('dialog time')).toContainText(`0:${String(Math.round(seconds)).padStart(2, '0')}`);
    const probed = JSON.parse(
      execFileSync('ffprobe', ['-v', 'error', '-count_frames', '-show_format', '-show_streams', '-of', 'json', video]),
    );
    expect(probed.streams).toMatchObject([{ width: 1280, height: 720 }]);
    expect(Number(probed.streams[0].nb_read_frames)).toBeGreaterThan(4 * seconds);
    expect(Number(probed.format.duration)).toBeCloseTo(seconds, 1);
  });

test('the library finds, counts, deletes, resumes and backs up games', async ({ launch }) => {
  const app = await launch();
  const { page, folder } = app;
  storeGame(folder, 'won', journalOf(GAME));
  storeGame(folder, 'open', journalOf(playedGame(2, { players: [{ name: 'Ada' }, { name: 'Bo' }] }), 60));
  storeGame(folder, 'broken', 'no game');
  await button(page, /^Games/).click();
  const rows = page.locator('.game-row');
  await expect(rows).toHaveCount(2);
  await expect(page.getByRole('alert')).toHaveText('broken.holotable: This is not a saved Holotable game.');
  const { winner } = GAME.timeline.state.result;
  await expect(page.getByRole('row', { name: 'Red Flight' }).getByRole('cell')).toHaveText(
    [0, 1, null].map((seat) => String(Number(seat === winner))),
  );
  await page.getByRole('searchbox').fill('jorg chance');
  await expect(rows).toHaveText([/Red Flight/]);
  await page.getByRole('searchbox').clear();

  const backup = await saved(app, button(page, 'Back up everything'));
  await button(rows.filter({ hasText: 'Ada' }), 'Delete').click();
  await expect(rows).toHaveCount(1);
  await chooseFile(page, button(page, 'Restore a backup'), 'backup.zip', readFileSync(backup));
  await expect(page.getByRole('status')).toHaveText('1 file was restored.');
  await chooseFile(page, button(page, 'Open a game file'), 'cut.holotable', readFileSync(backup).subarray(0, 99));
  await expect(page.getByText('damaged or incomplete')).toBeVisible();
  await button(page, 'Resume').click();
  await button(page, 'On the drawn table').click();
  await expect(page.locator('.prompt')).toBeVisible();

  await test.step('a spectator follows it live', async () => {
    await button(page, 'Game and tools').click();
    await button(page, 'Spectator page').click();
    await page.getByLabel('Transparent background').check();
    await expect(page.getByLabel('Address')).toHaveValue(/watch\/\w+\?transparent$/);
    const spectator = await page.context().browser().newPage({ locale: 'en-GB' });
    await spectator.goto(await page.getByLabel('Address').inputValue());
    await expect(spectator.getByRole('heading', { name: 'Ada' })).toBeVisible();
    const corner = await spectator.screenshot({ omitBackground: true, clip: { x: 0, y: 0, width: 1, height: 1 } });
    const pen = createCanvas(1, 1).getContext('2d');
    pen.drawImage(await loadImage(corner), 0, 0);
    expect(pen.getImageData(0, 0, 1, 1).data[3]).toBe(0);
    await page.keyboard.press('Escape');
    await button(page, 'Game and tools').click();
    await button(page, /Bo concedes/).click();
    await expect(spectator.getByRole('heading', { name: 'Ada wins.' })).toBeVisible();
  });
});
