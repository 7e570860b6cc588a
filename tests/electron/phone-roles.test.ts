import { expect, test, vi } from 'vitest';
import { CALLS } from '../../shared/protocol/calls';
import { withPractice } from '../../shared/prsks/cards/practice-set';
import { DEFAULT_HOUSE_RULES } from '../../shared/prsks/house-rules';
import { RandomCardPlayer } from '../../shared/prsks/simulation/random-player';
import { Random } from '../../shared/random';
import { randomGame } from '../../shared/xwing/players/random/random-game';
import { RandomPlayer } from '../../shared/xwing/players/random/random-player';
import { openPrompt } from '../../shared/xwing/xwing-game';
import { FIRST_CARDS } from '../support/catalogue';
import { launch } from '../support/host';
import { choose, correct, give, launchForPhones, outcomeOf, toPlanning } from '../support/phones';
import { STARTER_CARDS } from '../support/squads';

// What a seat may do, and what it may know.

async function planning(options) {
  const app = await launchForPhones();
  toPlanning(app, options);
  return { app, first: await app.seat('xwing', 0), second: await app.seat('xwing', 1) };
}

const dial = (ship, code) => ({ kind: 'set-dial', ship, code });
const undo = (link, name = 'travel') => outcomeOf(link, { name, way: 'undo' });

const PRACTICE = withPractice({ cards: [], decks: [] }, 'en');

/** Each has cards of their own, so that every id tells whose it is. */
function startCardGame(app, names) {
  for (const name of names) {
    const cards = PRACTICE.cards.map((card) => ({ ...card, id: `${name}-${card.id}` }));
    const listed = PRACTICE.decks[0].cards.map(({ card, count }) => ({ card: `${name}-${card}`, count }));
    app.call({ name: 'change-collection', change: { cards, decks: [{ id: name, name, cards: listed }] } });
  }
  const players = names.map((name) => ({ name, deckId: name }));
  const game = { hands: 'app', actionCards: 'app', house: DEFAULT_HOUSE_RULES, language: 'en', players };
  app.call({ name: 'start-card-game', game });
  return Promise.all(names.map((_, seat) => app.seat('prsks', seat)));
}

const BOTH = ['play', 'travel', 'table-ready', 'answer-doubt', 'play-card-game', 'travel-card-game'];
const ONLY_SEATS = ['bring-squad', 'read-odds', 'read-advice'];

test.each(Object.keys(CALLS))('%s is open to just the roles that need it', async (name) => {
  const { host } = await launch();
  const isOpenTo = (caller) => host.handle(caller, { name, way: 'undo' }).problem?.code !== 'notYours';
  const seat = { role: 'seat', game: name.includes('card-game') ? 'prsks' : 'xwing', seat: 0 };
  const callers = [{ role: 'table', seat: null }, seat, { role: 'camera' }, { role: 'spectator' }];
  // With no game, a seat has no step to take back.
  const seatMay = [...BOTH, ...ONLY_SEATS].includes(name) && name !== 'travel-card-game';
  expect(callers.map(isOpenTo)).toEqual([!ONLY_SEATS.includes(name), seatMay, false, false]);
});

test('a seat gives its own commands, and none of the other’s', async () => {
  const { app, first, second } = await planning();
  const seconds = [
    dial('ship2', '2FG'),
    { kind: 'set-habit', ship: 'ship2', id: 'any', source: { term: 'focus' }, answer: 'never' },
    correct({ tool: 'token', ship: 'ship2', token: 'stress', change: 1 }),
  ];
  const tables = [
    correct({ tool: 'score', seat: 0, change: 1 }),
    correct({ tool: 'initiative', seat: 0 }),
    correct({ tool: 'swap', ship: 'ship1', other: 'ship2' }),
    { kind: 'skip', rest: 'round', placements: [] },
    { kind: 'set-options', options: { dials: 'real' } },
  ];
  const before = app.host.view.game.revision;
  for (const command of [...seconds, ...tables, { kind: 'concede', seat: 1 }, { kind: 'take-turn', ship: 'ship2' }])
    expect([command, await give(first, command)]).toEqual([command, 'notYours']);
  for (const call of [{ name: 'take-seat', seat: 1 }, { name: 'read-position' }, { name: 'list-squads' }])
    expect(await outcomeOf(first, call)).toBe('notYours');
  expect(app.host.view.game.revision).toBe(before);
  for (const command of seconds) expect(await give(second, command)).toBe('done');
  const advice = (link) => link.call({ name: 'read-advice', ship: 'ship2' });
  expect([(await advice(first)).value, (await advice(second)).value.maneuvers]).toEqual([null, expect.any(Object)]);
});

