import { START_TEXT } from '../../renderer/start/text';
import { DIAL_TEXT } from '../../renderer/xwing/game/guide/text';
import { PROMPT_TEXT } from '../../renderer/xwing/game/prompts/text';
import { GAME_TEXT } from '../../renderer/xwing/game/text';
import { NEW_GAME_TEXT } from '../../renderer/xwing/new-game/text';
import { RULE_SETS } from '../../shared/xwing/rule-sets';
import { button, clickTable } from '../support/browser';
import { expect, test } from './app';
import { arrive, words } from './newcomer';

const { titles: TITLES, planAlone } = words(PROMPT_TEXT);
const SUGGESTED = new RegExp(`^${words(DIAL_TEXT).suggested('')}`);

/** Runs in the page. The computer's pauses are for people. */
function hurry() {
  const { setTimeout } = window;
  window.setTimeout = (run, ms, ...more) => setTimeout(run, ms === 600 ? 0 : ms, ...more);
}

/** With nothing but the screen: the highlighted answer, the suggested maneuver, or else the first answer. */
async function playOn(page, onPrompt) {
  const prompt = page.locator('.prompt:not(.computers-turn)');
  const ways = [
    prompt.locator('.answer.primary:enabled'),
    button(prompt, SUGGESTED),
    prompt.filter({ hasNot: page.locator('.dial') }).locator('.answer:enabled'),
    prompt.locator('.result'),
  ];
  for (;;) {
    await ways
      .reduce((all, way) => all.or(way))
      .first()
      .waitFor();
    if ((await ways.at(-1).count()) > 0) return prompt.locator('h2').textContent();
    await onPrompt(await prompt.locator('h2').textContent());
    const before = await page.locator('aside').innerText();
    const counts = await Promise.all(ways.slice(0, -1).map((way) => way.count()));
    // The computer may just have set a dial, which draws the panel anew.
    const pressed = await ways[counts.findIndex(Boolean)]
      ?.first()
      .press('Enter', { timeout: 2000 })
      .then(
        () => true,
        () => false,
      );
    if (!pressed) continue;
    await expect.poll(() => page.locator('aside').innerText(), { intervals: [20] }).not.toBe(before);
  }
}

test('the guided Second Edition game is won from the screen alone', async ({ launch }) => {
  test.setTimeout(400_000);
  const { page, press, see } = await arrive(launch);
  await page.evaluate(hurry);
  await press(new RegExp(`^${words(START_TEXT).learn}`));
  await see('guided-new-game', '.squad-panel li');
  const seen = new Set();
  const look = async (title) => {
    const kind =
      Object.keys(TITLES).find((each) => title === (each === 'plan' ? planAlone : TITLES[each])) ??
      (title.startsWith(TITLES.roll) ? 'roll' : 'obstacle');
    if (seen.has(kind)) return;
    seen.add(kind);
    if (kind === 'deploy' || kind === 'obstacle') {
      await clickTable(page, { x: 60, y: 457 });
      await expect(page.locator('.app-messages')).toContainText(/(range|Reichweite) [12] /);
    }
    if (kind === 'plan') await expect(page.locator('.advice-note, .dial-advice')).toHaveCount(0);
    if (['deploy', 'plan', 'maneuver', 'action', 'target'].includes(kind))
      await expect(page.locator('.guide').first()).toBeVisible();
    await see(`guided-${kind}`);
  };
  // The dice decide about one such game in fifty against the player.
  const results = [];
  while (results.length < 4 && !/^Rebel/.test(results.at(-1))) {
    if (results.length > 0) await press(words(PROMPT_TEXT).newGame);
    await press(words(NEW_GAME_TEXT).start);
    results.push(await playOn(page, look));
  }
  expect(results.at(-1)).toMatch(/^Rebel/);
  expect([...seen]).toEqual(expect.arrayContaining(['obstacle', 'deploy', 'plan', 'action', 'target']));
  await see('guided-over');
});

test('the guided First Edition game explains its dial, and a click that is at no edge', async ({ launch }) => {
  const { page, keys, press, see } = await arrive(launch);
  await keys('n');
  await press(words(RULE_SETS['first-intro'].name));
  await press(words(NEW_GAME_TEXT).start);
  await page.locator('.guide').waitFor();
  await clickTable(page, { x: 457, y: 457 });
  await expect(page.getByText(words(GAME_TEXT).notAnEdge)).toBeVisible();
  await keys('1');
  await page.getByRole('heading', { name: TITLES.deploy }).waitFor();
  await keys('2');
  await page.getByRole('heading', { name: TITLES.plan }).waitFor();
  await keys('1');
  await press(words(PROMPT_TEXT).showMine);
  await button(page, SUGGESTED).waitFor();
  await expect(page.locator('.guide')).toContainText(words(DIAL_TEXT).speed);
  await expect(page.locator('.advice-note, .dial-advice')).toHaveCount(0);
  await see('guided-first-dial');
});

test('New game keeps its choices over a reload, and a click at a zone’s very front sets a ship down', async ({
  launch,
}) => {
  const { page, keys, press } = await arrive(launch);
  const name = page.getByLabel(words(NEW_GAME_TEXT).name).first();
  await keys('n');
  await press(words(RULE_SETS['first-intro'].name));
  await name.fill('Ann');
  await page.reload();
  await expect(name).toHaveValue('Ann');
  await press(words(NEW_GAME_TEXT).start);
  await page.locator('.guide').waitFor();
  await clickTable(page, { x: 457, y: 50 });
  await page.getByRole('heading', { name: TITLES.deploy }).waitFor();
  await clickTable(page, { x: 200, y: 96 });
  await expect(page.locator('.log')).toContainText(/Epsilon/);
});
