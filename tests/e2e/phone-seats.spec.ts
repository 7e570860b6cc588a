import { Random } from '../../shared/random';
import { button } from '../support/browser';
import { newGame } from '../support/catalogue';
import { at } from '../support/game';
import { joinPhones, linkOf, newPhone } from '../support/phone-browser';
import { connect } from '../support/socket';
import { expect, openGame, test } from './app';
import { inspect } from './inspect';

import { SPEAKS, tap, touch } from './phone-hands';

test('in Assist a phone has its ships’ shots, and takes their damage', async ({ launch }) => {
  const app = await launch({ phones: true });
  const link = await openGame(
    app,
    [['rookiepilot', 'goldsquadronpilot'], ['academypilot']],
    [at(0, 0), at(90, 0), at(0, 200, 180)],
  );
  const play = (command) => link.call({ name: 'play', command });
  await play({ kind: 'set-options', options: { mode: 'assist' } });
  const phones = await joinPhones(app, ['Rebel', 'Empire'], (seat) => SPEAKS[seat]);
  for (let phase = 0; phase < 2; phase++) await play({ kind: 'skip', rest: 'phase', placements: [] });
  await expect(phones[0].locator('.call')).toContainText(/Range 2.*\d against \d/);
  await expect(button(phones[0], /Academy Pilot: 1 damage/)).toHaveCount(0);
  await Promise.all(phones.map((phone) => inspect(phone, 'phone-assist')));
  await touch(phones[1].locator('.taps.harm button').nth(1));
  await expect(app.page.getByRole('listitem', { name: 'Academy Pilot' }).locator('.hull')).toContainText('1/3');
  await tap(phones[1], 'Rückgängig');
  await expect(app.page.getByRole('listitem', { name: 'Academy Pilot' }).locator('.hull')).toContainText('3/3');
  await play({ kind: 'concede', seat: 1 });
  await expect(phones[0].locator('.prompt')).toContainText('wins');
  await Promise.all(phones.map((phone) => inspect(phone, 'phone-game-over')));
});

const LABELS = {
  en: {
    straight: 'Straight',
    turn: 'Turn 1 left',
    ready: 'I am ready',
    fly: 'Fly',
    roll: 'Barrel roll',
    left: 'Left, ',
    lock: 'Target lock',
    target: 'Academy Pilot 4',
    die: 'Die',
    faces: ['hit', 'blank', 'crit'],
  },
  de: {
    straight: 'Gerade',
    turn: 'Wende 1 links',
    ready: 'Ich bin bereit',
    fly: 'Fliegen',
    roll: 'Fassrolle',
    left: 'Links, vorn',
    lock: 'Zielerfassung',
    target: 'Pilot der Akademie 4',
    die: 'Würfel',
    faces: ['Treffer', 'leer', 'krit'],
  },
};

