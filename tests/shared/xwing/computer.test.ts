import { describe, expect, test } from 'vitest';
import { Timeline } from '../../../shared/journal/timeline';
import { groupBy, mean, times } from '../../../shared/numbers';
import { Random } from '../../../shared/random';
import { LEVELS } from '../../../shared/xwing/engine/setup/setup';
import { errandOf } from '../../../shared/xwing/follow/errand';
import { airmanshipIn } from '../../../shared/xwing/players/airmanship';
import { coach } from '../../../shared/xwing/players/coach';
import { ComputerPlayer } from '../../../shared/xwing/players/computer/computer-player';
import { duel } from '../../../shared/xwing/players/duel';
import { questionFor } from '../../../shared/xwing/players/player';
import { recordingOf } from '../../../shared/xwing/replay/recording';
import { secondEditionCatalogue } from '../../../shared/xwing/second-edition/catalogue';
import { CATALOGUES, FIRST_CARDS } from '../../support/catalogue';
import { fewOrAll } from '../../support/effort';
import { at, BYSTANDER, match, rock } from '../../support/game';
import { STARTER_CARDS } from '../../support/squads';

const STARTER = secondEditionCatalogue(STARTER_CARDS.set);
const EDITIONS = [
  ['First Edition', CATALOGUES, FIRST_CARDS],
  ['Second Edition', () => STARTER, STARTER_CARDS],
];

function answer(state, level = 'hard', seed = 1, seat = 0) {
  const question = questionFor(state, [seat]);
  return question && new ComputerPlayer(level, new Random(seed)).command(question.state, question.prompt);
}

const planning = (own, others, options) => match(own, others, { dials: 'app', dice: 'virtual', ...options });
const dialsOf = (game, level) => times(8, (seed) => answer(game.state, level, seed).code);

describe.each(EDITIONS)('in %s', (_, catalogues, cards) => {
  test('its choices do not change with the other’s hidden dials, or with the seed of the dice', () => {
    const { timeline } = duel(catalogues, { cards }, ['hard', 'easy'], 3, 1);
    const random = new Random(1);
    const otherDial = (ship) =>
      ship.seat === 1 && !ship.revealed && ship.status === 'flying'
        ? { ...ship, dial: random.pick(ship.facts.dial) }
        : ship;
    const asked = timeline.moments.flatMap(({ state }) => (questionFor(state, [0]) ? [state] : []));
    const kinds = new Set();
    for (const state of random.shuffled(asked).slice(0, fewOrAll(30, 150))) {
      const { prompt } = questionFor(state, [0]);
      const changed = { ...state, setup: { ...state.setup, seed: 99 }, ships: state.ships.map(otherDial) };
      expect(answer(changed), prompt.kind).toEqual(answer(state));
      kinds.add(prompt.kind);
    }
    expect([...kinds]).toEqual(expect.arrayContaining(['plan', 'action', 'maneuver']));
  });

  test.each(fewOrAll(['hard'], LEVELS))('%s beats a random player from either seat, within the rules', (level) => {
    const games = times(fewOrAll(2, 10), (game) => {
      const [own, seats] = [game % 2, game % 2 === 0 ? [level, 'random'] : ['random', level]];
      const { state, moments } = duel(catalogues, { cards }, seats, 4, game).timeline;
      return { won: state.result.winner === own, ...airmanshipIn(moments)[own] };
    });
    expect(games.filter(({ won }) => won).length / games.length).toBeGreaterThanOrEqual(0.9);
    expect(games.every(({ maneuvers }) => maneuvers > 0)).toBe(true);
  });
});

test.each(LEVELS)('%s turns from an edge, and goes round a rock', (level) => {
  const atEdge = planning({ x: ['bluesquadronnovice', at(330, 0, 90)] }, BYSTANDER);
  expect(dialsOf(atEdge, level).filter((code) => code[1] === 'F')).toEqual([]);
  const enemy = { tie: ['omegaace', at(0, 420, 180)] };
  const behindRock = planning({ x: ['bluesquadronnovice', at(0, 0)] }, enemy, { obstacles: [rock(-12, 110, 12, 150)] });
  expect(dialsOf(behindRock, level).filter((code) => /[2-4][FK]/.test(code))).toEqual([]);
});

