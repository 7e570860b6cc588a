import { GAMES_TEXT } from '../../renderer/games/text';
import { COLLECTION_TEXT } from '../../renderer/prsks/collection/text';
import { COMBAT_TEXT } from '../../renderer/prsks/combat/text';
import { HOME_TEXT } from '../../renderer/prsks/home/text';
import { PLAY_TEXT } from '../../renderer/prsks/play/text';
import { STAGE_TEXT } from '../../renderer/table/text';
import { REPLAY_TEXT } from '../../renderer/ui/replay/text';
import { BUILDER_TEXT } from '../../renderer/xwing/builder/text';
import { PROMPT_TEXT } from '../../renderer/xwing/game/prompts/text';
import { GAME_TEXT } from '../../renderer/xwing/game/text';
import { TOOL_TEXT } from '../../renderer/xwing/game/tools/text';
import { NEW_GAME_TEXT } from '../../renderer/xwing/new-game/text';
import { SQUAD_TEXT } from '../../renderer/xwing/squads/text';
import { journalText } from '../../shared/journal/journal';
import { simulateCardGame } from '../../shared/prsks/simulation/simulate';
import { RULE_SETS } from '../../shared/xwing/rule-sets';
import { button } from '../support/browser';
import { at } from '../support/game';
import { entriesOf, journalOf, playedGame, storeGame } from '../support/saved-games';
import { connect } from '../support/socket';
import { expect, test } from './app';
import { arrive, words } from './newcomer';

// A newcomer's way through every screen, with no pointer. demo.spec.ts has those of the camera.

test('a squad is built, and flies a First Edition game up to its first attack', async ({ launch }) => {
  const { page, host, keys, press, dialog, see } = await arrive(launch);
  await keys('s');
  await see('squads-empty', '.library');
  await dialog('packs', press(words(SQUAD_TEXT).packs));
  await dialog('import', press(words(SQUAD_TEXT).importSquads));
  await press(/1(st|\.) Edition$/);
  for (const pilot of ['poe', 'wedge x-wing'])
    await page
      .getByRole('searchbox')
      .fill(pilot)
      .then(() => keys('Enter'));
  await press(/: Astromech/);
  await see('builder', '.offers');
  await page.getByRole('searchbox').fill('r2-d2');
  await keys('Enter');
  await expect(page.locator('.builder')).toContainText('R2-D2');
  await page.reload();
  await expect(page.locator('.builder')).toContainText(/Poe Dameron.*Wedge/);
  await dialog('squad-export', press(words(BUILDER_TEXT).exportSquad));
  await press(words(BUILDER_TEXT).back);
  await see('squads', '.library li');
  await press(words(SQUAD_TEXT).play);
  await see('new-game', '.new-game');
  await press(words(NEW_GAME_TEXT).start);
  await see('initiative', '.prompt');

  const game = await follow(page, host, keys);
  await game.until('obstacle');
  await see('obstacles');
  await game.until('deploy');
  await see('deployment');
  await game.until('plan');
  const { y } = game.now.ships[0];
  await keys('.', 'Shift+ArrowUp', 'Escape');
  await expect.poll(() => game.now.ships[0].y).toBeCloseTo(y + 10);
  await game.place(game.now.ships[0], at(0, 0));
  await game.place(game.now.ships.at(-1), at(0, 150, 180));
  await dialog('ship-tools', press(page.locator('.roster').getByRole('button', { name: /: Poe/ })));
  await dialog('game-menu', keys('g'));
  await keys('1');
  await see('curtain', '.curtain');
  await press(words(PROMPT_TEXT).showMine);
  await see('dials', '.advice-note');
  await press(new RegExp(`^${words(PROMPT_TEXT).hideDials}`));
  await press(words(PROMPT_TEXT).cancel);
  await dialog('skip', keys('s'));
  while (game.now.phase !== 'combat') {
    await press(words(GAME_TEXT).skip);
    await game.moves(() => press(words(TOOL_TEXT).skipRest.phase));
  }
  await game.until('target');
  await see('targets');
  await game.until('roll');
  await game.moves(() => keys(' '));
  await see('dice');
});

