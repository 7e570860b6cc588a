import { Timeline } from '../../../journal/timeline';
import { Random } from '../../../random';
import type { GameEvent } from '../../engine/core/events';
import type { GameState } from '../../engine/core/state';
import type { Catalogues } from '../../engine/setup/catalogue';
import type { Setup } from '../../engine/setup/setup';
import { setUpGame } from '../../new-game';
import { openPrompt, refereeOf, XWING } from '../../xwing-game';
import type { Player } from '../player';
import { brokenInvariant } from './invariants';
import { randomGame, type Series } from './random-game';
import { RandomPlayer } from './random-player';

/** Several times the longest game seen. */
const MOST_COMMANDS = 20_000;

export interface SimulatedGame {
  readonly setup: Setup;
  readonly timeline: Timeline<GameState, GameEvent>;
}

/** Throws if the rules refuse an option that they offered, or break an invariant. */
export function playToEnd(timeline: SimulatedGame['timeline'], player: Player): void {
  for (let prompt = openPrompt(timeline.state); prompt; prompt = openPrompt(timeline.state)) {
    const before = timeline.state;
    const command = player.command(before, prompt);
    const fail = (fault: string): Error =>
      new Error(`${fault}, at command ${timeline.moments.length}: ${JSON.stringify(command)}`);
    const outcome = XWING.apply(before, command);
    if (!outcome.ok) throw fail(`Refused (${outcome.problem.code})`);
    const { state, events } = outcome.value;
    const fault =
      timeline.moments.length > MOST_COMMANDS
        ? 'The game does not end'
        : brokenInvariant(refereeOf(state), openPrompt(state), before);
    if (fault !== undefined) throw fail(fault);
    timeline.add({ entry: { command, events }, state });
  }
}

export function playOut(setup: Setup, player: Player): SimulatedGame {
  const opening = XWING.begin(XWING.initial(setup));
  const timeline = new Timeline({ entry: { command: null, events: opening.events }, state: opening.state });
  playToEnd(timeline, player);
  return { setup, timeline };
}

/** Each game of a series has its own seed, so it is the same however many are played. */
export const randomFor = (seed: number, index: number): Random => new Random(Math.imul(seed, 1_000_003) + index);

export function simulateGame(catalogues: Catalogues, series: Series, seed: number, index: number): SimulatedGame {
  const random = randomFor(seed, index);
  const setup = setUpGame(catalogues, randomGame(series, random), random.integer(0, 2 ** 31));
  if (!setup.ok) throw new Error(`Unknown card ${setup.problem}`);
  return playOut(setup.value, new RandomPlayer(random, random.chance(0.25)));
}
