import { expect, test } from 'vitest';
import { CALLS } from '../../shared/protocol/calls';
import { DEFAULT_HOUSE_RULES } from '../../shared/prsks/house-rules';
import { newGame } from '../support/catalogue';
import { at } from '../support/game';
import { launch } from '../support/host';
import { connect } from '../support/socket';

const choose = (option, more) => ({ kind: 'choose', option, ...more });
const correct = (correction) => ({ kind: 'correct', correction });

/** Over the real socket, with a pass that the table has asked for. */
const join = ({ call, origin }, guest) => connect(`${origin}/?token=${call({ name: 'read-pass', guest })}`);
const seatsOf = (app, game) => Promise.all([0, 1].map((seat) => join(app, { role: 'seat', game, seat })));
const outcomeOf = async (link, call) => (await link.call(call)).problem?.code ?? 'done';

/** Ship 1 is seat 0's, and ship 2, which moves first, is seat 1's. */
async function planning() {
  const app = await launch();
  const play = (command) => app.call({ name: 'play', command });
  app.call({ name: 'start-game', game: newGame([['rookiepilot'], ['academypilot']], { dials: 'app' }), camera: false });
  const poses = { ship1: at(0, -200), ship2: at(0, 200, 180) };
  for (let { prompt } = app.host.view.game; prompt.kind !== 'plan'; { prompt } = app.host.view.game) {
    const usual = prompt.options.find(({ id }) => id === 'pass') ?? prompt.options[0];
    play(prompt.kind === 'deploy' ? choose(prompt.ship, { pose: poses[prompt.ship], anyway: true }) : choose(usual.id));
  }
  const [first, second] = await seatsOf(app, 'xwing');
  return { app, first, second, give: (link, command) => outcomeOf(link, { name: 'play', command }) };
}

test('a seat is never sent the other’s dial, and cannot take the other’s seat', async () => {
  const { first, second, give } = await planning();
  expect(await give(second, { kind: 'set-dial', ship: 'ship2', code: '5FW' })).toBe('done');
  expect(await outcomeOf(first, { name: 'take-seat', seat: 1 })).toBe('notYours');
  const known = async (link) =>
    JSON.stringify([await link.call({ name: 'read-position' }), link.view], (key, value) =>
      key === 'facts' || (key === 'setup' && value.seed === 0) ? undefined : value,
    );
  expect(await known(second)).toContain('5FW');
  expect(await known(first)).not.toMatch(/5FW|seed/);
  expect(Object.keys(first.view).sort()).toEqual(['cardGame', 'game', 'language']);
});

test('a seat gives its own commands, and none of the other’s', async () => {
  const { app, first, second, give } = await planning();
  const seconds = [
    { kind: 'set-dial', ship: 'ship2', code: '2FG' },
    { kind: 'set-habit', ship: 'ship2', id: 'any', source: { term: 'focus' }, answer: 'never' },
    correct({ tool: 'token', ship: 'ship2', token: 'stress', change: 1 }),
  ];
  const tables = [
    correct({ tool: 'score', seat: 0, change: 1 }),
    correct({ tool: 'swap', ship: 'ship1', other: 'ship2' }),
    { kind: 'skip', rest: 'round', placements: [] },
    { kind: 'set-options', options: { dials: 'real' } },
  ];
  const before = app.host.view.game.revision;
  for (const command of [...seconds, ...tables, { kind: 'concede', seat: 1 }])
    expect([command, await give(first, command)]).toEqual([command, 'notYours']);
  expect(app.host.view.game.revision).toBe(before);
  for (const command of seconds) expect(await give(second, command)).toBe('done');

  await give(first, { kind: 'set-dial', ship: 'ship1', code: '1FG' });
  await give(first, choose('done'));
  const { seat, options } = app.host.view.game.prompt;
  const answer = choose(options.find(({ blocked }) => !blocked).id);
  expect([seat, await give(first, answer), await give(second, answer)]).toEqual([1, 'notYours', 'done']);
});

test('in the card game a seat has its own hand, and reaches no other', async () => {
  const app = await launch();
  const players = ['Ann', 'Bob'].map((name) => ({ name, deckId: 'practice:guard-deck' }));
  const game = { hands: 'app', actionCards: 'app', house: DEFAULT_HOUSE_RULES, language: 'en', players };
  app.call({ name: 'start-card-game', game });
  const [[ann, bob], [pilot]] = [await seatsOf(app, 'prsks'), await seatsOf(app, 'xwing')];
  expect([ann, bob, pilot].map(({ view }) => view.cardGame?.own.seat)).toEqual([0, 1, undefined]);
  const give = (link, command) => outcomeOf(link, { name: 'play-card-game', command });
  for (const command of [
    { kind: 'pass' },
    { kind: 'look', seat: 0, at: 'hand' },
    { kind: 'draw-cards', seat: 0, count: 1 },
  ])
    expect([await give(bob, command), await give(pilot, command)]).toEqual(['notYours', 'notYours']);
  expect(await give(ann, { kind: 'pass' })).toBe('done');
});

test('each role may make only its own calls', async () => {
  const { host } = await launch();
  const allowed = (caller) =>
    Object.keys(CALLS).filter((name) => host.handle(caller, { name }).problem?.code !== 'notYours');
  expect(allowed({ role: 'seat', game: 'xwing', seat: 0 })).toEqual(['play', 'read-position', 'play-card-game']);
  expect(allowed({ role: 'camera' })).toEqual(['see', 'keep-picture']);
  expect(allowed({ role: 'spectator' })).toEqual([]);
});

test('a pass opens no file, and not the table’s page', async () => {
  const { call, origin } = await launch();
  const pass = call({ name: 'read-pass', guest: { role: 'camera' } });
  for (const path of ['/', '/backup', '/games', '/pictures'])
    expect((await fetch(`${origin}${path}?token=${pass}`)).status).toBe(403);
});
