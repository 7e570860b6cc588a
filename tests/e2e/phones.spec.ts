import { RandomCardPlayer } from '../../shared/prsks/simulation/random-player';
import { Random } from '../../shared/random';
import { button } from '../support/browser';
import { joinPhones } from '../support/phone-browser';
import { RealTable } from '../support/real-table';
import { connect } from '../support/socket';
import { xws } from '../support/squads';
import { countInputs, inputsOf } from '../support/stream-camera';
import { flown } from '../support/watched';
import { expect, test } from './app';
import { inspect } from './inspect';

import { cameraPhone, instrument, SPEAKS, tap, touch } from './phone-hands';

test('two rounds of a scenario from two phones, with a third as the camera', async ({ launch }) => {
  test.setTimeout(300_000);
  const app = await launch({ phones: true, allowCamera: false, beforeLoad: countInputs });
  const { page } = app;
  const loaded = [];
  await button(page, /Play a game/).click();
  const [ann, jörg] = await joinPhones(app, ['Player 1', 'Player 2'], (seat) => ({
    ...SPEAKS[seat],
    beforeLoad: instrument,
    expectedErrors: /403/,
  }));
  ann.on('request', (request) => loaded.push(request.url()));
  const both = (name) => Promise.all([ann, jörg].map((phone) => inspect(phone, `phone-${name}`)));

  await test.step('each brings a list', async () => {
    const lists = [
      xws('second', 'rebelalliance', ['redsquadronveteran']),
      xws('second', 'galacticempire', ['academypilot']),
    ];
    for (const [seat, phone] of [ann, jörg].entries()) {
      await phone.getByRole('textbox').first().fill(['Ann', '<b>Jörg'][seat]);
      await phone.getByRole('textbox').last().fill(JSON.stringify(lists[seat]));
      await tap(phone, /Send to the table|An den Tisch senden/);
      await expect(page.getByRole('region', { name: `Player ${seat + 1}` })).toContainText(
        ['Red Squadron', 'Academy'][seat],
      );
    }
    await both('lobby');
  });

  await button(page, 'Phones: 2 connected').click();
  const camera = await cameraPhone(app);
  const [X_WING, TIE] = [0, 1];
  const table = new RealTable(camera, {
    ships: [
      { size: 'small', x: 457, y: 62, heading: 0 },
      { size: 'small', shape: 'panels', x: 457, y: 850, heading: 180 },
    ],
    obstacles: [{ x: 660, y: 400, heading: 20 }],
    markers: [{ x: 457, y: 457, heading: 0 }],
  });

  await test.step('the camera is aimed by its own screen, and the game is started', async () => {
    await table.show();
    await expect(camera.getByText(SPEAKS[0].inView)).toBeVisible();
    await expect(camera.getByRole('img', { name: 'The mat’s outline' })).toBeVisible();
    await inspect(camera, 'phone-camera');
    await expect(page.getByRole('dialog').getByText('Connected')).toHaveCount(3);
    await inspect(page, 'phones-connected');
    await button(page, 'Done').click();
    await button(page, /^Full referee/).click();
    await page.getByLabel('Set the dials on the phones').check();
    await inspect(page, 'new-game-with-phones');
    await page.getByText('Details').click();
    await page.getByLabel('Scenario').selectOption('chance');
    await page.getByLabel('Squad limit').fill('5');
    await button(page, 'Start the game').click();
    await page.getByText('Fitted to all four edges').waitFor();
    await button(page, 'To the table').click();
    await page.getByText('Watching the table').waitFor();
  });

  const asks = (phone, words) => expect(phone.locator('.prompt')).toContainText(words);
  const answer = async (phone, words, name) => {
    await asks(phone, words);
    await tap(phone.locator('.prompt'), name);
  };
  const link = await connect(app.host.address);
  const round = async ([own, other], look) => {
    await answer(ann, 'Set your dials', new RegExp(`^Straight ${own}`));
    await answer(jörg, 'Stellt eure Räder ein', new RegExp(`^Gerade ${other}`));
    await expect(ann.locator('.dial-advice dl')).toBeVisible();
    await tap(ann, 'I am ready');
    await asks(ann, 'Waiting for <b>Jörg');
    await expect(page.locator('body')).not.toContainText(`Straight ${other}`);
    await look?.('dials');
    await tap(jörg, 'Ich bin bereit');
    await answer(ann, 'first player', 'Ann');
    await asks(jörg, `Gerade ${other}`);
    await asks(ann, 'Waiting for <b>Jörg');
    await look?.('maneuver');
    await table.move(TIE, flown(table.bases[TIE], `${other}F`));
    await asks(jörg, 'Wähle eine Aktion');
    await look?.('action');
    await answer(jörg, 'Aktion', /^Fokus/);
    await tap(jörg, 'Rückgängig');
    await answer(jörg, 'Aktion', /^Ausweichen/);
    await asks(ann, `Straight ${own}`);
    await table.move(X_WING, flown(table.bases[X_WING], `${own}F`));
    await answer(ann, 'Choose an action', /^Focus/);
  };

  const inputs = await inputsOf(page, async () => {
    await test.step('set-up', async () => {
      await table.putDown('clutter', 0);
      await answer(ann, 'first player', 'Ann');
      await answer(jörg, 'Rand', 'Hinterer Rand');
      await asks(ann, 'obstacle 1 of 6');
      await table.putDown('obstacles', 0);
      await asks(jörg, 'Hindernis 2 von 6');
      await both('obstacles');
      await tap(jörg, 'Keine weiteren Hindernisse');
      await table.putDown('ships', TIE, X_WING);
    });
    await test.step('round 1', () => round([4, 3], both));
    await test.step('round 2, with an attack each way', async () => {
      await round([2, 2]);
      await expect(ann.locator('.prompt .note')).toContainText(/\d/);
      await both('target');
      await answer(ann, 'Choose a target', /^Academy Pilot/);
      await asks(ann, 'Roll 3 attack dice');
      await both('attack-dice');
      await tap(ann.locator('.results'), /^2 hits$/);
      await asks(jörg, 'Verteidigungswürfel');
      await both('defense-dice');
      await touch(jörg.locator('.results .button').nth(1));
      await answer(jörg, 'Wähle ein Ziel', /Reichweite 2/);
      await touch(jörg.locator('.results.attack .button').first());
      await expect(page.getByRole('heading', { name: /^Round 3/ })).toBeVisible();
    });
  });
  expect(inputs).toBe(0);
  expect(link.view.game.ships.map(({ damage }) => damage.length)).toEqual([0, 1]);
  expect(link.view.game.ledger.filter(({ round: number }) => number === 2).length).toBeGreaterThan(0);
  expect(await jörg.evaluate(() => window.buzzes)).toBeGreaterThan(3);
  expect(loaded.filter((url) => /worker|vision|weights|\.wasm/.test(url))).toEqual([]);

  await test.step('the other screens of a seat', async () => {
    for (const [place, name] of ['ships', 'table', 'log'].entries()) {
      for (const phone of [ann, jörg])
        await phone
          .locator('.tab .button')
          .nth(place + 1)
          .tap();
      await both(name);
    }
    for (const phone of [ann, jörg]) await touch(phone.locator('.score'));
    await both('score');
    for (const phone of [ann, jörg]) {
      await touch(phone.getByRole('dialog').getByRole('button'));
      await touch(phone.locator('.tab .button').nth(1));
      await touch(phone.locator('.wrench'));
    }
    await both('ship-tools');
  });

  await test.step('a phone that is dropped says so, and the laptop stands in', async () => {
    await button(page, 'Phones: 3 connected').click();
    await button(page.getByRole('dialog').getByRole('region', { name: '<b>Jörg' }), 'Drop').click();
    await expect(jörg.getByText('keinen Platz am Tisch')).toBeVisible();
    await page.getByText('A phone cannot get through?').click();
    await inspect(page, 'phones-help');
    await inspect(jörg, 'phone-dropped');
    await button(page, 'Done').click();
    await expect(button(page, /Jörg/).first()).toBeEnabled();
  });
});

