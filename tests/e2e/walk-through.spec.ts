import { BUILDER_TEXT } from '../../renderer/builder/text';
import { COLLECTION_TEXT } from '../../renderer/card-game/collection/text';
import { COMBAT_TEXT } from '../../renderer/card-game/combat/text';
import { HOME_TEXT } from '../../renderer/card-game/home/text';
import { PLAY_TEXT } from '../../renderer/card-game/play/text';
import { PROMPT_TEXT } from '../../renderer/game/prompts/text';
import { GAME_TEXT } from '../../renderer/game/text';
import { TOOL_TEXT } from '../../renderer/game/tools/text';
import { GAMES_TEXT } from '../../renderer/games/text';
import { NEW_GAME_TEXT } from '../../renderer/new-game/text';
import { REPLAY_TEXT } from '../../renderer/replay/text';
import { SETUP_TEXT } from '../../renderer/setup/text';
import { SQUAD_TEXT } from '../../renderer/squads/text';
import { STAGE_TEXT } from '../../renderer/table/text';
import { journalText } from '../../shared/game/journal';
import { simulateCardGame } from '../../shared/prsks/simulation/simulate';
import { button } from '../support/browser';
import { entriesOf, journalOf, playedGame, storeGame } from '../support/saved-games';
import { connect } from '../support/socket';
import { expect, test } from './app';
import { inspect } from './inspect';

// A newcomer's way through every screen, with no pointer. German has the longer words, so it is the usual language.

const LANGUAGE = process.env.HOLOTABLE_LANGUAGE ?? 'de';
const words = (texts) => texts[LANGUAGE];

async function arrive(launch) {
  const app = await launch({ locale: LANGUAGE });
  const { page } = app;
  await page.locator('.start').waitFor();
  const keys = async (...pressed) => {
    for (const key of pressed) await page.keyboard.press(key);
  };
  /** Only what the Tab key reaches. */
  const press = async (target) => {
    const control = (target.press ? target : button(page, target)).first();
    await expect(control).toBeEnabled();
    expect(await control.evaluate(({ tabIndex }) => tabIndex)).toBe(0);
    await control.press('Enter');
  };
  const dialog = async (name, open) => {
    await open;
    await page.getByRole('dialog').waitFor();
    await inspect(page, name);
    await keys('Escape');
    await page.getByRole('dialog').waitFor({ state: 'detached' });
  };
  const see = async (name, selector) => {
    if (selector) await page.locator(selector).first().waitFor();
    await inspect(page, name);
  };
  return { ...app, keys, press, dialog, see };
}

test('the demo camera and its set-up', async ({ launch }) => {
  const { page, keys, press, dialog, see } = await arrive(launch);
  await see('start');
  await keys('2');
  await see('demo', '.ship-row');
  await keys('1', 't');
  await page.getByRole('searchbox').fill('x-w');
  await see('ship-type');
  await keys('Enter');
  await see('demo-ship', '.dial');
  await dialog('help', keys('?'));
  await dialog('camera-quality', keys('k'));
  await keys('c');
  for (const step of ['corners', 'size', 'empty', 'obstacles']) {
    await press(page.getByRole('button', { name: words(SETUP_TEXT).steps[step] }));
    await see(`set-up-${step}`);
  }
});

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
  // Within range of the other side, wherever that is.
  const [first] = game.now.ships;
  await keys('.', ...Array(55).fill(`Shift+Arrow${first.y < 450 ? 'Up' : 'Down'}`), 'Escape');
  await expect.poll(() => Math.round(Math.abs(game.now.ships[0].y - first.y))).toBe(550);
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
  await game.until('modify');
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
  await press(words(NEW_GAME_TEXT).ruleSets.second);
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
  await press(page.locator('.game-row button'));
  await page.getByRole('slider').waitFor();
  await keys('Home', 'Shift+ArrowDown');
  await see('replay');
  await dialog('report', press(words(REPLAY_TEXT).report));
  await dialog('play-on', press(words(GAMES_TEXT).playOn));
  await press(words(GAMES_TEXT).share);
  await see('share', 'dialog');
  const [download] = await Promise.all([page.waitForEvent('download'), press(words(GAMES_TEXT).saveButton)]);
  expect(download.suggestedFilename()).toMatch(/\.holotable$/);
  await page.goto(`${new URL(page.url()).origin}/?replay=cards`);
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
