import { createCanvas, loadImage } from '@napi-rs/canvas';
import { STREAM_SOURCES } from '../../shared/protocol/games';
import { button } from '../support/browser';
import { joinPhones, newPhone } from '../support/phone-browser';
import { RealTable } from '../support/real-table';
import { xws } from '../support/squads';
import { installStreamCamera, showPicture } from '../support/stream-camera';
import { flown } from '../support/watched';
import { expect, test } from './app';
import { inspect } from './inspect';
import { SPEAKS, tap } from './phone-hands';

const [X_WING, TIE, WINGMAN] = [0, 1, 2];
const LAYOUT = {
  ships: [
    { size: 'small', x: 457, y: 62, heading: 0 },
    { size: 'small', shape: 'panels', x: 400, y: 850, heading: 180 },
    { size: 'small', shape: 'panels', x: 520, y: 850, heading: 180 },
  ],
  obstacles: [{ x: 680, y: 400, heading: 20 }],
  markers: [{ x: 457, y: 457, heading: 0 }],
};
const LISTS = [
  xws('second', 'rebelalliance', ['lukeskywalker protontorpedoes'], { rules: 'xwa' }),
  xws('second', 'galacticempire', ['academypilot', 'academypilot'], { rules: 'xwa' }),
];

/** What a camera sees that has been knocked round. */
function room() {
  const canvas = createCanvas(1920, 1080);
  Object.assign(canvas.getContext('2d'), { fillStyle: '#f0f' }).fillRect(0, 0, 1920, 1080);
  return canvas.toBuffer('image/jpeg');
}

async function isRoom(jpeg) {
  const pen = createCanvas(1, 1).getContext('2d');
  pen.drawImage(await loadImage(jpeg), 0, 0, 1, 1);
  const [red, green] = pen.getImageData(0, 0, 1, 1).data;
  return red > green + 100;
}