/** Gives the usual answer, or else the first, until the game asks for `kind`. */
async function follow(page, host, keys) {
  const link = await connect(host.address);
  const moves = async (act) => {
    const { revision } = link.view.game;
    await act();
    await expect.poll(() => link.view.game.revision, { intervals: [20] }).not.toBe(revision);
    // The page is sent each view before this link is, and has drawn it by the next frame.
    await page.evaluate(() => new Promise(requestAnimationFrame));
  };
  return {
    moves,
    place: (ship, pose) =>
      link.call({ name: 'play', command: { kind: 'correct', correction: { tool: 'position', ship: ship.id, pose } } }),
    get now() {
      return link.view.game;
    },
    async until(kind) {
      while (link.view.game.prompt.kind !== kind)
        await moves(async () => keys((await page.locator('.prompt .answer.primary').count()) > 0 ? ' ' : '1'));
    },
  };
}

test('a scenario is set up and flown', async ({ launch }) => {
  const { page, host, keys, press, dialog, see } = await arrive(launch);
  await keys('n');
  await press(words(RULE_SETS.second.name));
  await press(page.locator('summary'));
  await page.getByLabel(words(NEW_GAME_TEXT).scenario).selectOption('assault');
  await press(page.getByRole('group', { name: words(NEW_GAME_TEXT).dials }).getByRole('button'));
  await see('new-scenario');
  await press(words(NEW_GAME_TEXT).start);
  await page.locator('.prompt').waitFor();
  const game = await follow(page, host, keys);
  await game.until('marker');
  await see('satellites');
  await game.until('maneuver');
  await see('maneuver');
  await game.moves(() => press(page.locator('.dial button:enabled')));
  await game.until('action');
  await see('action');
  await dialog('score', keys('p'));
  await press(words(STAGE_TEXT).start);
  await see('start-with-game', '.start');
  await keys('o');
  await see('odds', '.headline');
});

test('a game is replayed and exported', async ({ launch }) => {
  const { page, folder, keys, press, dialog, see } = await arrive(launch);
  const cards = simulateCardGame(1, 1, 3);
  storeGame(folder, 'cards', journalText('prsks', { startedAt: null, setup: cards.setup }, entriesOf(cards)));
  storeGame(folder, 'ships', journalOf(playedGame(5, { scenario: 'scramble' })));
  await keys('g');
  await expect(page.locator('.game-row')).toHaveCount(2);
  await see('games');
  await press(page.locator('.game-row', { hasNotText: 'Perry' }).getByRole('button'));
  await page.getByRole('slider').waitFor();
  await keys('Home', 'Shift+ArrowDown');
  await see('replay');
  await dialog('report', press(words(REPLAY_TEXT).report));
  await dialog('play-on', press(words(GAMES_TEXT).playOn));
  await press(words(GAMES_TEXT).share);
  await see('share', 'dialog');
  const [download] = await Promise.all([page.waitForEvent('download'), press(words(GAMES_TEXT).saveButton)]);
  expect(download.suggestedFilename()).toMatch(/\.holotable$/);
  await page.goto(`${page.url()}&replay=cards`);
  await page.getByRole('slider').waitFor();
  await keys('End');
  await see('card-replay');
  await keys('Shift+ArrowUp', 'Shift+ArrowUp', 'ArrowLeft');
  await see('card-replay-mission');
});

test('the card game', async ({ launch }) => {
  const { page, keys, press, dialog, see } = await arrive(launch);
  const [{ tabs, start }, play] = [words(HOME_TEXT), words(PLAY_TEXT)];
  const tab = (name) => press(button(page.locator('header'), tabs[name]));
  const answer = (name) => press(page.locator('.prompt').getByRole('button', { name }));
  await keys('p');
  await tab('cards');
  await see('cards');
  await dialog('card-editor', press(words(COLLECTION_TEXT).newCard));
  for (const name of ['decks', 'terms', 'calculator']) await tab(name).then(() => see(name));
  await press(words(COMBAT_TEXT).fight);
  await answer(words(COMBAT_TEXT).settle(1));
  await see('fight', '.cell');
  await tab('play');
  await see('new-card-game');
  await press(start);
  for (const name of [play.showMine, play.keep, play.showMine, play.keep, play.showMine]) await answer(name);
  await press(page.locator('.hand .card-tile'));
  await see('building');
  await dialog('card-tools', keys('t'));
  await dialog('house-rules', keys('g'));
});
