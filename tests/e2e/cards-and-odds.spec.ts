import { button } from '../support/browser';
import { newGame } from '../support/catalogue';
import { at } from '../support/game';
import { connect } from '../support/socket';
import { expect, test } from './app';

/** Deploys each ship where it is given, and opens the game. */
async function openGame({ page, host }, squads, poses, options) {
  const link = await connect(host.address);
  const choose = (option, more) => link.call({ name: 'play', command: { kind: 'choose', option, ...more } });
  await link.call({ name: 'start-game', game: newGame(squads, options), camera: false });
  for (const option of ['0', 'pass', 'north']) await choose(option);
  for (let { prompt } = link.view.game; prompt.kind === 'deploy'; { prompt } = link.view.game)
    await choose(prompt.ship, { pose: poses[Number(prompt.ship.slice(4)) - 1], anyway: true });
  await button(page, /^Resume/).click();
  return link;
}

test('advice stands behind the curtain, attacks have odds, and an ability is settled for good', async ({ launch }) => {
  const app = await launch();
  const { page } = app;
  const prompt = page.locator('.prompt');
  const squads = [[['bluesquadronpilot', 'firecontrolsystem']], ['academypilot']];
  const link = await openGame(app, squads, [at(0, 0), at(10, 200, 180)], { dials: 'real', dice: 'each' });
  const play = (command) => link.call({ name: 'play', command });

  await expect(prompt).toContainText('Set your dials');
  await expect(page.locator('.advice-note')).toHaveCount(0);
  await button(prompt, /^Rebel Alliance: look/).click();
  await button(page, 'Show my ships').click();
  await expect(page.locator('.advice-note')).toHaveCount(link.view.game.ships[0].facts.dial.length);
  await button(prompt, /^Straight 1/).hover();
  await expect(prompt.locator('.dial-advice')).toContainText(/Has a shot\d+%.*Blocked\d+%/);
  await button(prompt, /^Done/).click();
  await expect(page.locator('.dial-advice')).toBeHidden();

  for (let phase = 0; phase < 2; phase++) await play({ kind: 'skip', rest: 'phase', placements: [] });
  await button(prompt, /Academy Pilot.*0\.7 damage expected · 3% to destroy/).click();
  for (let die = 0; die < 6; die++) await button(prompt, 'blank').click();
  await button(prompt.getByRole('group', { name: 'Fire-Control System' }), 'Always').click();
  await expect(page.getByRole('log')).toContainText('Blue Squadron Pilot locks Academy Pilot (Fire-Control System).');
  await button(page, 'Cards and tools: Blue Squadron Pilot').click();
  await button(page, 'Ask again').click();
  await expect.poll(() => link.view.game.ships[0].habits).toEqual([]);
});

test('the calculator works out several attacks on one defender', async ({ launch }) => {
  const { page } = await launch({ locale: 'de-DE' });
  await button(page, /^Chancen/).click();
  const expected = page.locator('.headline dd').first();
  await expect(expected).toHaveText('0,64');
  await button(page.getByRole('region', { name: 'Verteidiger' }), 'Fokus').click();
  await button(page.getByRole('region', { name: 'Verteidiger' }), 'Fokus × 2').click();
  await expect(expected).toHaveText('1,22');
  await button(page, 'Weiterer Angriff').click();
  await expect(expected).toHaveText('2,43');
  await page
    .getByRole('region', { name: 'Angriff 2' })
    .getByLabel('Karte hinzufügen')
    .selectOption({ label: 'Ionenkanone' });
  await expect(page.getByRole('region', { name: 'Angriff 2' })).toContainText('+0,72 Schaden');
});