test('planning ends when both are ready, and a dial that is changed takes that back', async () => {
  const { app, first, second } = await planning();
  const standing = () => [app.host.view.game.prompt.kind, app.host.view.game.ready];
  await give(first, dial('ship1', '1FG'));
  await give(first, choose('done'));
  await give(second, dial('ship2', '2FG'));
  expect(standing()).toEqual(['plan', [0]]);
  await give(first, dial('ship1', '2FG'));
  await give(second, choose('done'));
  expect(standing()).toEqual(['plan', [1]]);
  await give(first, choose('done'));
  expect(standing()).toEqual(['maneuver', []]);

  expect(first.view.game.prompt).toEqual({ kind: 'maneuver', seat: 1, ship: 'ship2', options: [] });
  const answer = choose(app.host.view.game.prompt.options[0].id);
  expect([await undo(first), await give(first, answer), await give(second, answer)]).toEqual([
    'notYours',
    'notYours',
    'done',
  ]);
});

test('a seat takes back its own last step, but no roll of the app’s, and nobody else’s', async () => {
  const { app, first, second } = await planning({ dials: 'real', dice: 'virtual' });
  const asking = () => app.host.view.game.prompt.kind;
  app.call({ name: 'play', command: choose('done') });
  await give(second, choose('2FG'));
  expect([second.view.game.canUndo, await undo(first), await undo(second), asking()]).toEqual([
    ...[true, 'notYours', 'done'],
    'maneuver',
  ]);
  expect([await undo(second), await outcomeOf(second, { name: 'travel', way: 'redo' })]).toEqual([
    'notYours',
    'notYours',
  ]);
  for (const [link, option] of [
    [second, '2FG'],
    [second, 'focus'],
    [first, '1FG'],
    [first, 'focus'],
  ])
    await give(link, choose(option));
  while (!app.host.view.game.attack?.dice.attack) await give(first, choose(app.host.view.game.prompt.options[0].id));
  expect(await undo(first)).toBe('notYours');
});

test('a command that is sent twice counts once, and not at all if the laptop has stood in meanwhile', async () => {
  const { app, first } = await planning();
  const stress = correct({ tool: 'token', ship: 'ship1', token: 'stress', change: 1 });
  const [{ epoch }, held] = [first.view, () => app.host.view.game.ships[0].tokens.stress];
  for (const key of ['a', 'a', 'b']) expect(await give(first, stress, { key, epoch })).toBe('done');
  expect(held()).toBe(2);
  app.call({ name: 'play', command: stress });
  expect([await give(first, stress, { key: 'b', epoch }), await give(first, stress, { key: 'c', epoch })]).toEqual([
    'done',
    'stale',
  ]);
  expect(held()).toBe(3);
});

test('in the card game a seat has its own hand, and reaches no other', async () => {
  const app = await launchForPhones();
  const [[ann, bob], pilot] = [await startCardGame(app, ['Ann', 'Bob']), await app.seat('xwing', 0)];
  expect([ann, bob, pilot].map(({ view }) => view.cardGame?.own.seat)).toEqual([0, 1, undefined]);
  const play = (link, command) => outcomeOf(link, { name: 'play-card-game', command });
  for (const command of [
    { kind: 'pass' },
    { kind: 'look', seat: 0, at: 'hand' },
    { kind: 'draw-cards', seat: 0, count: 1 },
  ])
    expect([await play(bob, command), await play(pilot, command)]).toEqual(['notYours', 'noGame']);
  const back = (link) => undo(link, 'travel-card-game');
  expect([await play(ann, { kind: 'pass' }), await back(bob), await back(pilot), await back(ann)]).toEqual([
    ...['done', 'notYours', 'noGame', 'done'],
  ]);
  expect([await play(ann, { kind: 'draw-cards', seat: 0, count: 1 }), await back(ann)]).toEqual(['done', 'notYours']);
});

/** Once the link has caught up: an answer comes after all views before it. */
const latest = async (link) => (await link.call({ name: 'read-odds' })) && link.view;
/** Without the clock and the log, which both go on with any step. */
const timeless = (value) => JSON.stringify(value, (key, each) => (key === 'clock' || key === 'log' ? undefined : each));

function* within(value) {
  if (typeof value !== 'object' || value === null) return;
  yield value;
  for (const each of Object.values(value)) yield* within(each);
}

/** The limit on calls is for people. */
const unhurried = () => vi.setSystemTime(Date.now() + 1000);