for (const [language, says] of Object.values(LABELS).entries())
  test(`on the drawn table, phones deploy five ships, set their dials, lock, roll and enter dice (${SPEAKS[language].locale})`, async ({
    launch,
  }) => {
    const press = (phone, label) => tap(phone, new RegExp(`^${label}`, 'i'));
    const app = await launch({ phones: true });
    const link = await connect(app.host.address);
    const play = (command) => link.call({ name: 'play', command });
    const squads = [['rookiepilot'], Array(5).fill('academypilot')];
    await link.call({ name: 'start-game', game: newGame(squads, { dials: 'app' }), camera: false });
    for (const option of ['0', 'pass', 'north']) await play({ kind: 'choose', option });
    await button(app.page, /^Resume/).click();
    const [rebel, empire] = await joinPhones(app, ['Rebel', 'Empire'], () => SPEAKS[language]);
    const game = () => link.view.game;

    await empire.locator('.placing').waitFor();
    await inspect(empire, 'phone-deploy');
    const { x, y, width, height } = await empire.locator('.stage').boundingBox();
    await empire.touchscreen.tap(x + width / 2, y + height - 10);
    await expect.poll(() => game().ships[1].status).toBe('flying');
    expect(game().ships[1].y).toBeGreaterThan(834);
    await play({ kind: 'choose', option: 'line-up' });
    for (const [place, { id: ship }] of game().ships.entries()) {
      const pose = place === 0 ? at(0, -100) : at(110 * (place - 1) - 220, 260, 180);
      await play({ kind: 'correct', correction: { tool: 'position', ship, pose } });
    }

    for (let ship = 0; ship < 5; ship++) {
      await empire.locator('.advice-note').first().waitFor();
      await press(empire, `${says.straight} 2`);
      const [lowest, onwards] = [
        button(empire, new RegExp(`^${says.turn}`)),
        empire.locator('.answer.primary:enabled'),
      ];
      if (ship === 2) await inspect(empire, 'phone-five-dials');
      const [row, bar] = [await lowest.boundingBox(), await onwards.boundingBox()];
      expect(row.y + row.height).toBeLessThanOrEqual(bar.y);
      await touch(onwards);
    }
    await press(rebel, `${says.straight} 1`);
    await press(rebel, says.ready);
    await touch(empire.locator('.prompt .answer').first());
    await press(empire, says.fly);
    await press(empire, says.roll);
    await inspect(empire, 'phone-barrel-roll');
    await press(empire, says.left);
    await expect.poll(() => game().ships[1].hadTurn).toBe(true);
    while (game().prompt.seat === 1)
      await play({ kind: 'choose', option: game().prompt.likeliest ?? game().prompt.options[0].id });
    await press(rebel, says.fly);
    await press(rebel, says.lock);
    await inspect(rebel, 'phone-lock');
    await press(rebel, says.target);
    await press(rebel, says.target);
    await rebel.locator('.faces').waitFor();
    await inspect(rebel, 'phone-die-by-die');
    for (const [die, face] of says.faces.entries()) await press(rebel, `${says.die} ${die + 1}: ${face}`);
    await expect.poll(() => game().attack.dice.attack?.[0].face).toBe('hit');
    await inspect(rebel, 'phone-reroll');
    await inspect(empire, 'phone-waiting-in-attack');
  });

test('a phone that is cut off at 50 random moments loses and doubles nothing', async ({ launch }) => {
  test.setTimeout(240_000);
  const app = await launch({ phones: true });
  const link = await openGame(app, [['rookiepilot'], ['academypilot']], [at(0, 0), at(0, 300)]);
  const [random, phone] = [new Random(20), await newPhone(app)];
  let cut = null;
  let cuts = 0;
  await phone.routeWebSocket(/socket/, (socket) => {
    const server = socket.connectToServer();
    let isDead = false;
    /** Whether that message is lost. A silent cut is what a phone that walks out of reach gets. */
    const loses = (moment) => {
      // A late view of the last tap must not set it off before this one.
      if (cut && moment === 'request') cut.isSent = true;
      if (!isDead && cut?.isSent && cut.moment === moment) {
        const { how } = cut;
        [isDead, cut, cuts] = [true, null, cuts + 1];
        if (how === 'close') void Promise.all([socket.close(), server.close()]);
        if (how === 'reload') void phone.reload();
      }
      return isDead;
    };
    socket.onMessage((message) => loses(JSON.parse(message).ticket && 'request') || server.send(message));
    server.onMessage((message) => loses(JSON.parse(message).kind) || socket.send(message));
  });
  await button(app.page, /^Phones/).click();
  await phone.goto(await linkOf(app.page, 'Rebel'));
  const stress = () => link.view.game.ships[0].tokens.stress ?? 0;
  const more = button(phone, 'Stress: one more');
  for (let taps = 1; taps <= 50; taps++) {
    if (!(await more.isVisible())) {
      await expect(phone.locator('.prompt')).toContainText('Set your dials');
      await tap(phone, 'Ships');
      await touch(phone.locator('.wrench'));
    }
    const how = taps % 17 === 0 ? 'silence' : random.pick(['close', 'close', 'reload']);
    const loaded = how === 'reload' ? phone.waitForEvent('load') : null;
    await expect(more.locator('..').locator('output')).toHaveText(String(taps - 1));
    cut = { moment: random.pick(['request', 'view', 'answer']), how };
    await more.tap();
    await expect.poll(() => cuts).toBe(taps);
    await loaded;
    if (taps === 17)
      await phone
        .getByText('Sending…')
        .waitFor()
        .then(() => inspect(phone, 'phone-sending'));
    await expect.poll(() => phone.evaluate(() => sessionStorage.getItem('holotable-outbox'))).toBe('[]');
    await expect(phone.locator('.interruption')).toHaveCount(0);
    expect(stress()).toBe(taps);
  }
});