test('hard mixes its dials: its likeliest one is often not the one that it sets', () => {
  const { timeline } = duel(CATALOGUES, { cards: FIRST_CARDS }, ['easy', 'easy'], 5, 1);
  const plannings = timeline.moments.filter(({ entry }) => entry.events.some(({ kind }) => kind === 'round-began'));
  const shares = plannings.slice(0, 5).map((game) => {
    const alike = groupBy(dialsOf(game, 'hard'), (code) => code);
    return Math.max(...[...alike.values()].map(({ length }) => length)) / 8;
  });
  expect(mean(shares)).toBeLessThan(0.8);
});

test('it fires at the ship that is nearly destroyed', () => {
  const game = planning(
    { x: ['poedameron', at(0, 0)] },
    { fit: ['academypilot', at(-40, 170)], hurt: ['academypilot', at(40, 170)] },
  );
  game.batter('hurt', 2).toCombat();
  const { option } = answer(game.state);
  expect(game.option(option).target).toBe(game.ids.hurt);
});

test('an errand is a move that the camera can see', () => {
  const errand = (pose, code) => {
    const game = match({ x: ['bluesquadronnovice', pose] }, BYSTANDER).choose('done');
    return errandOf(game.state, { kind: 'choose', option: code });
  };
  expect(errand(at(0, 0), '2FG')).toMatchObject({
    ship: 'ship1',
    how: [{ maneuver: '2FG' }],
    pose: { x: 450, y: 520 },
  });
  expect(errand(at(400, 0, 90), '4FW')).toBeUndefined();
});

describe('the coach', () => {
  const lessonsOf = ({ moments, state }) => {
    const timeline = new Timeline(moments[0]);
    for (const moment of moments.slice(1)) timeline.add(moment);
    return coach(recordingOf({ header: { startedAt: null, setup: state.setup }, timeline, annotations: [] }));
  };
  const flying = (pose, code, options, enemys = '2FG') => {
    const game = match(
      { x: ['bluesquadronnovice', pose] },
      { tie: ['omegaace', at(0, 420, 180)] },
      { dice: 'virtual', ...options },
    );
    game.fly(code);
    while (game.prompt && game.asking !== 'tie maneuver') game.choose(game.open.at(-1));
    return lessonsOf(game.prompt ? game.fly(enemys) : game).filter(({ seat }) => seat === 0);
  };

  test.each([
    ['edge', at(330, 0, 90), '4FW', {}],
    ['obstacle', at(0, 0), '3FG', { obstacles: [rock(-12, 140, 12, 180)] }],
  ])('names the %s', (reason, pose, code, options) => {
    const [lesson] = flying(pose, code, options);
    expect(lesson).toMatchObject({ ship: 'ship1', round: 1, reason, flown: { code } });
    expect(lesson.better.code).not.toBe(code);
  });

  test('judges a dial the same, whatever the enemy then flew', () => {
    const [straight, away] = ['2FG', '3TW'].map((enemys) => flying(at(0, 100), '3TW', {}, enemys));
    expect(straight).toHaveLength(1);
    expect(away).toEqual(straight);
  });

  test('has three lessons for each player of a random game, the dearest first', () => {
    const lessons = lessonsOf(duel(CATALOGUES, { cards: FIRST_CARDS }, ['random', 'random'], 2, 1).timeline);
    expect(lessons.map(({ seat }) => seat)).toEqual([0, 0, 0, 1, 1, 1]);
    const costs = lessons.slice(0, 3).map(({ cost }) => cost);
    expect(costs).toEqual(costs.toSorted((a, b) => b - a));
  });
});
