import { endPose } from '../../shared/geometry/maneuver';
import { clearance } from '../../shared/geometry/play-area';
import { distance } from '../../shared/geometry/point';
import { bearing, toTable, turnBetween } from '../../shared/geometry/pose';
import { minBy } from '../../shared/numbers';
import { maneuverOf } from '../../shared/xwing/engine/movement/moves';
import { maneuverName } from '../../shared/xwing/engine/text/names';
import { button, clickTable, drag, onTable } from '../support/browser';
import { serve } from '../support/cli';
import { countInputs, inputsOf } from '../support/stream-camera';
import { expect, test } from './app';

/** Keeps the game as the page was last sent it: what a player would read off the screen. */
async function overhear(page) {
  const heard = {};
  page.on('websocket', (socket) =>
    socket.on('framereceived', ({ payload }) => (heard.game = JSON.parse(payload).view?.game ?? heard.game)),
  );
  await page.reload();
  return heard;
}

/** Stays on the mat and faces the enemy. */
function bestManeuver(game, ship) {
  const enemies = game.ships.filter(({ seat, status }) => seat !== ship.seat && status === 'flying');
  const allowed = ship.facts.dial.filter((code) => !(ship.tokens.stress > 0 && code.endsWith('R')));
  return minBy(allowed, (code) => {
    const end = endPose(ship, maneuverOf(code));
    const danger =
      (clearance(end, game.mat) < 60 ? 2000 : 0) + (clearance(toTable(end, { x: 0, y: 130 }), game.mat) < 0 ? 500 : 0);
    return (
      danger +
      Math.min(
        ...enemies.map(
          (enemy) => Math.abs(turnBetween(end.heading, bearing(end, enemy))) + Math.abs(distance(end, enemy) - 230) / 4,
        ),
      )
    );
  });
}

test('the introductory game is played to victory by clicks', async ({ launch }) => {
  test.setTimeout(240_000);
  const { page } = await launch({ beforeLoad: countInputs });
  const heard = await overhear(page);
  const prompt = page.locator('.prompt');
  const click = async (name) => {
    const { revision } = heard.game;
    await button(prompt, name).first().click();
    await expect.poll(() => heard.game.revision, { intervals: [10] }).not.toBe(revision);
  };
  const opening = await inputsOf(page, () => button(page, /Play a game/).click());
  await button(page, 'Guided (1st Ed.)').click();
  await page.getByText('Details').click();
  await button(page, 'Real: die by die').click();
  const starting = await inputsOf(page, async () => {
    await button(page, 'Start the game').click();
    await expect(prompt).toContainText('One X-wing against two TIE fighters');
  });
  expect(opening + starting).toBe(2);
  await clickTable(page, { x: 450, y: 860 });
  await expect(prompt).toContainText('Epsilon Squadron Pilot');
  await clickTable(page, { x: 450, y: 500 });
  await expect(page.getByText('Not possible: the base must be wholly within range 1 of its own edge.')).toBeVisible();
  await clickTable(page, { x: 420, y: 860 });
  await expect(prompt).toContainText('Blue Squadron Novice');
  await click('Line up all the rest');

  const guides = new Set();
  while (!heard.game.result) {
    const { game } = heard;
    expect(game.round).toBeLessThan(15);
    guides.add(await prompt.locator('.guide').textContent());
    if (game.prompt.kind === 'plan') {
      await button(prompt, /^Resistance: set dials/).click();
      for (const seat of [0, 1]) {
        await expect(page.locator('.dial')).toBeHidden();
        await button(page, 'Show my ships').click();
        for (const ship of game.ships.filter((each) => each.seat === seat && each.status === 'flying')) {
          await expect(prompt.locator('.planners [aria-pressed=true]')).toContainText(`${ship.facts.number}not set`);
          await button(prompt, new RegExp(`^${maneuverName(bestManeuver(game, ship), 'en')}`)).click();
        }
        await button(prompt, /^Done/).click();
      }
      await click(/^The dials are set/);
    } else if (game.prompt.kind === 'roll') {
      // The X-wing's player has all the luck.
      const { pool, count } = game.prompt.roll;
      const face = game.prompt.seat === 1 ? 'blank' : pool === 'attack' ? 'hit' : 'evade';
      for (let die = 1; die < count; die++) await button(prompt, `Die ${die}: ${face}`).click();
      await click(`Die ${count}: ${face}`);
    } else await click(game.prompt.kind === 'maneuver' ? /^Fly: / : /Range \d/);
  }
  await expect(page.getByRole('heading', { name: 'Resistance wins.' })).toBeVisible();
  await expect(page.getByRole('log')).toContainText('Zeta Squadron Pilot is destroyed.');
  expect(heard.game.ships.map(({ status }) => status)).toEqual(['flying', 'destroyed', 'destroyed']);
  expect(guides.size).toBeGreaterThanOrEqual(5);
});

