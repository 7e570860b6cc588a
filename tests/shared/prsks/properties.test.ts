import fc from 'fast-check';
import { expect, test } from 'vitest';
import { journalText, readJournal } from '../../../shared/journal/journal';
import { LANGUAGES } from '../../../shared/language';
import { times } from '../../../shared/numbers';
import { PRSKS } from '../../../shared/prsks/card-game';
import { spotsFor } from '../../../shared/prsks/engine/building';
import { AWAY } from '../../../shared/prsks/engine/commands';
import { promptOf } from '../../../shared/prsks/engine/referee';
import { logEntryOf, viewOf } from '../../../shared/prsks/engine/view';
import { cardRecordingOf, cardStepsOf } from '../../../shared/prsks/replay/recording';
import { lostCard } from '../../../shared/prsks/simulation/invariants';
import { RandomCardPlayer } from '../../../shared/prsks/simulation/random-player';
import { simulateCardGame } from '../../../shared/prsks/simulation/simulate';
import { logLines } from '../../../shared/prsks/text/log';
import { Names } from '../../../shared/prsks/text/names';
import { PILES } from '../../../shared/prsks/vocabulary';
import { Random } from '../../../shared/random';
import { Gnat, Kesh, Pike } from '../../support/prsks';

const GAMES = times(24, (index) => simulateCardGame(7, index));
const momentsOf = (games) => games.flatMap(({ timeline }) => timeline.moments);
const ON_SCREEN = momentsOf(GAMES.filter(({ setup }) => setup.hands === 'app'));

/** Deals every hidden card anew, but for the hand of `seat`, and changes the seed that decides all later draws. */
function reshuffled(state, seat, random) {
  const secrets = state.secrets.map((hidden, each) => {
    const piles = each === seat ? ['deck'] : PILES;
    const cards = random.shuffled(piles.flatMap((pile) => hidden[pile]));
    return {
      ...hidden,
      drawn: random.integer(0, 99),
      ...Object.fromEntries(piles.map((pile) => [pile, cards.splice(0, hidden[pile].length)])),
    };
  });
  return { ...state, secrets, setup: { ...state.setup, seed: random.integer(0, 1e9) } };
}

test('no view depends on another’s hand, or on the order of any deck', () => {
  let changed = 0;
  fc.assert(
    fc.property(fc.nat(ON_SCREEN.length - 1), fc.option(fc.nat(4)), fc.nat(), (at, seat, seed) => {
      const { state } = ON_SCREEN[at];
      const other = reshuffled(state, seat, new Random(seed));
      changed += Number(String(other.secrets[0].hand) !== String(state.secrets[0].hand));
      expect(viewOf(other, seat)).toEqual(viewOf(state, seat));
      expect(viewOf(state, seat).own?.hand.map(({ id }) => id)).toEqual(state.secrets[seat]?.hand);
    }),
  );
  expect(changed).toBeGreaterThan(50);
});

test('the table and the log name no card that has not been shown', () => {
  for (const { state, entry } of ON_SCREEN.filter((_, at) => at % 7 === 0)) {
    const shown = new Set(state.table.pieces.map(({ card }) => card.id));
    const named = JSON.stringify([viewOf(state, null), logEntryOf(entry)]).match(/practice:[a-z]+(?=")/g) ?? [];
    expect(named.filter((id) => !shown.has(id))).toEqual([]);
  }
});

test('a recording replays every table with no hand in it, and its log reads in both languages', () => {
  for (const { setup, timeline } of GAMES.slice(0, 8)) {
    const text = journalText(
      PRSKS.id,
      { startedAt: null, setup },
      timeline.moments.map(({ entry }) => entry),
    );
    const recording = cardRecordingOf(readJournal(PRSKS, text).value);
    const steps = cardStepsOf(recording);
    expect(steps.map(({ table }) => table.round)).toEqual(timeline.moments.map(({ state }) => state.table.round));
    expect(steps.at(-1).table).toEqual(timeline.state.table);
    expect(JSON.stringify(recording)).not.toMatch(/secret|"seed"|"decks"/);
    for (const language of LANGUAGES) {
      const lines = logLines(
        recording.entries.flatMap(({ events }) => events),
        new Names(timeline.state.table, language),
      );
      expect(lines.map((line) => line.text).join('\n')).not.toMatch(/undefined|NaN|\?|\[object/);
    }
  }
});

function anyTool({ table, secrets }, random) {
  const [seat, piece] = [random.integer(0, table.players.length - 1), random.integer(0, table.pieces.length)];
  const destination = (card) =>
    random.pick([...AWAY, ...table.players.flatMap((_, each) => spotsFor(table, each, card ?? Gnat))]);
  const from = random.pick(['hand', 'deck']);
  const card = table.hands === 'real' ? random.pick([Gnat, Kesh, Pike]) : (secrets[seat][from][0] ?? 'none');
  const fighting = table.mission?.party.map((each) => each.piece).concat(table.combat?.fighters.defender ?? []) ?? [];
  const moved = fighting.length > 0 && random.chance(0.5) ? random.pick(fighting) : piece;
  return random.pick([
    ...times(4, () => ({ kind: 'move-card', piece: moved, to: destination(table.pieces[moved]?.card) })),
    { kind: 'turn-card', piece: moved, passive: random.chance(0.7) },
    { kind: 'take-card', seat, from, card, to: destination(card.id && card) },
    { kind: 'draw-cards', seat, count: random.integer(-3, 3) },
    { kind: random.pick(['rebuild-deck', 'show-action-card', 'call-off-mission']), seat },
  ]);
}

test('no use of the manual tools loses a card or leaves the game stuck, in the middle of a mission either', () => {
  const moments = momentsOf(GAMES).filter(
    ({ state: { table } }, at) => !table.result && (table.mission || at % 5 === 0),
  );
  fc.assert(
    fc.property(fc.nat(moments.length - 1), fc.nat(), (at, seed) => {
      const random = new Random(seed);
      const player = new RandomCardPlayer(random, [Gnat, Kesh, Pike]);
      let { state } = moments[at];
      for (let step = 0; step < 25 && !state.table.result; step++) {
        const byHand = random.chance(0.5);
        const outcome = PRSKS.apply(
          state,
          byHand ? anyTool(state, random) : player.command(viewOf(state, promptOf(state.table).seat)),
        );
        if (!byHand) expect(outcome.problem).toBeUndefined();
        state = outcome.value?.state ?? state;
        expect(lostCard(state)).toBeUndefined();
      }
    }),
    { numRuns: Number(process.env.HOLOTABLE_GAMES ?? 300) },
  );
});
