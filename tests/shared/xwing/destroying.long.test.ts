import { expect, test } from 'vitest';
import { times } from '../../../shared/numbers';
import { Random } from '../../../shared/random';
import { rollFaces } from '../../../shared/xwing/engine/attack/dice';
import { stateSeenBy } from '../../../shared/xwing/engine/core/secrets';
import { targetOdds } from '../../../shared/xwing/odds/target-odds';
import { PLAIN_ATTACK, volleyOdds } from '../../../shared/xwing/odds/volley';
import { openPrompt, XWING } from '../../../shared/xwing/xwing-game';
import { duel } from '../../support/game';
import { facing } from '../../support/second';

test.each([
  // A crit is one face in eight. Major Explosion is two cards, and deals another on three faces in eight.
  ['first', 0, (7 + (2 * 3) / 8) / 33 / 8],
  ['second', 0, 5 / 33 / 8],
  ['second', 1, 0],
])('in the %s edition, one die destroys 2 hull behind %i shields with the chance %f', (edition, shields, chance) => {
  const defender = { dice: 0, tokens: [], cards: [], hull: 2, shields };
  expect(volleyOdds({ edition, attacks: [{ ...PLAIN_ATTACK, dice: 1 }], defender }).destroys).toBeCloseTo(chance, 12);
});

const ATTACKS = 4000;
const sitting = (game) => game.correct('stat', 'd', { stat: 'agility', change: -9 }).batter('d');
const weakened = (hull) => (game) =>
  sitting(game).correct('stat', 'd', { stat: 'hull', change: hull - game.ship('d').stats.hull });
const first = (defender, options) => duel('rookiepilot', defender, { range: 1, before: weakened(4), ...options });
const second = (card) =>
  facing({}, {}, { range: 1, before: (game) => (card ? weakened(5)(game).crit('d', card) : sitting(game)) });

test.each([
  ['the newer deck', () => first('academypilot')],
  ['the original deck', () => first('academypilot', { originalDeck: [0] })],
  ['a pilot who discards some cards', () => first(['blacksquadronpilot', 'determination'])],
  ['Second Edition', () => second()],
  ['a Fuel Leak', () => second('fuelleak')],
  ['a Hull Breach', () => second('hullbreach')],
])('the chance to destroy is how often the referee does, with %s', (_, make) => {
  const { state: start } = make();
  const { destroys, distribution } = targetOdds(stateSeenBy(start, null)).ship2;
  const random = new Random(1);
  const destroyed = times(ATTACKS, (seed) => {
    let { state } = XWING.apply(
      { ...start, setup: { ...start.setup, seed } },
      { kind: 'choose', option: 'ship2' },
    ).value;
    while (state.attack) {
      const { kind, roll, options } = openPrompt(state);
      const choice =
        kind === 'roll'
          ? { option: 'enter', faces: rollFaces(random, roll.pool, roll.count) }
          : { option: options[0].id };
      ({ state } = XWING.apply(state, { kind: 'choose', ...choice }).value);
    }
    return state.ships[1].status === 'destroyed';
  }).filter(Boolean).length;
  expect(Math.abs(destroyed / ATTACKS - destroys)).toBeLessThan(3 * Math.sqrt((destroys * (1 - destroys)) / ATTACKS));
  expect(Math.abs(destroys - distribution[4])).toBeGreaterThan(0.005);
});
