import { times } from '../../shared/numbers';
import { diceCardsOf } from '../../shared/xwing/odds/dice-cards';
import { PLAIN_ATTACK } from '../../shared/xwing/odds/volley';
import { FIRST_CARDS } from '../support/catalogue';
import { at, match, rock } from '../support/game';
import { second } from '../support/second';
import { STARTER_CARDS } from '../support/squads';
import { asShipped } from './shipped';
import { medianMs } from './timing';

const CARDS = { first: FIRST_CARDS, second: STARTER_CARDS };
const cardsOf = (edition, pool, ...ids) =>
  diceCardsOf(CARDS[edition].set, pool)
    .filter(({ id }) => ids.includes(id))
    .map(({ facts }) => facts);

const volley = (edition, count, attack, defender) => ({
  edition,
  attacks: times(count, () => ({ ...PLAIN_ATTACK, ...attack })),
  defender: { dice: 3, cards: [], hull: 3, shields: 1, ...defender },
});

const volleys = (count) => [
  volley('first', count, { tokens: ['focus'] }, { tokens: ['focus'] }),
  volley('first', count, { range: 1, tokens: ['focus', 'lock'] }, { tokens: ['focus', 'evade'] }),
  volley(
    'first',
    count,
    { range: 3, tokens: ['focus'], cards: cardsOf('first', 'attack', 'predator') },
    { tokens: ['focus', 'evade'], cards: cardsOf('first', 'defense', 'autothrusters') },
  ),
  volley('second', count, { range: 1, tokens: ['focus', 'lock'] }, { tokens: ['focus', 'evade'] }),
  volley(
    'second',
    count,
    { tokens: ['lock', 'force', 'force'] },
    { dice: 2, tokens: ['calculate', 'calculate', 'reinforce'] },
  ),
];

const ROCKS = [
  [-250, -120],
  [-60, 20],
  [130, -160],
  [220, 90],
  [-200, 200],
  [20, 260],
].map(([x, y]) => rock(x, y, x + 45, y + 45));

/** Two lines of four, about to meet. */
const lines = (ships, gap) =>
  ships.map((squad, seat) =>
    Object.fromEntries(
      squad.map((ship, place) => [
        `s${seat}${place}`,
        [ship, at(-120 + 75 * place + 25 * seat, (seat - 0.5) * gap + 12 * place, 180 * seat + 9 * place)],
      ]),
    ),
  );

const FIRST_SQUADS = [
  [
    ['poedameron', 'bb8', 'autothrusters'],
    ['wedgeantilles', 'predator'],
    'bluesquadronnovice',
    ['goldsquadronpilot', 'twinlaserturret'],
  ],
  [['soontirfel', 'pushthelimit', 'autothrusters'], ['omegaleader', 'juke'], 'howlrunner', 'academypilot'],
];
const SECOND_SQUADS = [
  [['lukeskywalker', 'predator'], 'wedgeantilles', 'bluesquadronrookie', ['goldsquadronveteran', 'ioncannonturret']],
  ['maulermithel', 'scorch', ['sabersquadronace', 'predator'], 'academypilot'],
];

export async function benchOdds() {
  const { advise, volleyOdds } = await asShipped('renderer/xwing/odds/reckoner.ts');
  const slowest = (count) =>
    Math.max(...volleys(count).map((each) => medianMs(count === 1 ? 201 : 21, () => volleyOdds(each))));
  const games = [220, 380].flatMap((gap) => [
    match(...lines(FIRST_SQUADS, gap), { obstacles: ROCKS }),
    second(...lines(SECOND_SQUADS, gap), { obstacles: ROCKS }),
  ]);
  const [one, six] = [slowest(1), slowest(6)];
  const advice = games.flatMap(({ state }) => state.ships.map(({ id }) => medianMs(3, () => advise(state, id))));
  return [
    { name: 'The odds of one attack', value: one, unit: 'ms', atMost: 2, note: 'the slowest of 5' },
    { name: 'The odds of six attacks on one defender', value: six, unit: 'ms', atMost: 50, note: 'the slowest of 5' },
    {
      name: 'Advice for a ship, 4 against 4',
      value: Math.max(...advice),
      unit: 'ms',
      atMost: 200,
      note: `the slowest of ${advice.length}`,
    },
  ];
}
