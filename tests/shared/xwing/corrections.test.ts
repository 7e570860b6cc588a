import { describe, expect, test } from 'vitest';
import { LANGUAGES } from '../../../shared/language';
import { Random } from '../../../shared/random';
import { commandSchema, SKIP_TARGETS } from '../../../shared/xwing/engine/core/commands';
import { eventSchema } from '../../../shared/xwing/engine/core/events';
import { logOf, viewOf } from '../../../shared/xwing/engine/core/view';
import { FACES, STATS, TOKENS } from '../../../shared/xwing/engine/core/vocabulary';
import { logLines } from '../../../shared/xwing/engine/text/log';
import { Names } from '../../../shared/xwing/engine/text/names';
import { setUpGame } from '../../../shared/xwing/new-game';
import { randomGame } from '../../../shared/xwing/players/random/random-game';
import { RandomPlayer } from '../../../shared/xwing/players/random/random-player';
import { secondEditionCatalogue } from '../../../shared/xwing/second-edition/catalogue';
import { openPrompt, refereeOf, XWING } from '../../../shared/xwing/xwing-game';
import { CATALOGUES, FIRST_CARDS } from '../../support/catalogue';
import { fewOrAll } from '../../support/effort';
import { at, BYSTANDER, duel, match, Match, rock, solo } from '../../support/game';
import { STARTER_CARDS } from '../../support/squads';

describe('manual tools', () => {
  test('are logged as corrections, and leave the open prompt open', () => {
    const game = solo().fly('1FG').give('x', 'evade');
    expect(
      logOf(game.moments, 0)
        .map(({ correction }) => correction)
        .slice(-2),
    ).toEqual([false, true]);
    expect(game.asking).toBe('x action');
  });

  test('change the dice, the range and the obstruction of an attack', () => {
    const game = duel('poedameron', 'academypilot').choose('d').correct('shot', null, { range: 1, obstructed: true });
    game.blanks().correct('dice', null, { pool: 'attack', faces: ['hit', 'hit'] });
    expect(game.prompt.roll.count).toBe(4);
    expect(game.blanks().ship('d').cards).toBe(2);
  });

  test('make an attack that the app did not see as possible, and then go back', () => {
    const game = solo()
      .fly('1FG')
      .correct('attack', 'x', { defender: 'ship2', upgrade: null, range: 3, obstructed: false });
    expect(game.roll('hit', 'blank', 'blank').blanks().ship('far').shields).toBe(0);
    expect(game.asking).toBe('x action');
  });

  test('destroy the ship whose turn it is, and bring it back with its points', () => {
    const game = match({ x: ['bluesquadronnovice', at(0, 0)], y: ['poedameron', at(99, 0)] }, BYSTANDER).fly('1FG');
    expect([game.correct('status', 'x', { status: 'destroyed' }).asking, game.state.score]).toEqual([
      'far maneuver',
      [0, 24],
    ]);
    expect([game.correct('status', 'x', { status: 'flying' }).ship('x').status, game.state.score]).toEqual([
      'flying',
      [0, 0],
    ]);
  });

  test('swap two ships that were taken for each other', () => {
    const game = solo().correct('swap', 'x', { other: 'ship2' });
    expect([game.ship('x').x, game.ship('far').x]).toEqual([-380, 0]);
  });

  test('refuse what cannot be, with the cause', () => {
    const refusal = (correction) => solo().refusal({ kind: 'correct', correction: { ship: 'ship1', ...correction } });
    expect(refusal({ tool: 'shields', change: 1 })).toBe('nothingToChange');
    expect(refusal({ tool: 'token', token: 'focus', change: -1 })).toBe('nothingToChange');
    expect(refusal({ tool: 'lock', target: 'ship1', held: true })).toBe('sameShip');
    expect(refusal({ tool: 'token', token: 'focus', change: 1, ship: 'ship9' })).toBe('noSuchPiece');
    expect(refusal({ tool: 'deal', faceup: true, card: 'upgrade/bb8' })).toBe('noSuchPiece');
  });
});

describe('skipping ahead', () => {
  test('leaves an attack, takes the ships’ new places, and clears the round’s tokens', () => {
    const game = duel('poedameron', 'academypilot', { before: (each) => each.give('a', 'focus') })
      .choose('d')
      .blanks();
    game.play({ kind: 'skip', rest: 'round', placements: [{ ship: 'ship2', pose: at(50, 60, 70, 1) }] });
    expect([game.state.round, game.asking, game.state.attack, game.ship('a').tokens]).toEqual([2, 'plan', null, {}]);
    expect(game.ship('d')).toMatchObject({ x: 50, y: 60, heading: 70 });
  });

  test('from the set-up deploys the ships', () => {
    const game = new Match([{ x: ['poedameron'] }, { tie: ['omegaace'] }]).skip('phase');
    expect([game.asking, game.ship('x').status, game.ship('tie').heading]).toEqual(['plan', 'flying', 180]);
  });

  test('gets past a step that this version does not know', () => {
    const game = solo().fly('1FG');
    game.moments.push({
      entry: { events: [] },
      state: { ...game.state, agenda: [{ step: 'from-the-future', with: {} }] },
    });
    expect([game.asking, game.skip('turn').asking]).toEqual(['stuck', 'far maneuver']);
  });
});

