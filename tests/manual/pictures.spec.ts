import { execFileSync } from 'node:child_process';
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { DEMO_CAMERA, DEMO_LAYOUT } from '../../renderer/simulator/demo-table';
import { project } from '../../shared/camera/camera-model';
import { expect, test } from '../e2e/app';
import { startAgainst } from '../e2e/computer';
import { button, clickPixel, nameSelectedShip } from '../support/browser';
import { ROOT } from '../support/cli';
import { joinPhones } from '../support/phone-browser';
import { RealTable } from '../support/real-table';
import { journalOf, playedGame, storeGame } from '../support/saved-games';
import { connect } from '../support/socket';
import { xws } from '../support/squads';
import { installStreamCamera } from '../support/stream-camera';
import { flown } from '../support/watched';

// The pictures show only the simulator's table and the starter set, so that they hold no publisher's art.

const PICTURES = join(ROOT, 'docs/manual/pictures');
const SETTLE_MS = 900;

async function shoot(page, name) {
  await page.mouse.move(0, 0);
  await page.waitForTimeout(SETTLE_MS);
  await page.screenshot({ path: join(PICTURES, `${name}.jpg`), quality: 72 });
}

const small = (shape, x, y, heading) => ({ size: 'small', shape, x, y, heading });
const [LUKE, WEDGE, RED, ...TIES] = [0, 1, 2, 3, 4, 5];
const LAYOUT = {
  ships: [
    ...[530, 600, 460].map((x) => small('fighter', x, 62, 0)),
    ...[380, 450, 520].map((x) => small('panels', x, 850, 180)),
  ],
  obstacles: [
    [250, 250],
    [240, 460],
    [250, 670],
    [690, 400],
    [680, 680],
    [370, 360],
  ].map(([x, y], place) => ({ x, y, heading: 70 * place })),
  markers: [{ x: 457, y: 457, heading: 0 }],
};

function storeSquads(folder) {
  mkdirSync(join(folder, 'squads'));
  const store = (name, faction, ships) =>
    writeFileSync(
      join(folder, `squads/${name}.xws`),
      JSON.stringify({ name, ...xws('second', faction, ships, { rules: 'xwa' }) }),
    );
  store('Red Flight', 'rebelalliance', ['lukeskywalker r4astromech', 'wedgeantilles predator', 'redsquadronveteran']);
  store('Black Flight', 'galacticempire', ['academypilot', 'blacksquadronace', 'maulermithel predator']);
}

test('a game in Assist', async ({ launch }) => {
  const app = await launch({ phones: true, beforeLoad: installStreamCamera });
  const { page, folder } = app;
  const table = new RealTable(page, LAYOUT);
  storeSquads(folder);
  await table.show();
  await button(page, /Play a game/).click();
  await button(page.getByRole('region', { name: 'Player 1' }), 'Red Flight').click();
  await page.getByText('Details').click();
  await page.getByLabel('Scenario').selectOption('chance');
  await button(page, 'Start the game').click();
  await page.getByText('Fitted to all four edges').waitFor();
  await shoot(page, 'camera');
  await button(page, 'To the table').click();
  await page.getByText('Watching the table').waitFor();
  await table.putDown('clutter', 0);
  await table.putDown('obstacles', ...LAYOUT.obstacles.keys());
  await page.getByText('Choose your edge').waitFor();
  const link = await connect(app.host.address);
  for (const ship of [...TIES.slice(0, 2), RED, TIES[2], LUKE, WEDGE]) {
    await table.putDown('ships', ship);
    await expect.poll(() => link.view.game.ships[ship].status).toBe('flying');
  }

  let frames = 0;
  const film = async () => {
    await page.waitForTimeout(SETTLE_MS);
    await page.screenshot({ path: join(folder, `frame-${frames++}.png`) });
  };
  const fly = async (moves, after) => {
    for (const [at, ship] of [...TIES.slice(0, 2), RED, TIES[2], LUKE, WEDGE].entries()) {
      await table.move(ship, flown(table.bases[ship], moves[at]));
      await expect.poll(() => Math.abs(link.view.game.ships[ship].y - table.bases[ship].y)).toBeLessThan(3);
      await after?.();
    }
  };
  await fly(['3F', '3F', '3F', '3F', '3F', '3F']);
  await fly(['3F', '2F', '2F', '3B', '2F', '1F'], film);
  await shoot(page, 'assist');
  await button(page, /^Academy Pilot: 2 damage/).click();
  await film();
  await film();
  const colours = 'scale=900:-1,split[a][b];[a]palettegen=96[p];[b][p]paletteuse=dither=none';
  const input = ['-framerate', '0.7', '-i', join(folder, 'frame-%d.png')];
  execFileSync('ffmpeg', ['-v', 'error', '-y', ...input, '-vf', colours, join(PICTURES, 'assist.gif')]);

  const stream = await page.context().newPage();
  await stream.goto(new URL((await link.call({ name: 'read-spectator-path' })).value, app.host.address).href);
  await stream.locator('[data-live=true]').waitFor();
  await shoot(stream, 'stream');
  await stream.close();
  const [phone] = await joinPhones(app, ['Rebel Alliance']);
  await phone.locator('.own-turn').waitFor();
  await shoot(phone, 'phone');
});