test.for([
  ['First Edition', FIRST_CARDS],
  ['Second Edition', STARTER_CARDS],
])(
  'all that a seat is sent in a whole game of %s holds no secret of the other’s',
  async ([, cards], { onTestFinished }) => {
    vi.useFakeTimers({ toFake: ['Date'] });
    onTestFinished(() => void vi.useRealTimers());
    const [app, random] = [await launchForPhones(), new Random(7)];
    const game = randomGame({ cards }, random);
    const options = { ...game.options, dials: 'app', dice: 'virtual', damageCards: 'virtual', roundLimit: 8 };
    app.call({ name: 'start-game', game: { ...game, options }, camera: false });
    const links = [await app.seat('xwing', 0), await app.seat('xwing', 1)];
    const [player, state] = [new RandomPlayer(random, false), () => app.host.stored.room.slot.game.state];
    let decoys = 0;
    while (!state().result) {
      unhurried();
      const prompt = openPrompt(state());
      const command = player.command(state(), prompt);
      const owner =
        command.kind === 'set-dial' ? state().ships.find(({ id }) => id === command.ship).seat : prompt.seat;
      if (command.kind === 'set-dial') {
        // Whatever the dial shows, the other is sent the same, down to its advice.
        const { planning: own } = (await latest(links[owner])).game.ships.find(({ id }) => id === command.ship);
        const decoy = own.maneuvers.findLast(({ printed, blocked }) => !blocked && printed !== command.code);
        const other = links[1 - owner];
        const ship = state().ships.find(({ seat, status }) => seat !== owner && status === 'flying')?.id ?? '';
        const known = async () =>
          timeless([await latest(other), decoys < 2 && (await other.call({ name: 'read-advice', ship }))]);
        await give(links[owner], dial(command.ship, decoy.printed));
        const before = await known();
        await give(links[owner], command);
        expect(await known()).toBe(before);
        decoys++;
      } else if (prompt.kind === 'plan') for (const link of links) expect(await give(link, command)).toBe('done');
      else expect(await give(links[owner ?? 0], command)).toBe('done');
    }
    expect(decoys).toBeGreaterThan(10);
    for (const [seat, { heard }] of links.entries()) {
      const parts = [...within(heard)];
      const seenFaceup = new Set(parts.flatMap(({ faceup, serial }) => (faceup ? [serial] : [])));
      const facedown = parts.filter(({ faceup, serial }) => faceup === false && !seenFaceup.has(serial));
      expect(facedown.length).toBeGreaterThan(0);
      expect(facedown.filter(({ id }) => id !== null)).toEqual([]);
      expect(parts.filter((each) => 'seed' in each || 'agenda' in each || Array.isArray(each.discards))).toEqual([]);
      expect(parts.filter(({ kind }) => kind === 'dial-set')).toEqual([]);
      expect(parts.filter((each) => each.planning && each.seat !== seat)).toEqual([]);
      const prompts = heard.flatMap(({ view }) => view?.game.prompt ?? []);
      expect(prompts.filter((prompt) => prompt.seat === 1 - seat && prompt.options.length > 0)).toEqual([]);
    }
  },
);

test('all that a seat is sent in a whole card game names no card of the other’s that is still hidden', async ({
  onTestFinished,
}) => {
  vi.useFakeTimers({ toFake: ['Date'] });
  onTestFinished(() => void vi.useRealTimers());
  const app = await launchForPhones();
  const links = await startCardGame(app, ['Ann', 'Bob']);
  const [player, state] = [new RandomCardPlayer(new Random(3), []), () => app.host.stored.cardRoom.slot.game.state];
  const shown = new Set();
  let hiddenAtMost = 0;
  while (!state().table.result) {
    unhurried();
    const asked = app.host.view.cardGame.prompt.seat ?? 0;
    const view = (await latest(links[asked])).cardGame;
    const call = {
      name: 'play-card-game',
      command: view.table.round > 12 ? { kind: 'end-game' } : player.command(view),
    };
    if ((await outcomeOf(links[asked], call)) === 'notYours') app.call(call);
    for (const { card } of state().table.pieces) shown.add(card.id);
    for (const [seat, link] of links.entries()) {
      await latest(link);
      const { hand, deck } = state().secrets[1 - seat];
      const hidden = [...hand, ...deck].filter((id) => !shown.has(id));
      const sent = JSON.stringify(link.heard.splice(0));
      hiddenAtMost = Math.max(hiddenAtMost, hidden.length);
      expect(hidden.filter((id) => sent.includes(`"${id}"`))).toEqual([]);
      expect(sent).not.toMatch(/"seed"|"secrets"/);
      expect(link.view.cardGame.own.seat).toBe(seat);
    }
  }
  expect(hiddenAtMost).toBeGreaterThan(10);
});
