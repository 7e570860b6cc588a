import { loadVisionRuntime } from '../../electron/cli/vision-runtime';
import { times } from '../../shared/numbers';
import { diceCardsOf } from '../../shared/xwing/odds/dice-cards';
import { PLAIN_ATTACK } from '../../shared/xwing/odds/volley';
import { FIRST_CARDS } from '../support/catalogue';
import { STARTER_CARDS } from '../support/squads';
import { besideBaseline } from './baseline';
import { meetings } from './meetings';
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

const FOCUSED = [{ tokens: ['focus'] }, { tokens: ['focus'] }];
const LOCKED = [{ tokens: ['focus', 'lock'] }, { tokens: ['focus', 'evade'] }];
const NINE_TOKENS = ['focus', 'evade', 'calculate'].flatMap((token) => [token, token, token]);

const TWELVES = [
  volley('second', 12, LOCKED[0], { tokens: NINE_TOKENS }),
  volley('second', 12, { range: 1, tokens: ['lock', 'force', 'force'] }, { tokens: NINE_TOKENS, hull: 12, shields: 4 }),
  volley(
    'first',
    12,
    { range: 3, tokens: ['focus'], cards: cardsOf('first', 'attack', 'predator') },
    { tokens: times(9, (at) => (at % 2 ? 'focus' : 'evade')), cards: cardsOf('first', 'defense', 'autothrusters') },
  ),
];

const LARGEST = volley('second', 12, { dice: 10, tokens: ['focus', 'lock'] }, { dice: 10, tokens: NINE_TOKENS });

/** The tables of what dice can show outlast a call. Here they are wiped before each. */
const forgetful = {
  name: 'forgetful',
  transform: (code, id) =>
    id.endsWith('odds/rolls.ts')
      ? `${code}\nglobalThis.forgetRolls = () => (rolls.clear(), thrown.clear());`
      : undefined,
};

export async function benchOdds({ picture }) {
  const { advise, volleyOdds } = await asShipped('renderer/xwing/odds/reckoner.ts', [forgetful]);
  const beside = besideBaseline((await loadVisionRuntime()).cv, picture);
  const afresh = (work) => () => (globalThis.forgetRolls(), work());
  const row = async (name, atMost, runs, works) => {
    const slowest = (wrap) => Math.max(...works.map((work) => medianMs(runs, wrap(work))));
    const { result: ms, baseline } = await beside(() => slowest(afresh));
    const among = works.length > 1 ? `the slowest of ${works.length}; ` : '';
    const note = `${among}${Number(ms.toPrecision(2))} ms, or ${Number(slowest((work) => work).toPrecision(2))} ms with the dice tables kept`;
    return { name, value: ms / baseline, unit: '×', atMost, note };
  };
  const odds = (...volleys) => volleys.map((each) => () => volleyOdds(each));
  // The damage alone, which is what the community's calculator gives.
  const plain = (count, sides) => [volleyOdds.bind(null, volley('second', count, ...sides), false)];
  const advice = meetings(4).flatMap(({ state }) => state.ships.map((ship) => () => advise(state, ship.id)));
  return [
    await row('Odds: 3 dice with focus against the same', 0.002, 5001, plain(1, FOCUSED)),
    await row('… two with focus and lock against focus and evade', 0.025, 1001, plain(2, LOCKED)),
    await row('… six of those', 0.2, 201, plain(6, LOCKED)),
    await row('… twelve against nine tokens', 10, 3, odds(...TWELVES)),
    await row('… twelve of ten dice against ten', 10, 1, odds(LARGEST)),
    await row('Advice for a ship, 4 against 4', 1, 3, advice),
  ];
}
