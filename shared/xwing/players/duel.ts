import { Random } from '../../random';
import type { Command } from '../engine/core/commands';
import type { Prompt } from '../engine/core/prompt';
import type { GameState } from '../engine/core/state';
import { SEATS } from '../engine/core/vocabulary';
import { IN_THE_APP } from '../engine/core/ways';
import type { Catalogues } from '../engine/setup/catalogue';
import { LEVELS } from '../engine/setup/setup';
import { setUpGame } from '../new-game';
import { RULE_SETS } from '../rule-sets';
import { ComputerPlayer } from './computer/computer-player';
import { questionFor, type Player } from './player';
import { randomGame, type Series } from './random/random-game';
import { isOutOfPatience, RandomPlayer } from './random/random-player';
import { randomSquad } from './random/random-squad';
import { playOut, randomFor, type SimulatedGame } from './random/simulate';

export const PLAYER_KINDS = ['random', ...LEVELS] as const;
export type PlayerKind = (typeof PLAYER_KINDS)[number];

/** Each seat's player is given only what that seat may know. What is both players' business goes the likeliest way. */
export const atOneTable = (players: readonly Player[]): Player => ({
  command(state: GameState, prompt: Prompt): Command {
    if (isOutOfPatience(state)) return { kind: 'call-time' };
    const question = questionFor(state, SEATS);
    if (question) return players[question.seat].command(question.state, question.prompt);
    return { kind: 'choose', option: prompt.likeliest ?? prompt.options[0].id };
  },
});

/** Both fly the same random squad, by the rule set's usual limits. */
export function duel(
  catalogues: Catalogues,
  series: Series,
  kinds: readonly PlayerKind[],
  seed: number,
  index: number,
): SimulatedGame {
  const random = randomFor(seed, index);
  const { players, options, ...drawn } = randomGame(series, random);
  const { squads, missions } = RULE_SETS[drawn.rules];
  const squad = missions ? players[0].squad : randomSquad(series.cards, random, squads.limit);
  const setup = setUpGame(
    catalogues,
    {
      ...drawn,
      agreements: undefined,
      options: { ...options, ...IN_THE_APP, roundLimit: missions?.defaults.roundLimit ?? null },
      players: kinds.map((kind) => ({ ...players[0], squad, ...(kind !== 'random' && { computer: kind }) })),
    },
    random.integer(0, 2 ** 31),
  );
  if (!setup.ok) throw new Error(`Unknown card ${setup.problem}`);
  const seated = kinds.map((kind) => {
    const own = new Random(random.integer(0, 2 ** 31));
    return kind === 'random' ? new RandomPlayer(own, false) : new ComputerPlayer(kind, own);
  });
  return playOut(setup.value, atOneTable(seated));
}
