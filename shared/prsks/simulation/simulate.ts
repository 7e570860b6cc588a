import { Timeline } from '../../journal/timeline';
import { times } from '../../numbers';
import { Random } from '../../random';
import { PRSKS } from '../card-game';
import { EMPTY_COLLECTION } from '../cards/collection';
import { copiesIn } from '../cards/deck';
import { withPractice } from '../cards/practice-set';
import type { Command } from '../engine/commands';
import type { GameEvent } from '../engine/events';
import { promptOf } from '../engine/referee';
import type { Setup } from '../engine/setup';
import type { GameState } from '../engine/state';
import { viewOf } from '../engine/view';
import { DEFAULT_HOUSE_RULES, type HouseRules } from '../house-rules';
import { setUpCardGame } from '../new-game';
import { PLAYERS } from '../vocabulary';
import { brokenCap, lostCard } from './invariants';
import { RandomCardPlayer } from './random-player';

/** The rules have no limit, so the players agree to stop here. */
const LAST_ROUND = 60;
const MOST_COMMANDS = 50_000;

const PRACTICE = withPractice(EMPTY_COLLECTION, 'en');

export interface SimulatedCardGame {
  readonly setup: Setup;
  readonly timeline: Timeline<GameState, GameEvent>;
}

const randomHouse = (random: Random): HouseRules => ({
  ...DEFAULT_HOUSE_RULES,
  groundLimit: random.pick(['location', 'none', 1, 3] as const),
  modifiers: random.pick(['number', 'letter'] as const),
  checkRange: random.chance(0.5),
  checkCapacity: random.chance(0.5),
  checkPremises: random.chance(0.5),
  clockwise: random.chance(0.5),
  defenderBonus: random.chance(0.5),
});

function randomSetup(random: Random, players: number): Setup {
  const game = {
    hands: random.chance(0.75) ? 'app' : 'real',
    actionCards: random.chance(0.5) ? 'app' : 'real',
    house: random.chance(0.6) ? DEFAULT_HOUSE_RULES : randomHouse(random),
    players: times(players, () => ({ name: '', deckId: random.pick(PRACTICE.decks).id })),
    language: 'en',
  } as const;
  const setup = setUpCardGame(EMPTY_COLLECTION, game, random.integer(0, 2 ** 31));
  if (!setup.ok) throw new Error('A practice deck is missing');
  return setup.value;
}

/** Throws if the rules refuse what they offered, or break an invariant. */
export function playCardGameToEnd(timeline: SimulatedCardGame['timeline'], random: Random): void {
  const realCards = copiesIn(PRACTICE.decks[0], PRACTICE.cards).flatMap(({ card, count }) => times(count, () => card));
  const player = new RandomCardPlayer(random, realCards);
  while (!timeline.state.table.result) {
    const { state } = timeline;
    const command: Command =
      state.table.round > LAST_ROUND ? { kind: 'end-game' } : player.command(viewOf(state, promptOf(state.table).seat));
    const fail = (fault: string): Error =>
      new Error(`${fault}, at command ${timeline.moments.length}: ${JSON.stringify(command)}`);
    const outcome = PRSKS.apply(state, command);
    if (!outcome.ok) throw fail(`Refused (${outcome.problem.code})`);
    const { state: after, events } = outcome.value;
    const fault =
      timeline.moments.length > MOST_COMMANDS ? 'The game does not end' : (lostCard(after) ?? brokenCap(after.table));
    if (fault !== undefined) throw fail(fault);
    timeline.add({ entry: { command, events }, state: after });
  }
}

/** With the practice decks. */
export function simulateCardGame(seed: number, index: number, players?: number): SimulatedCardGame {
  const random = new Random(Math.imul(seed, 1_000_003) + index);
  const setup = randomSetup(random, players ?? random.integer(PLAYERS.least, PLAYERS.most));
  const opening = PRSKS.begin(PRSKS.initial(setup));
  const timeline = new Timeline({ entry: { command: null, events: opening.events }, state: opening.state });
  playCardGameToEnd(timeline, random);
  return { setup, timeline };
}
