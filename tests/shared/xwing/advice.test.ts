import { expect, test } from 'vitest';
import { mean } from '../../../shared/numbers';
import { targetOdds } from '../../../shared/xwing/odds/target-odds';
import { advise } from '../../../shared/xwing/players/advice/advise';
import { at, match, rock } from '../../support/game';
import { second } from '../../support/second';

const JOUST = [{ x: ['rookiepilot', at(0, 0)] }, { t: ['academypilot', at(10, 250, 180)] }];

const adviceFor = (game, name = 'x') => advise(game.state, game.ids[name]);

/** Plays one pair of dials through the referee: each ship focuses if it can, and its shot has the referee's odds. */
function playOut(squads, dials) {
  const game = match(...squads, { dials: 'app' })
    .dials(dials)
    .choose('done');
  const found = { blocked: 0, shoots: 0, shotAt: 0, dealt: 0, taken: 0 };
  while (game.state.round === 1) {
    const own = game.prompt.ship === game.ids.x;
    if (game.prompt.kind === 'target') {
      const [{ expected }] = Object.values(targetOdds(game.state));
      Object.assign(found, own ? { shoots: 1, dealt: expected } : { shotAt: 1, taken: expected });
    }
    game.choose(['focus', 'pass'].find((id) => game.open.includes(id)) ?? game.open[0]);
  }
  const bumped = game.events.some(({ kind, ship, path }) => kind === 'moved' && ship === game.ids.x && path?.bumped);
  return { ...found, blocked: Number(bumped) };
}

test('one against one, it is the mean of playing out every enemy maneuver', () => {
  const game = match(...JOUST);
  const advice = adviceFor(game);
  const { dial } = game.ship('t').facts;
  expect([advice.exhaustive, advice.cases]).toEqual([true, dial.length]);
  expect(Object.keys(advice.maneuvers)).toEqual(game.ship('x').facts.dial);
  for (const x of ['1FG', '2FG', '2TW', '3NW', '4KR']) {
    const played = dial.map((t) => playOut(JOUST, { x, t }));
    for (const [name, value] of Object.entries(advice.maneuvers[x]))
      expect(value, `${x} ${name}`).toBeCloseTo(mean(played.map((each) => each[name])), 5);
  }
  expect(advice.maneuvers['2FG'].blocked).toBeGreaterThan(0);
});

const STILL = { dial: ['0OW'] };
const dealtBy = (game, code) => adviceFor(game).maneuvers[code].dealt;

test('a ship that may act under stress keeps its focus, and one that may not loses it', () => {
  const flying = (...upgrades) =>
    match({ x: [['outerrimsmuggler', ...upgrades], at(0, 0)] }, { t: ['academypilot', at(10, 330, 180)] });
  const calm = dealtBy(flying(), '2TW');
  expect(dealtBy(flying().give('x', 'stress'), '2TW')).toBeLessThan(calm);
  expect(dealtBy(flying('chopper').give('x', 'stress'), '2TW')).toBe(calm);
});

test('in Second Edition a ship that an enemy blocks still has its focus, and one that a friend blocks has not', () => {
  const blocker = [{ ...STILL, weapons: [] }, at(0, 120)];
  const [flier, target] = [
    [{}, at(0, 0)],
    [STILL, at(55, 250, 180)],
  ];
  const byFriend = second({ x: flier, b: blocker }, { t: target });
  const byEnemy = () => second({ x: flier }, { b: blocker, t: target });
  const takenBy = (game) => adviceFor(game).maneuvers['2FB'].taken;
  expect(takenBy(byEnemy())).toBeLessThan(takenBy(byFriend));
  expect(takenBy(byEnemy().give('x', 'stress', 2))).toBe(takenBy(byFriend));
});

test('a ship that moves first is blocked only by where the enemy stands now', () => {
  const { maneuvers } = adviceFor(match({ x: ['academypilot', at(0, 0)] }, { t: ['rookiepilot', at(0, 160, 180)] }));
  expect([maneuvers['2FG'].blocked, maneuvers['3FG'].blocked, maneuvers['5FW'].blocked]).toEqual([1, 1, 0]);
});

test('the enemy is not expected on a rock, off the mat, or in a red maneuver under stress', () => {
  const all = adviceFor(match(...JOUST)).cases;
  expect(adviceFor(match(...JOUST).give('t', 'stress')).cases).toBe(all - 2);
  expect(adviceFor(match(...JOUST, { obstacles: [rock(0, 0, 20, 20)] })).cases).toBe(all - 1);
  expect(adviceFor(match(JOUST[0], { t: ['academypilot', at(0, -170, 180)] })).cases).toBe(all - 1);
});

const CROWD = [
  { x: ['rookiepilot', at(0, 0)], w: ['academypilot', at(70, 0, -20)] },
  Object.fromEntries([0, 1, 2].map((place) => [`t${place}`, ['academypilot', at(70 * place - 70, 300, 180)]])),
];

test('too many combinations are sampled, the same way every time', () => {
  const advice = adviceFor(match(...CROWD));
  expect(advice.exhaustive).toBe(false);
  expect(adviceFor(match(...CROWD))).toEqual(advice);
});

test('it reads a friend’s dial, and never an enemy’s', () => {
  const withDials = (dials) => adviceFor(match(...CROWD, { dials: 'app' }).dials(dials));
  expect(withDials({ t0: '5FW', t1: '2FG' })).toEqual(withDials({}));
  expect(withDials({ w: '2FG' })).not.toEqual(withDials({}));
});

test('there is none in tournament play, or outside the Planning phase', () => {
  expect(adviceFor(match(...JOUST, { assistance: 'tournament' }))).toBeNull();
  expect(adviceFor(match(...JOUST).choose('done'))).toBeNull();
});

test('the threat map is hot before the enemy, and cold out of its reach', () => {
  const { cellMm, rows } = adviceFor(match(...JOUST)).threats;
  const chanceAt = ({ x, y }) => rows[Math.floor(y / cellMm)][Math.floor(x / cellMm)];
  expect(chanceAt(at(10, -60))).toBeGreaterThan(0.2);
  expect([chanceAt(at(10, -380)), chanceAt(at(400, 480))]).toEqual([0, 0]);
});

test('in Second Edition either player may go first', () => {
  const game = second({ x: [{}, at(0, 0)] }, { t: [{}, at(0, 250, 180)] });
  expect(adviceFor(game).cases).toBe(2 * game.ship('t').facts.dial.length);
});