test('the computer on the real table', async ({ launch }) => {
  const { page, host } = await launch({ beforeLoad: installStreamCamera });
  const table = new RealTable(page, { ...LAYOUT, ships: [LUKE, ...TIES.slice(1)].map((ship) => LAYOUT.ships[ship]) });
  const link = await connect(host.address);
  await table.show();
  await startAgainst(page, 'normal', 'First Edition', /^Full referee/);
  await button(page, 'Start the game').click();
  await page.getByText('Fitted to all four edges').waitFor();
  await button(page, 'To the table').click();
  await page.getByText('obstacle 1 of 6').waitFor();
  await table.putDown('obstacles', ...LAYOUT.obstacles.keys());
  for (const ship of [2, 1]) {
    await expect.poll(() => link.view.game.errand?.ship).toBe(`ship${ship + 1}`);
    table.down.ships.add(ship);
    await table.move(ship, link.view.game.errand.pose);
  }
  await page.getByText('Deploy this ship').waitFor();
  await table.putDown('ships', 0);
  await button(page, 'The dials are set').click();
  await page.getByText('Move it for the computer').waitFor();
  await shoot(page, 'computer');
});

test('the guided game', async ({ launch }) => {
  const { page } = await launch();
  await button(page, /Play a game/).waitFor();
  await shoot(page, 'start');
  await button(page, /Play a game/).click();
  await button(page, /^Assist/).click();
  await shoot(page, 'new-game');
  await button(page, 'Back to the start').click();
  await button(page, /^Learn to play/).click();
  await button(page, 'Start the game').click();
  const suggested = button(page, /^Suggested/);
  await expect(async () => {
    const answer = button(page, /^(Near edge|Scatter the rest|Place it for me)/).first();
    if (await answer.isVisible()) await answer.press('Enter');
    await expect(suggested).toBeVisible({ timeout: 1000 });
  }).toPass();
  await shoot(page, 'first-game');
});

test('the builder, the coach and the open table', async ({ launch }) => {
  const { page, folder } = await launch();
  const home = () => button(page, 'Back to the start').click();
  storeSquads(folder);
  storeGame(folder, 'game', journalOf(playedGame(7, { scenario: 'chance' })));
  await button(page, /^Squads/).click();
  await button(page, /Red Flight/)
    .first()
    .click();
  await page.locator('.offers').waitFor();
  await shoot(page, 'builder');
  await page.locator('.builder > header .button').first().click();
  await home();
  await button(page, /^Games/).click();
  await page.locator('.game-row > button').first().click();
  await button(page, 'Coach').click();
  await page.locator('.lesson').first().waitFor();
  await shoot(page, 'coach');
  await button(page, 'Games').click();
  await home();
  await button(page, /demo camera/).click();
  await page.getByRole('heading', { name: /^7 ships/ }).waitFor();
  await clickPixel(page, project(DEMO_CAMERA, DEMO_LAYOUT.ships[1], 6));
  await nameSelectedShip(page, 'x-wing');
  await shoot(page, 'measuring');
});