test('an XWA game in Assist with two phones, and its stream', async ({ launch }) => {
  test.setTimeout(300_000);
  const app = await launch({ phones: true, beforeLoad: installStreamCamera });
  const { page } = app;
  const table = new RealTable(page, LAYOUT);
  await table.show();
  await button(page, /Play a game/).click();
  const [ann, jörg] = await joinPhones(app, ['Player 1', 'Player 2'], (seat) => SPEAKS[seat]);

  await test.step('each brings a list, and the clock gets a random end', async () => {
    await expect(button(page, /XWA/)).toHaveAttribute('aria-pressed', 'true');
    for (const [seat, phone] of [ann, jörg].entries()) {
      await phone.locator('input').fill(['Ann', 'Jörg'][seat]);
      await phone.locator('textarea').fill(JSON.stringify(LISTS[seat]));
      await tap(phone, /Send to the table|An den Tisch senden/);
      await expect(page.getByRole('region', { name: `Player ${seat + 1}` })).toContainText(['Luke', 'Academy'][seat]);
    }
    await button(page, /^Assist/).click();
    await page.getByText('Details').click();
    await page.getByLabel('Scenario').selectOption('chance');
    await page.getByLabel('Round limit').selectOption('2');
    await page.getByLabel('Ends up to 3 minutes early or late').check();
    await button(page, 'Start the game').click();
    await page.getByText('Fitted to all four edges').waitFor();
    await button(page, 'To the table').click();
    await page.getByText('Watching the table').waitFor();
  });

  const [stream, heard, pictures] = [{}, [], []];
  await test.step('each source has an address, and all of them run at once in one browser', async () => {
    await button(page, 'Game and tools').click();
    await button(page, 'Spectator page').click();
    await inspect(page, 'spectator-dialog');
    const obs = (await newPhone(app, { isMobile: false })).context();
    for (const source of ['', ...STREAM_SOURCES]) {
      await page.getByLabel('What it shows').selectOption(source);
      const [width, height] = (await page.getByText(/^In OBS/).textContent()).match(/\d+/g).map(Number);
      const tab = (stream[source || 'whole'] = await obs.newPage());
      tab.on('pageerror', ({ message }) => app.complain(message));
      tab.on('websocket', (socket) =>
        socket.on('framereceived', ({ payload }) => (typeof payload === 'string' ? heard : pictures).push(payload)),
      );
      await tab.setViewportSize({ width, height });
      await tab.goto(await page.getByLabel('Address').inputValue());
      await tab.locator('.spectator').waitFor();
    }
    await page.keyboard.press('Escape');
    await expect(stream.table.locator('[data-live=true]')).toBeVisible();
    await expect(stream.roster1.locator('li')).toHaveText([/Luke Skywalker5T-65 X-wing.*Proton Torpedoes/]);
    await expect(stream.roster2.locator('li')).toHaveCount(2);
    await expect(stream.score.locator('header')).toContainText(/Ann0 : 0Jörg.*75:00.*±3.*Chance Engagement/);
    // Two live pictures are more than two cores can draw beside the camera.
    await stream.table.close();
  });

  const call = page.locator('.call');
  const fly = async (ship, code, next) => {
    await table.move(ship, flown(table.bases[ship], code));
    await expect(call).toContainText(next);
  };
  await test.step('set-up and round 1', async () => {
    await table.putDown('clutter', 0);
    await table.putDown('obstacles', 0);
    await page.getByText('obstacle 2 of 6').waitFor();
    await table.putDown('ships', TIE, WINGMAN, X_WING);
    await expect(call).toContainText('Set your dials');
    await fly(TIE, '3F', 'Academy Pilot 3');
    await fly(WINGMAN, '3F', 'Luke');
    await expect(stream.spotlight.locator('section')).toContainText(/Luke Skywalker May recover 1 Force/);
    await fly(X_WING, '4F', 'Nobody has a shot');
  });

  await test.step('the clock is paused and hidden, on the stream too', async () => {
    const timer = stream.score.getByRole('timer');
    await button(page, 'Pause the clock').click();
    await expect(timer.getByLabel('Paused')).toBeVisible();
    await expect(timer).toContainText(/^7[0-4]:/);
    await button(page, 'Game and tools').click();
    await page.getByLabel('Hidden').click();
    await expect(timer).toBeHidden();
    await expect(page.getByRole('timer', { includeHidden: true })).toHaveText('');
    await inspect(page, 'clock-options');
    await page.getByLabel('Hidden').click();
    await page.keyboard.press('Escape');
    await button(page, 'Let the clock run again').click();
    await expect(timer.getByLabel('Paused')).toBeHidden();
  });

  await test.step('round 2, with its shots on the stream and its damage on the phones', async () => {
    await fly(TIE, '2F', 'Academy Pilot 3');
    await fly(WINGMAN, '2F', 'Luke');
    await fly(X_WING, '2F', /Range 2/);
    await expect(stream.spotlight.locator('.shot').first()).toContainText('range 2 · 3 against 3');
    await expect(stream.score.locator('h1')).toHaveText('Round 2 of 2 · Engagement');
    await tap(jörg, / 2: 2 Schaden/);
    await expect(stream.roster2.locator('li').first().locator('.gauge')).toHaveText(/1\/3$/);
    await expect(stream.score.locator('output')).toHaveText('2 : 0');
    for (const source of ['whole', 'roster1', 'score', 'spotlight']) await inspect(stream[source], `stream-${source}`);
  });

  await test.step('a camera that is knocked round shows nothing of the room', async () => {
    await showPicture(page, room());
    await expect(stream.whole.locator('[data-live=false]')).toBeVisible();
    await table.show();
    await expect(stream.whole.locator('[data-live=true]')).toBeVisible();
    expect(pictures.length).toBeGreaterThan(20);
    expect(await Promise.all(pictures.slice(-40).map(isRoom))).not.toContain(true);
  });

  await test.step('the result is copied, and counts for both players', async () => {
    await button(page, /^End the/).click();
    await expect(stream.score.locator('h1')).toHaveText('Ann wins.');
    await button(page, 'Copy the result').click();
    expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(
      'Ann wins.\nAnn (Rebel Alliance): 4\nJörg (Galactic Empire): 2\nX-Wing Alliance (XWA), Chance Engagement, 2 rounds',
    );
    await inspect(page, 'game-over');
    await button(page, 'New game').click();
    await expect(page.locator('datalist option')).toHaveCount(2);
    await button(page, 'Back to the start').click();
    await button(page, /^Games/).click();
    await button(page, 'Players').click();
    await button(page.locator('.records'), 'Jörg').click();
    await expect(page.locator('.records tbody tr')).toHaveText(
      ['Jörg', 'Ann', 'Galactic Empire', 'Chance Engagement (XWA)'].map((name) => `${name}010`),
    );
    await inspect(page, 'records');
  });
  expect(heard.filter((message) => /"(seed|draws|hidden)"/.test(message))).toEqual([]);
});
