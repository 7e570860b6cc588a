import { button } from '../support/browser';
import { serve } from '../support/cli';
import { MADE_UP_PACK, xws, zipOf } from '../support/squads';
import { chooseFile, expect, squadFiles, test } from './app';

async function pick(page, words) {
  await page.getByRole('searchbox').fill(words);
  await page.keyboard.press('Enter');
}

test(
  'a squad of each edition outlasts a restart and wiped storage, and one is played',
  { tag: '@quick' },
  async ({ launch }) => {
    const { page, host, folder } = await launch();
    const points = page.getByLabel('Points', { exact: true });
    await button(page, /^Squads/).click();

    await button(page, 'New: 1st Edition').click();
    await page.getByLabel('Name of the squad').fill('<i>Jörg’s</i> aces');
    await pick(page, 'wedge x-wing');
    await button(page, 'Free slot: Astromech').click();
    await expect(page.locator('.offers')).not.toContainText('Proton Torpedoes');
    await pick(page, 'r2-d2');
    await pick(page, 'rookie');
    await expect(points).toHaveText('54');
    await button(page, 'Remove Rookie Pilot').click();
    await expect(points).toHaveText('33');
    await button(page, 'Undo').click();
    await page.getByLabel('Points limit').fill('36');
    await expect(page.getByRole('region', { name: 'The squad' })).toContainText(
      'The squad costs 54 points, and the limit is 36.',
    );
    await button(page, 'All squads').click();

    await button(page, 'New: 2nd Edition').click();
    await expect(page.getByLabel('Rules', { exact: true })).toHaveValue('xwa');
    await page.getByLabel('Rules', { exact: true }).selectOption('second');
    await page.getByLabel('Name of the squad').fill('Swarm');
    await page.getByLabel('Faction').selectOption('galacticempire');
    for (const pilot of ['mauler', 'academy', 'patrol leader']) await pick(page, pilot);
    await button(page, 'Free slot: Talent').click();
    await pick(page, 'predator');
    await expect(page.getByText('Loadout 3 / 4')).toBeVisible();
    await expect(page.getByText('8 unspent')).toBeVisible();
    await button(page, 'All squads').click();
    await expect(page.getByRole('listitem')).toHaveCount(2);
    expect(squadFiles(folder)).toHaveLength(2);

    const { origin, port } = new URL(host.address);
    const devtools = await page.context().newCDPSession(page);
    await page.goto('about:blank');
    await devtools.send('Storage.clearDataForOrigin', { origin, storageTypes: 'all' });
    await host.stop('SIGKILL');
    const restarted = await serve(folder, { port });
    try {
      await page.goto(restarted.address);
      expect(await page.evaluate(async () => (await indexedDB.databases()).map(({ name }) => name))).not.toContain(
        'holotable-squads',
      );
      await button(page, /^Squads/).click();
      await expect(page.getByRole('listitem', { name: 'Swarm' })).toContainText(/12 \/ 20.*Legal/);
      await page.getByRole('searchbox').fill('r2d2');
      await expect(page.getByRole('listitem')).toHaveText([/<i>Jörg’s<\/i> aces.*54 \/ 36.*1 problem/]);
      await button(page, 'Play this').click();
      await expect(page.getByText(/play it only by agreement/)).toBeVisible();
      await button(page, 'Start the game').click();
      await expect(page.getByRole('listitem', { name: 'Wedge Antilles' })).toBeVisible();
      await expect(page.getByRole('listitem', { name: 'Rookie Pilot' })).toBeVisible();
    } finally {
      await restarted.stop();
    }
  },
);

test('a pack is opened, and squads are pasted, dropped, mended, tagged, copied, deleted and exported', async ({
  launch,
}) => {
  const { page } = await launch({ locale: 'de-DE' });
  await button(page, /^Staffeln/).click();
  await button(page, 'Kartenpakete').click();
  await chooseFile(page, button(page, 'Zip öffnen …'), 'pack.zip', zipOf(MADE_UP_PACK));
  await expect(page.getByText('5 Piloten, 12 Aufwertungen')).toBeVisible();
  await button(page, 'Schließen').click();

  await button(page, 'Importieren').click();
  await page.getByLabel('Eingefügter Text').fill('{"pilots": [');
  await button(page.getByRole('dialog'), 'Importieren').click();
  await expect(page.getByText(/Vermutlich wurde es abgeschnitten/)).toBeVisible();
  await button(page, 'Schließen').click();
  const dataTransfer = await page.evaluateHandle(
    (text) => {
      const data = new DataTransfer();
      data.items.add(new File([text], 'Vögel.xws'));
      return data;
    },
    JSON.stringify(xws('second', 'rebelalliance', ['rook', 'wrenn aim', 'jay'])),
  );
  await page.locator('.library').dispatchEvent('drop', { dataTransfer });
  await button(page, 'Übernehmen').click();
  await expect(page.getByText('Regelgerecht')).toBeVisible();
  await button(page, /^Schlagwörter/).click();
  await page.getByRole('textbox', { name: /^Schlagwörter/ }).fill('Verein');
  await button(page, 'Schließen').click();

  await button(page, 'Exportieren').click();
  await button(page, 'Text').click();
  await expect(page.getByRole('textbox', { name: 'Text' })).toHaveValue(/Saatkrähe — Skiff \(5\)/);
  const [download] = await Promise.all([page.waitForEvent('download'), button(page, 'Als Datei speichern').click()]);
  expect(download.suggestedFilename()).toMatch(/\.txt$/);
  await button(page, 'Schließen').click();
  await page.emulateMedia({ media: 'print' });
  await expect(page.getByRole('article')).toContainText(/Vögel.*Saatkrähe.*Aim/);
  await page.emulateMedia({ media: 'screen' });

  await button(page, 'Alle Staffeln').click();
  await button(page, 'Duplizieren').click();
  await button(page, 'Verein').click();
  await button(page.getByRole('listitem', { name: 'Vögel (Kopie)' }), 'Löschen').click();
  await expect(page.getByRole('listitem')).toHaveCount(1);
  await button(page, 'Rückgängig').click();
  await expect(page.getByRole('listitem')).toHaveCount(2);
});
