import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { button } from '../support/browser';
import { chooseFile, expect, test } from './app';
import { inspect } from './inspect';

const GERMAN_LIST = Buffer.from(
  [
    'Meine Karten;;;;;;;',
    'Name;Typ;Farbe;Tarnwert;Angriffswert;Verteidigungswert;Transportkapazität;Zählt als',
    'Terra;Ort;Pro;;;;;',
    'Örn;Ort;Anti;;;;;',
    'Lancet;Raumschiff;Pro;C;C;C;3;Kaulquappe',
    'Bulwark;Raumschiff;Anti;B;D;C;1;',
    'Pike;Truppe;Pro;B;C;C;;',
    '<b>Sentry;Truppe;Anti;B;B;B;;',
    'Kaputt;Burg;Pro;;;;;',
  ].join('\r\n'),
  'latin1',
);

function drive(page) {
  const prompt = page.locator('.prompt');
  const answer = async (...names) => {
    for (const name of names) await prompt.getByRole('button', { name }).first().click();
  };
  return {
    prompt,
    answer,
    async play(name, where) {
      await prompt.getByRole('searchbox').fill(name);
      await page.keyboard.press('Enter');
      await answer(where);
    },
    /** The numbers of one real action card, by the keyboard. */
    async draw(player, digits) {
      await expect(prompt.locator('header')).toHaveText(new RegExp(`^${player}Draw an action card`));
      for (const digit of digits) await page.keyboard.press(digit);
    },
  };
}

test('beside real cards: building, a mission with both combats and a reduction, victory, and the replay', async ({
  launch,
}) => {
  const { page, folder } = await launch();
  const { prompt, answer, play, draw } = drive(page);
  await button(page, /Perry Rhodan/).click();
  await button(page, 'Cards').click();
  await chooseFile(page, button(page, 'Import CSV or JSON'), 'karten.csv', GERMAN_LIST);
  await expect(page.locator('.news-lines')).toContainText(/New cards: 6.*Row 9/);
  await button(page, 'Play').click();
  await button(page, 'Real cards').click();
  await page.getByLabel('Name of Player 1').fill('Ann');
  await page.getByLabel('Name of Player 2').fill('Bob');
  await button(page, 'Start the game').click();
  await answer('Everybody has a hand');
  await draw('Ann', '4');
  await draw('Bob', '2');

  await play('Terra', 'Pro side');
  await play('Lancet', 'Terra');
  await prompt.getByRole('searchbox').fill('Pike');
  await page.keyboard.press('Enter');
  await expect(prompt.getByRole('button', { name: /Terra.*quota/i })).toBeDisabled();
  await answer('Back', 'End the turn');
  await expect(prompt.locator('header')).toContainText('Bob');
  await play('Örn', 'Anti side');
  await play('Bulwark', 'Örn');
  await answer('End the turn', 'No mission');
  await play('Terra', 'Pro side');
  await play('Pike', 'Terra');
  await answer('End the turn', 'No mission');
  await play('Örn', 'Anti side');
  await play('Sentry', 'Örn');
  await answer('End the turn');
  const orn = page.getByRole('region', { name: 'Örn' });
  await expect(orn).toContainText('Units 1/3');

  await button(orn, /Bulwark/).click();
  await inspect(page, 'piece');
  await page.keyboard.press('Escape');
  await answer('Go on a mission');
  await inspect(page, 'mission');
  await button(page, 'It is within range: go').click();
  await answer('Destabilisation', 'Settle pairing 1');
  await draw('Ann', '31');
  await answer(/Fight: \+2 attack/, 'Settle pairing 1');
  await draw('Ann', '23');
  await draw('Bob', '33');
  await expect(page.locator('main')).toContainText('Bulwark is destroyed: defence 3 is lower than attack 4.');
  await expect(page.locator('main')).toContainText('Lancet survives: defence 3 is not lower than attack 3.');
  await inspect(page, 'combat');
  await answer('Land and fight', 'Settle pairing 1');
  await draw('Ann', '22');
  await answer('Settle pairing 1');
  await draw('Ann', '32');
  await draw('Bob', '12');
  await expect(page.locator('main')).toContainText('<b>Sentry is destroyed');
  await answer('Örn', 'On to draw and build');
  await expect(orn).toContainText('Units 0/2');

  for (const turn of [3, 4]) {
    await play('Terra', 'Pro side');
    await answer('End the turn', 'No mission', 'End the turn', turn === 3 ? 'No mission' : 'Change phase');
  }
  await expect(prompt).toContainText('Ann wins');

  await answer('Watch the replay');
  await page.getByRole('slider').waitFor();
  await page.keyboard.press('Home');
  await page.keyboard.press('Shift+ArrowDown');
  await expect(page.locator('.toolbar')).toContainText('Round 3');
  await expect(orn).toContainText('Units 1/3');
  await button(page, 'Share').click();
  const [download] = await Promise.all([
    page.waitForEvent('download'),
    button(page.getByRole('region', { name: 'Web page' }), 'Save').click(),
  ]);
  writeFileSync(join(folder, 'game.html'), readFileSync(await download.path()));
  const exported = await page.context().browser().newPage({ locale: 'de-DE' });
  await exported.goto(pathToFileURL(join(folder, 'game.html')).href);
  await exported.getByRole('slider').waitFor();
  await exported.keyboard.press('End');
  await expect(exported.locator('.toolbar')).toContainText('Ann gewinnt');
});

test(
  'on screen, a hand is covered whenever the laptop is passed on, and after a reload',
  { tag: '@quick' },
  async ({ launch }) => {
    const { page } = await launch({ locale: 'de-DE' });
    const { prompt, answer } = drive(page);
    const hand = page.getByRole('group', { name: /^Handkarten von/ }).locator('.card-tile');
    await button(page, /Perry Rhodan/).click();
    await button(page, 'Partie starten').click();
    for (const player of ['Spieler 1', 'Spieler 2']) {
      await expect(prompt).toContainText(`Gib den Laptop an ${player}`);
      await expect(hand).toHaveCount(0);
      await answer('Meine Handkarten zeigen');
      await expect(hand).toHaveCount(10);
      await answer('Diese Hand behalten');
    }
    await answer('Meine Handkarten zeigen');
    await expect(hand).toHaveCount(11);
    await page.reload();
    await answer('Meine Handkarten zeigen', 'Spielzug beenden');
    await expect(prompt).toContainText('Du hast 1 mehr als 10');
    await hand.first().click();
    await answer('Abwerfen');
    await expect(prompt).toContainText('Gib den Laptop an');
    await expect(hand).toHaveCount(0);
  },
);

test('the calculator settles a fight with no game', async ({ launch }) => {
  const { page } = await launch();
  const { prompt, answer, draw } = drive(page);
  await button(page, /Perry Rhodan/).click();
  await button(page, 'Combat calculator').click();
  await button(page, 'Fight').click();
  await answer('Settle pairing 1');
  await draw('Attacker', '31');
  await answer(/Fight: \+2 attack/, 'Settle pairing 1');
  await draw('Attacker', '13');
  await draw('Defender', '32');
  await expect(prompt).toContainText('AttackerLeft: Spaceship A1DefenderDestroyed: Spaceship D1');
});
