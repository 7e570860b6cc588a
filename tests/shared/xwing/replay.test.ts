import { describe, expect, onTestFinished, test } from 'vitest';
import { distance } from '../../../shared/geometry/point';
import { turnBetween } from '../../../shared/geometry/pose';
import { readJournal } from '../../../shared/journal/journal';
import { recordsOf } from '../../../shared/journal/records';
import { Timeline } from '../../../shared/journal/timeline';
import { times } from '../../../shared/numbers';
import { modifies } from '../../../shared/xwing/effects';
import { viewOf } from '../../../shared/xwing/engine/core/view';
import { FIRST_EDITION } from '../../../shared/xwing/first-edition/rules';
import { broadcastOf } from '../../../shared/xwing/replay/broadcast';
import { poseInFlight } from '../../../shared/xwing/replay/flight';
import { movesFrom, shotsFrom } from '../../../shared/xwing/replay/outlook';
import { recordingOf } from '../../../shared/xwing/replay/recording';
import { reportOf } from '../../../shared/xwing/replay/report';
import { resultSlip } from '../../../shared/xwing/replay/result-slip';
import { marksOf, stepsOf } from '../../../shared/xwing/replay/steps';
import { squadKey, summarizeGame } from '../../../shared/xwing/replay/summary';
import { refereeOf, XWING } from '../../../shared/xwing/xwing-game';
import { CATALOGUE, pilotId } from '../../support/catalogue';
import { fewOrAll } from '../../support/effort';
import { at, duel, match, solo } from '../../support/game';
import { journalOf, playedGame } from '../../support/saved-games';

const reread = (game) => readJournal(XWING, journalOf(game)).value;

function saved({ moments: [opening, ...rest] }) {
  const timeline = new Timeline(opening);
  for (const moment of rest) timeline.add(moment);
  return { setup: opening.state.setup, timeline };
}

const recordingFrom = (played) => recordingOf(reread(saved(played)));

const GAMES = [undefined, 'assault', 'chance', 'salvage', 'scramble', 'dogfight'].flatMap((scenario, place) =>
  times(scenario ? 1 : 3, (more) => [scenario ?? 'first', 10 * place + more + place, scenario]),
);

test.each(fewOrAll([GAMES[0], GAMES.at(-1)], GAMES))(
  '%s, seed %d: each step of the replay is what the live game was',
  (_, seed, scenario) => {
    const game = playedGame(seed, { scenario });
    const live = game.timeline.moments;
    const journal = reread(game);
    for (const [place, { state }] of journal.timeline.moments.entries()) expect(state).toEqual(live[place].state);
    expect(journal.timeline.moments).toHaveLength(live.length);

    const steps = stepsOf(JSON.parse(JSON.stringify(recordingOf(journal))));
    for (const { serial, scene } of steps) {
      const shown = JSON.parse(JSON.stringify([viewOf(refereeOf(live[serial].state), null, null), scene]));
      expect(shown[0]).toMatchObject(shown[1]);
    }
    for (const { serial } of steps.slice(0, 60))
      expect(Object.values(broadcastOf(live.slice(0, serial + 1)).initiatives)).toEqual(
        viewOf(refereeOf(live[serial].state), null, null).ships.map(({ stats }) => stats.skill),
      );
    const events = live.flatMap(({ entry }) => entry.events);
    expect(steps.flatMap(({ flights }) => flights.filter(({ template }) => template))).toHaveLength(
      events.filter(({ path }) => path?.template).length,
    );
    expect(steps.at(-1).scene.result).not.toBeNull();
  },
);

test('a saved game replays the same after a card’s rule and its cost have changed', () => {
  const play = () =>
    duel('poedameron', 'omegaace', { before: (game) => game.give('a', 'focus').batter('d', 2) })
      .choose('d')
      .roll('focus', 'blank', 'blank');
  const original = play().answer('attacking/pilot', 'pass').blanks();
  const text = journalOf(saved(original));
  const replay = () => stepsOf(recordingOf(readJournal(XWING, text).value));
  const before = replay();
  expect(before.at(-1).scene.score).toEqual([20, 0]);

  const [poe, ace] = [pilotId('poedameron'), pilotId('omegaace')];
  const [rule, card] = [FIRST_EDITION.cards.get(poe), CATALOGUE.pilots.get(ace)];
  onTestFinished(() => {
    FIRST_EDITION.cards.set(poe, rule);
    CATALOGUE.pilots.set(ace, card);
  });
  FIRST_EDITION.cards.set(poe, modifies('hull', 4));
  CATALOGUE.pilots.set(ace, { ...card, cost: 77 });
  const changed = play();
  expect([changed.option('attacking/pilot'), changed.ship('a').stats.hull, changed.ship('d').facts.cost]).toEqual([
    undefined,
    7,
    77,
  ]);
  expect(replay()).toEqual(before);
});

test('a recording holds no dial, facedown card or seed', () => {
  const game = solo({ dials: 'app', seed: 987654 }).batter('x', 2).dials({ x: '4KR' });
  const text = JSON.stringify(recordingFrom(game), (key, value) => (key === 'dial' ? undefined : value));
  for (const secret of ['4KR', 'damage/', '987654']) {
    expect(JSON.stringify(game.state)).toContain(secret);
    expect(text).not.toContain(secret);
  }
});