test('a full game on the drawn table is corrected, skipped, undone and resumed, in German', async ({ launch }) => {
  const { page, host, folder } = await launch({ locale: 'de-DE' });
  const heard = await overhear(page);
  const prompt = page.locator('.prompt');
  await button(page, /^Staffeln/).click();
  await button(page, 'Importieren').click();
  await page
    .getByLabel('Eingefügter Text')
    .fill('Poe Dameron (31)\nWes Janson (29)\nProton Torpedoes (4)\nMunitions Failsafe (1)');
  await button(page.getByRole('dialog'), 'Importieren').click();
  await button(page.locator('.builder'), 'Spielen').click();
  await page.getByLabel('Name (freiwillig)').first().fill('<b>Jörg</b>');
  await page.getByText('Einzelheiten').click();
  await page.getByRole('group', { name: 'Manöverräder' }).getByRole('button', { name: 'Echt' }).click();
  await button(page, 'Partie beginnen').click();
  await button(prompt, '<b>Jörg</b>').click();
  await button(prompt, 'Trümmerwolke').click();
  await clickTable(page, { x: 260, y: 260 });
  await expect(prompt).toContainText('Hindernis 2 von 6');
  for (const name of ['Keine weiteren Hindernisse', 'Hinterer Rand', 'Alle übrigen aufstellen', /^Die Räder sind/])
    await button(prompt, name).click();
  expect(heard.game.obstacles).toMatchObject([{ kind: 'debris' }]);

  await test.step('a ghost on the table flies its maneuver, and keys give the action', async () => {
    await expect(prompt).toContainText('Fliege dein Manöver');
    const tie = heard.game.ships[3];
    await clickTable(page, endPose(tie, maneuverOf('5FW')));
    await expect(prompt).toContainText('Geflogen: Gerade 5, weiß');
    await expect(button(prompt, /^Zielerfassung außer Reichweite/)).toBeDisabled();
    await page.keyboard.press('2');
    await button(prompt, 'Links, vorn').click();
    await expect.poll(() => distance(heard.game.ships[3], toTable(tie, { x: -80, y: 260 }))).toBeLessThan(0.01);
  });

  await test.step('the manual tools', async () => {
    await button(page, 'Karten und Werkzeuge: Wes Janson').click();
    await expect(page.getByRole('dialog')).toContainText('Munition');
    await expect(page.getByRole('dialog').locator('.tag')).toHaveCount(0);
    await button(page, 'Stress: eins mehr').click();
    await page.getByLabel('Offene Karte zuteilen …').selectOption('damage/damagedengine');
    await button(page, 'Platz korrigieren').click();
    await drag(page, await onTable(page, heard.game.ships[1]), await onTable(page, { x: 537, y: 400 }));
    await expect.poll(() => distance(heard.game.ships[1], { x: 537, y: 400 })).toBeLessThan(3);
    await expect(page.getByRole('listitem', { name: 'Wes Janson' })).toContainText('Beschädigtes Triebwerk');
    await expect(page.getByRole('log')).toContainText('KorrekturWes Janson: +1 Stress.');
  });

  await test.step('skipping to an attack', async () => {
    await page.keyboard.press('Escape');
    await button(page, 'Überspringen').click();
    await button(page, 'Zur nächsten Phase').click();
    await expect(prompt).toContainText(/Wes Janson.*Wähle ein Ziel.*dafür fehlt: Zielerfassung/);
    await clickTable(page, heard.game.ships[3]);
    await expect(prompt).toContainText('Würfle 3 Angriffswürfel');
    await page.keyboard.press(' ');
    await expect(prompt).toContainText(/Würfle \d Verteidigungswürfel/);
  });

  await test.step('a restart comes back to the same dice, and undo still works', async () => {
    const { dice } = heard.game.attack;
    await host.stop('SIGKILL');
    const restarted = await serve(folder, { port: new URL(host.address).port });
    try {
      heard.game = undefined;
      await page.goto(restarted.address);
      await expect(prompt).toContainText(/Würfle \d Verteidigungswürfel/);
      expect(heard.game.attack.dice).toEqual(dice);
      await page.keyboard.press('Control+z');
      await expect(prompt).toContainText('Würfle 3 Angriffswürfel');
    } finally {
      await restarted.stop();
    }
  });
});

test('a game whose camera cannot be opened goes on on the drawn table', async ({ launch }) => {
  const { page } = await launch();
  await button(page, /Play a game/).click();
  await button(page, /^Full referee/).click();
  await button(page, 'Start the game').click();
  await expect(page.getByRole('heading', { name: 'Who is the first player?' })).toBeVisible();
  await expect(page.locator('.app-messages')).toContainText(/camera/i);
  await expect(button(page, 'Use the camera')).toBeVisible();
});
