import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { createCanvas } from '@napi-rs/canvas';
import { encode } from 'uqr';
import { button } from '../support/browser';
import { connect } from '../support/socket';
import { FIFTY_PACK, zipOf } from '../support/squads';
import { countInputs, inputsOf, installStreamCamera, showPicture } from '../support/stream-camera';
import { expect, squadFiles, test } from './app';
import { inspect } from './inspect';

const SKIFFS = FIFTY_PACK['data/pilots/skiff.json'];

/** Made-up cards under the ids that the links' numbers stand for. */
const packOf = (gavinCosts) => ({
  ...FIFTY_PACK,
  'data/pilots/skiff.json': {
    ...SKIFFS,
    pilots: [
      ...SKIFFS.pilots,
      ...[
        ['gavindarklighter', 'Gavin', gavinCosts],
        ['garvendreis', 'Garven', 12],
        ['bluesquadronescort', 'Escort', 12],
      ].map(([xws, name, cost]) => ({ ...SKIFFS.pilots[0], xws, name, cost })),
    ],
  },
});

const linkTo = (name, ships) => `https://yasb.app/?f=Rebel%20Alliance&d=v10ZsZ50Z${ships}&sn=${name}&obs=`;
const LINKS = [linkTo('Ours', '22XY79XY1XY1X'), linkTo('Theirs', '1XY1XY1XY79X')];

async function withPackServer(launch, options) {
  const served = { zip: zipOf(packOf(14)) };
  const server = createServer((_, response) => (served.zip ? response.end(served.zip) : response.writeHead(503).end()))
    .listen(0, '127.0.0.1')
    .unref();
  await once(server, 'listening');
  const app = await launch({
    ...options,
    env: { HOLOTABLE_PACK_URL: `http://127.0.0.1:${server.address().port}/pack.zip` },
  });
  return { ...app, served };
}

async function paste(page, field, text) {
  await page.evaluate((copied) => navigator.clipboard.writeText(copied), text);
  await field.click();
  await page.keyboard.press('Control+v');
}

/** A code on a phone that is held a little askew, in a camera's picture. */
function pictureOf(text) {
  const { size, data } = encode(text, { border: 4 });
  const pen = createCanvas(1280, 720).getContext('2d');
  pen.fillStyle = '#654';
  pen.fillRect(0, 0, 1280, 720);
  pen.setTransform(5, 1.1, -0.8, 5.4, 520, 140);
  pen.filter = 'blur(1px)';
  pen.fillStyle = '#cde';
  pen.fillRect(0, 0, size, size);
  pen.fillStyle = '#334';
  data.forEach((row, y) => row.forEach((isDark, x) => isDark && pen.rect(x, y, 1, 1)));
  pen.fill();
  return pen.canvas.toBuffer('image/jpeg', 70);
}

test('from an empty data folder to XWA’s first round, with its pack and two links', async ({ launch }) => {
  const { page, host } = await withPackServer(launch, { beforeLoad: countInputs });
  const panel = (number) => page.getByRole('region', { name: `Player ${number}` });
  const prompt = page.locator('.prompt');
  const inputs = await inputsOf(page, async () => {
    await button(page, /Play a game/).click();
    await button(page, /XWA/).click();
    await expect(page.getByText(/December 2025.*gregkash16/)).toBeVisible();
    await inspect(page, 'new-game-offer');
    await button(page, 'Get all cards').click();
    await expect(page.locator('.offer')).toBeEmpty();
    for (const [at, link] of LINKS.entries()) await paste(page, panel(at + 1).getByLabel(/paste a link/), link);
    await expect(panel(1)).toContainText(/Ours · 50 points.*Gavin/);
    await expect(panel(2)).toContainText(/2 unspent.*Escort/);
    await inspect(page, 'new-game-xwa');
    await button(page, /^On screen/).click();
    await button(page, 'Start the game').click();
    await button(prompt, 'Far edge').click();
  });
  expect(inputs).toBeLessThanOrEqual(12);
  const link = await connect(host.address);
  while (link.view.game.round === 0) {
    const { revision } = link.view.game;
    await button(prompt, /for me|Scatter|Line up all/)
      .first()
      .click();
    await expect.poll(() => link.view.game.revision).not.toBe(revision);
    await page.waitForTimeout(550);
  }
  expect(link.view.game).toMatchObject({ rules: 'xwa', score: [0, 0], options: { victoryPoints: 50, minutes: 75 } });
  expect(link.view.game.ships.map(({ facts }) => facts.cost)).toEqual([14, 12, 12, 12, 12, 12, 12, 12]);
  expect(link.view.settings.rules).toBe('xwa');
});