test('three turns of the card game from three phones', async ({ launch }) => {
  const app = await launch({ phones: true, beforeLoad: countInputs });
  const { page } = app;
  await button(page, /Perry Rhodan/).click();
  await button(page, /Add a player/).click();
  await button(page, 'Start the game').click();
  const phones = await joinPhones(app, ['Player 1', 'Player 2', 'Player 3'], (seat) => SPEAKS[seat % 2]);
  const link = await connect(app.host.address);
  const game = () => link.view.cardGame;
  const step = async (phone, target) => {
    const { revision } = game();
    await touch(target);
    await expect.poll(() => game().revision).toBeGreaterThan(revision);
  };
  const inputs = await inputsOf(page, async () => {
    for (const phone of phones) {
      await expect(phone.locator('.hand .card-tile')).toHaveCount(10);
      await inspect(phone, 'phone-opening-hand');
      await step(phone, phone.locator('.answer.primary'));
    }
    const builders = [];
    while (builders.length < 3) {
      const { seat } = game().prompt;
      const phone = phones[seat];
      await expect(phones[(seat + 1) % 3].locator('.prompt')).toContainText(/Waiting for|Warten auf/);
      await expect(phone.locator('.answer.primary')).toBeVisible();
      // A hand with no location can still put a card into its depot.
      const tiles = phone.locator('.hand .card-tile');
      const playable = phone.locator('.hand .card-tile:not(.unplayable)');
      await ((await playable.count()) > 0 ? playable : tiles).first().tap();
      await inspect(phone, 'phone-building');
      const { length } = game().table.pieces;
      await step(phone, phone.locator('.answer:enabled').first());
      expect(game().table.pieces).toHaveLength(length + 1);
      await step(phone, phone.locator('.answer.primary'));
      builders.push(seat);
    }
    expect(builders.toSorted()).toEqual([0, 1, 2]);
  });
  expect(inputs).toBe(0);
  await expect(page.locator('.hand .card-tile')).toHaveCount(0);
  for (const phone of phones.slice(0, 2)) {
    await touch(phone.locator('.tab .button').nth(1));
    await inspect(phone, 'phone-card-table');
    await touch(phone.locator('.phone-seat > header .button'));
    await inspect(phone, 'phone-card-tools');
    await phone.reload();
  }

  await test.step('the laptop plays on to a combat, which fits a phone', async () => {
    const player = new RandomCardPlayer(new Random(1), []);
    while (game().prompt.kind !== 'pairing') {
      await link.call({ name: 'take-seat', seat: game().prompt.seat });
      const command = player.command(game());
      if (game().table.result) throw new Error('The game has ended with no combat');
      await link.call({
        name: 'play-card-game',
        command: command.kind === 'change-phase' ? { kind: 'pass' } : command,
      });
    }
    for (const phone of phones.slice(0, 2)) {
      await expect(phone.locator('.prompt h2')).toBeInViewport();
      await phone.locator('.pairing').first().scrollIntoViewIfNeeded();
      expect(await phone.locator('.own-turn').evaluate((part) => part.scrollWidth)).toBeLessThanOrEqual(360);
      await inspect(phone, 'phone-combat');
    }
  });
});
