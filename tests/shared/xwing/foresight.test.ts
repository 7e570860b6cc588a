import { expect, test } from 'vitest';
import { EDITIONS } from '../../../shared/geometry/base';
import { sum } from '../../../shared/numbers';
import { stateSeenBy } from '../../../shared/xwing/engine/core/secrets';
import { POOLS } from '../../../shared/xwing/engine/core/vocabulary';
import { needsDial } from '../../../shared/xwing/engine/movement/planning';
import { diceCardsOf } from '../../../shared/xwing/odds/dice-cards';
import { targetOdds } from '../../../shared/xwing/odds/target-odds';
import { PLAIN_ATTACK, volleyOdds } from '../../../shared/xwing/odds/volley';
import { advise } from '../../../shared/xwing/players/advice/advise';
import { simulateGame } from '../../../shared/xwing/players/random/simulate';
import { secondEditionCatalogue } from '../../../shared/xwing/second-edition/catalogue';
import { openPrompt, refereeOf } from '../../../shared/xwing/xwing-game';
import { CATALOGUES, FIRST_CARDS } from '../../support/catalogue';
import { fewOrAll } from '../../support/effort';
import { solo } from '../../support/game';
import { SAMPLES } from '../../support/samples';
import { samplePack, STARTER_CARDS } from '../../support/squads';

const GAMES = Number(process.env.HOLOTABLE_GAMES ?? fewOrAll(1, 5));
const cardsOf = (edition) => (edition === 'first' ? FIRST_CARDS : SAMPLES ? samplePack() : STARTER_CARDS);

test.each(EDITIONS)(
  '%s edition: every attack and dial of random games has sound odds and advice',
  { timeout: 30_000 * GAMES },
  (edition) => {
    const cards = cardsOf(edition);
    const catalogues = edition === 'first' ? CATALOGUES : () => secondEditionCatalogue(cards.set);
    let attacks = 0;
    for (let game = 0; game < GAMES; game++) {
      const states = simulateGame(catalogues, { cards }, 3, game).timeline.moments.map(({ state }) => state);
      for (const state of states.filter((each) => openPrompt(each)?.kind === 'target')) {
        const odds = targetOdds(stateSeenBy(state, null));
        for (const { id } of openPrompt(state).options.filter(({ shot, doubtful }) => shot && !doubtful)) {
          expect(sum(odds[id].distribution), `game ${game}`).toBeCloseTo(1, 9);
          attacks++;
        }
      }
      const planning = states.find((state) => state.round === 3 && openPrompt(state)?.kind === 'plan');
      const ship = planning?.ships.find((each) => needsDial(refereeOf(planning), each));
      for (const { blocked, shoots, shotAt, dealt, taken } of ship
        ? Object.values(advise(planning, ship.id).maneuvers)
        : []) {
        expect([blocked, shoots, shotAt].every((chance) => chance >= 0 && chance <= 1)).toBe(true);
        expect([shoots > 0 || dealt === 0, shotAt > 0 || taken === 0]).toEqual([true, true]);
      }
    }
    expect(attacks).toBeGreaterThan(5 * GAMES);
  },
);

test.each(EDITIONS)('%s edition: the calculator takes each of its cards', (edition) => {
  const plain = { dice: 2, tokens: ['focus', 'lock', 'force'], cards: [] };
  for (const pool of POOLS)
    for (const { id, facts } of diceCardsOf(cardsOf(edition).set, pool)) {
      const side = (own) => ({ ...plain, cards: own === pool ? [facts] : [] });
      const attacks = [1, 2].map((range) => ({ ...PLAIN_ATTACK, ...side('attack'), range, bullseye: true }));
      const { distribution } = volleyOdds({ edition, attacks, defender: { ...side('defense'), hull: 2, shields: 1 } });
      expect(sum(distribution), id).toBeCloseTo(1, 9);
    }
});

test('a stressed ship’s dial shows the straight 2 that it would fly for a red maneuver', () => {
  const flownFor = (game) =>
    Object.fromEntries(game.view(0).ships[0].planning.maneuvers.map(({ printed, flown }) => [printed, flown]));
  expect(flownFor(solo())).toMatchObject({ '4KR': '4KR', '3FG': '3FG' });
  expect(flownFor(solo().give('x', 'stress'))).toMatchObject({ '4KR': '2FW', '3FG': '3FG' });
});