describe('a ship in flight', () => {
  const flightOf = (code) => stepsOf(recordingFrom(solo().fly(code))).flatMap(({ flights }) => flights)[0];

  test.each(['2FG', '3BW', '2YW', '4KR', '3ER'])('%s goes from where it was to where it is, with no jump', (code) => {
    const flight = flightOf(code);
    const poses = times(101, (share) => poseInFlight(flight, share / 100));
    expect([poses[0], poses[100]]).toEqual([flight.from, flight.to]);
    for (const [place, pose] of poses.slice(1).entries()) {
      expect(distance(poses[place], pose)).toBeLessThan(2.5);
      expect(Math.abs(turnBetween(poses[place].heading, pose.heading))).toBeLessThan(7);
    }
  });

  test('is on the middle of a turn template halfway, and heads along it', () => {
    const halfway = poseInFlight(flightOf('2YW'), 0.5);
    expect(distance(halfway, at(62.5 * (1 - Math.SQRT1_2), 20 + 62.5 * Math.SQRT1_2))).toBeLessThan(0.5);
    expect(Math.abs(halfway.heading - 45)).toBeLessThan(2);
  });
});

describe('an attack with a reroll that destroys', () => {
  const game = duel('poedameron', 'omegaace', { before: (each) => each.lock('a', 'd').batter('d', 1) })
    .choose('d')
    .roll('hit', 'blank', 'hit')
    .choose('attacking/lock', { dice: [1] })
    .roll('hit')
    .roll('evade', 'blank', 'focus');
  const recording = recordingFrom(game);

  test('is marked, and its last step still shows the dice', () => {
    const steps = stepsOf(recording);
    expect(steps.flatMap(marksOf)).toEqual(['attack', 'kill', 'points']);
    expect(steps.at(-1).attack).toMatchObject({ range: 2, damage: { hits: 2 }, dice: { defense: { length: 3 } } });
  });

  test('is in the report', () => {
    expect(reportOf(recording)).toEqual({
      rounds: [
        { score: [0, 0], health: [6, 4] },
        { score: [20, 0], health: [6, 0] },
      ],
      damage: new Map([
        ['ship1', { dealt: 2, taken: 0 }],
        ['ship2', { dealt: 0, taken: 4 }],
      ]),
      dice: [
        { attack: ['hit', 'blank', 'hit', 'hit'], defense: [] },
        { attack: [], defense: ['evade', 'blank', 'focus'] },
      ],
      unknownRolls: 0,
    });
  });
});

test('a scene shows what else a ship could do: its shots, and its moves with their bumps and its stress', () => {
  const game = duel('poedameron', 'omegaace', { before: (each) => each.give('a', 'stress') });
  const { scene } = stepsOf(recordingFrom(game)).at(-1);
  expect(scene.ships.map((ship) => shotsFrom(scene, ship))).toMatchObject([[{ range: 2, inArc: true }], []]);
  const moves = Object.fromEntries(movesFrom(scene, scene.ships[0]).map((move) => [move.id, move]));
  expect(moves).toMatchObject({
    '2FG': { hindrances: [], forbiddenBy: null, pose: { y: at(0, 120).y } },
    '4FW': { hindrances: ['ship'] },
    '4KR': { forbiddenBy: 'stress' },
    'boost-left': { forbiddenBy: 'stress' },
  });
});

test('a final result is no roll to judge the dice by', () => {
  const game = duel('poedameron', 'omegaace', { dice: 'final' }).choose('d').choose('final', { faces: [], spent: [] });
  expect(reportOf(recordingFrom(game))).toMatchObject({ unknownRolls: 1, dice: [{ attack: [] }, { defense: [] }] });
});

test('a squad’s record counts its finished games from either seat, and neither a second copy nor a branch', () => {
  const [rebels, order] = [{ x: ['poedameron', at(0, 0)] }, { t: ['omegaace', at(0, 300)] }];
  const lostBy = (seat, ...squads) => match(...squads).play({ kind: 'concede', seat });
  const games = [lostBy(1, rebels, order), lostBy(0, order, rebels), lostBy(0, rebels, order), match(rebels, order)];
  const summaries = games.map((game, day) => ({ ...summarizeGame(reread(saved(game))), startedAt: `2026-03-1${day}` }));
  const records = recordsOf(
    [...summaries, summaries[0], { ...summaries[0], startedAt: '2026-04-01', branched: true }],
    (game) => [0, 1].map((seat) => ({ key: squadKey(game, seat) })),
  );
  expect(records.map(({ key, wins, losses, draws }) => [key, wins, losses, draws])).toEqual([
    ['first|Poe Dameron', 2, 1, 0],
    ['first|"Omega Ace"', 1, 2, 0],
  ]);
});

test('a copied result says that a game was conceded', () => {
  const game = match({ x: ['poedameron', at(0, 0)] }, { t: ['omegaace', at(0, 300)] }).play({
    kind: 'concede',
    seat: 0,
  });
  expect(resultSlip(summarizeGame(reread(saved(game))), 'en')).toContain('wins.\nThe opponent has conceded.\n');
});

test('a round’s last attack is headed with that round, and the next has a step at its start', () => {
  const game = duel('poedameron', 'omegaace').choose('d').roll('hit', 'blank', 'blank').blanks();
  expect(stepsOf(recordingFrom(game)).slice(-2)).toMatchObject([
    { moment: { round: 1, phase: 'combat' }, attack: { damage: { hits: 1 } } },
    { moment: { round: 2, phase: 'planning' }, attack: null },
  ]);
});