test('a list that comes before its pack, with a pilot that the pack lacks, and newer points, in German', async ({
  launch,
}) => {
  const { page, served, folder } = await withPackServer(launch, { locale: 'de-DE', beforeLoad: installStreamCamera });
  const panel = page.getByRole('region', { name: 'Spieler 1' });
  const dialog = page.getByRole('dialog');

  await test.step('a QR code brings its rule set, which offers its pack; a failed download can be tried again', async () => {
    await button(page, /Partie spielen/).click();
    await button(page, '2.0 Legacy').click();
    await page.getByText('Einzelheiten').click();
    await inspect(page, 'new-game-legacy');
    await page.getByText('Einzelheiten').click();
    await paste(page, panel.getByLabel(/Link/), 'https://launchbaynext.app/?lbx=1.2');
    await expect(panel.getByRole('alert')).toContainText('exportiere die Staffel als XWS');
    await showPicture(page, pictureOf(LINKS[0].replace('Y1X&', 'Y2X&')));
    await button(panel, 'QR-Code scannen').click();
    await expect(button(page, /XWA/)).toHaveAttribute('aria-pressed', 'true');
    await expect(button(page, 'Partie beginnen')).toBeDisabled();
    await expect(panel).toContainText('braucht mehr als das Startset');
    const { zip } = served;
    served.zip = null;
    await button(page, 'Alle Karten holen').click();
    await expect(page.getByRole('alert')).toContainText('HTTP 503');
    served.zip = zip;
    await button(page, 'Alle Karten holen').click();
    await expect(panel).toContainText('Gavin');
  });

  await test.step('the missing pilot is added from a similar one', async () => {
    await inspect(page, 'new-game-missing-pilot');
    await button(panel, /Diesen Piloten/).click();
    await dialog.getByLabel(/Mit Schiff/).selectOption('wren');
    await dialog.getByLabel('Name').fill('<i>Rote</i>');
    await dialog.getByLabel('Initiative').fill('3');
    await dialog.getByLabel('Kosten').fill('12');
    await inspect(page, 'add-pilot');
    await button(dialog, 'Speichern').click();
    await expect(panel).toContainText(/Ours · 50 Punkte.*<i>Rote<\/i>/);
    await expect(button(page, 'Partie beginnen')).toBeEnabled();
  });

  await test.step('newer points show which squads change', async () => {
    await button(page, /Staffel bauen/).click();
    await button(page, 'Kartenpakete').click();
    await button(dialog, 'Neuere Punkte suchen').click();
    await expect(dialog).toContainText('Für XWA gibt es keine neueren Punkte.');
    served.zip = zipOf(packOf(15));
    await page.waitForTimeout(550);
    await button(dialog, 'Neuere Punkte suchen').click();
    await expect(dialog).toContainText(/Ours50 → 51 Punkte1 Problem/);
    await inspect(page, 'newer-points');
    await button(dialog, 'Diese Punkte nutzen').click();
    await button(dialog, 'Schließen').click();
    await button(page, /^Ours.*XWA.*51 \/ 50/).click();
  });

  await test.step('a cost is changed in the builder, and the squad goes out as a link and a code', async () => {
    await button(page, 'Kosten ändern: Gavin').click();
    await dialog.getByLabel('Kosten').fill('13');
    await page.keyboard.press('Enter');
    await expect(page.getByRole('status', { name: 'Punkte' })).toHaveText('49');
    await inspect(page, 'builder-own-cost');
    await button(page, 'Exportieren').click();
    await button(dialog, 'Link').click();
    await expect(dialog.getByRole('textbox')).toHaveValue(LINKS[0].replace('Y1X&', 'Y2X&'));
    await inspect(page, 'export-link');
    const code = await dialog.getByRole('img', { name: /QR-Code/ }).screenshot();
    await page.keyboard.press('Escape');
    await page.getByLabel('Regeln').selectOption('legacy');
    await expect.poll(() => JSON.parse(readFileSync(squadFiles(folder)[0], 'utf8')).ruleset).toBe('Legacy');
    await button(page, 'Alle Staffeln').click();
    await button(page, 'Importieren').click();
    const [chooser] = await Promise.all([page.waitForEvent('filechooser'), button(dialog, /^Dateien/).click()]);
    await chooser.setFiles({ name: 'code.png', mimeType: 'image/png', buffer: code });
    await expect(page.getByRole('status', { name: 'Punkte' })).toHaveText('49');
  });
});

test('a list is kept once, and one of other rules does not put away the other player’s', async ({ launch }) => {
  const { page, folder } = await withPackServer(launch);
  await page.setViewportSize({ width: 1366, height: 768 });
  const panel = (number) => page.getByRole('region', { name: `Player ${number}` });
  const pasteFor = (number, text) => paste(page, panel(number).getByLabel(/paste a link/), text);
  await button(page, /Play a game/).click();
  await button(page, /XWA/).click();
  await button(page, 'Get all cards').click();
  await expect(page.locator('.offer')).toBeEmpty();
  for (const [link, name] of [
    [LINKS[0], 'Ours'],
    [LINKS[1], 'Theirs'],
    [LINKS[0], 'Ours'],
  ]) {
    await pasteFor(1, link);
    await expect(panel(1).getByLabel('Squad').locator('option:checked')).toContainText(name);
  }
  expect(squadFiles(folder)).toHaveLength(2);

  await pasteFor(2, 'https://xwing-legacy.com/?f=Rebel%20Alliance&d=v8ZsZ200Z4XY1X&sn=Other&obs=');
  await expect(panel(2).getByRole('alert')).toContainText('This list is for Legacy, and the other player’s for XWA.');
  await expect(panel(1).getByLabel('Squad').locator('option:checked')).toContainText('Ours');
  await page.getByText('Details').click();
  await page.getByLabel('Victory points').fill('30');
  await expect(page.locator('summary')).toContainText('Victory points: 30');
  await expect(button(page, 'Start the game')).toBeInViewport({ ratio: 1 });
  await inspect(page, 'new-game-other-rules');
  await button(panel(2), 'Play Legacy').click();
  await expect(panel(2).getByLabel('Squad').locator('option:checked')).toContainText('Other');
  await expect(panel(2).getByRole('alert')).toHaveCount(0);
});