test('tournament play keeps back what a measurement would tell, until it is declared', () => {
  const flown = (assistance) => solo({ assistance, obstacles: [rock(-5, 130, 5, 140)] }).fly('1FG');
  const blocked = (game) =>
    game
      .view()
      .prompt.options.filter((option) => option.blocked)
      .map(({ id }) => id);
  expect(blocked(flown('full'))).toEqual(['lock/ship2', 'boost/1B', 'boost/1F', 'boost/1N']);
  expect([blocked(flown('tournament')), flown('tournament').refusal('lock/{far}')]).toEqual([[], 'outOfRange']);
});

function meddling(random, state) {
  const { ships, obstacles, devices } = state;
  const ship = random.pick(ships);
  const [other, yes, change] = [random.pick(ships).id, random.chance(0.5), random.pick([-2, -1, 1, 2])];
  const shot = { range: random.integer(1, 3), obstructed: yes };
  const pose = {
    x: random.between(-20, 930),
    y: random.between(-20, 930),
    heading: random.between(0, 360),
    errorMm: random.pick([0, 3]),
    errorDeg: 1,
  };
  const ofShip = random.pick([
    { tool: 'token', token: random.pick(TOKENS), change },
    { tool: 'lock', target: other, held: yes },
    { tool: 'shields', change },
    { tool: 'stat', stat: random.pick(STATS), change },
    { tool: 'upgrade', upgrade: random.integer(0, 2), discarded: yes },
    { tool: 'side', upgrade: random.integer(0, 2), back: yes },
    { tool: 'suffer', critical: yes },
    { tool: 'deal', faceup: yes, card: random.pick(refereeOf(state).rules.damageDeck).id },
    { tool: 'card', serial: ship.damage.at(0)?.serial ?? 0, to: random.pick(['faceup', 'facedown', 'discard']) },
    { tool: 'status', status: random.pick(['flying', 'flying', 'reserve', 'destroyed']) },
    { tool: 'position', pose },
    { tool: 'touching', other, touching: yes },
    { tool: 'swap', other },
    { tool: 'action' },
    { tool: 'gain', token: random.pick(TOKENS) },
    { tool: 'charges', pool: random.pick(['force', 'pilot', 'upgrade0']), change: yes ? 1 : -1 },
    { tool: 'attack', defender: other, upgrade: random.pick([null, 0]), ...shot },
  ]);
  const ofTable = random.pick([
    { tool: 'shot', ...shot },
    { tool: 'dice', pool: random.pick(['attack', 'defense']), faces: [random.pick(FACES)] },
    { tool: 'remove', id: random.pick([...obstacles, ...devices, ship]).id },
    { tool: 'initiative', seat: Number(yes) },
    { tool: 'score', seat: Number(yes), change: 1 },
    { tool: 'fuses', id: random.pick([...devices, ship]).id, change: 1 },
    ...state.markers
      .slice(-1)
      .map((marker) => ({ tool: 'marker', marker: { ...marker, carrier: yes ? other : null } })),
  ]);
  return random.pick([
    ...Array(6).fill({ kind: 'correct', correction: { ...ofShip, ship: ship.id } }),
    { kind: 'correct', correction: ofTable },
    { kind: 'skip', rest: random.pick(SKIP_TARGETS), placements: yes ? [{ ship: other, pose }] : [] },
    { kind: 'set-options', options: { dials: yes ? 'app' : 'real', damageCards: random.pick(['real', 'virtual']) } },
    { kind: 'choose', option: 'pass' },
  ]);
}

test.each([
  ['First', FIRST_CARDS],
  ['Second', STARTER_CARDS],
])(
  'however the players meddle, a %s Edition game goes on to its end, folds to the same state, and reads in both languages',
  (edition, cards) => {
    const catalogues = edition === 'First' ? CATALOGUES : () => secondEditionCatalogue(cards.set);
    for (let seed = 0; seed < fewOrAll(3, 40); seed++) {
      const random = new Random(seed);
      const player = new RandomPlayer(random, random.chance(0.5));
      let { state } = XWING.begin(XWING.initial(setUpGame(catalogues, randomGame({ cards }, random), seed).value));
      for (let commands = 0; !state.result; commands++) {
        expect(commands).toBeLessThan(5000);
        const meddles = random.chance(0.3);
        const command = commandSchema.parse(
          meddles ? meddling(random, state) : player.command(state, openPrompt(state)),
        );
        const outcome = XWING.apply(state, command);
        if (!outcome.ok && meddles) continue;
        expect(outcome.problem, `seed ${seed}: ${JSON.stringify(command)}`).toBeUndefined();
        const stored = JSON.parse(JSON.stringify(outcome.value.events)).map((event) => eventSchema.parse(event));
        // Going on from the stored events is what a restart does.
        state = stored.reduce(XWING.fold, state);
        if (commands % 20 === 0)
          expect(JSON.parse(JSON.stringify(state))).toEqual(JSON.parse(JSON.stringify(outcome.value.state)));
        const view = viewOf(refereeOf(state), openPrompt(state), 0);
        const lines = LANGUAGES.flatMap((language) => logLines(stored, new Names(view, language)));
        expect(lines.find(({ text }) => /undefined|NaN|\[object|ship\d|\w\/\w+\//.test(text))).toBeUndefined();
      }
    }
  },
);
