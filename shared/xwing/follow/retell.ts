import { idFor, type Prompt } from '../engine/core/prompt';
import type { GameState } from '../engine/core/state';
import { isComputer } from '../engine/core/ways';
import { openPrompt } from '../xwing-game';
import { answerIn, endOf, extend, moverOf, type Line, type Played, type Step } from './line';

// Plays entries again, after something before them has changed.

/** A whole Combat phase has to fit. */
export const MOST_ASSUMED = 60;

const choosing = (option: string, origin: Step['origin']): Step => ({ command: { kind: 'choose', option }, origin });

/** How the game goes on when the players move on without a word. */
export function assumption({ initiative, setup }: GameState, prompt: Prompt): Step | undefined {
  if (isComputer(setup, prompt.seat)) return undefined;
  if (prompt.kind === 'playerOrder') return choosing(idFor(prompt, { kind: 'goFirst', seat: initiative }), 'assumed');
  return prompt.likeliest === undefined
    ? undefined
    : choosing(prompt.likeliest, prompt.kind === 'plan' ? 'camera' : 'assumed');
}

/** What makes it that ship's turn, where the full referee is between two activations. */
export function turnOf({ phase, assisted }: GameState, prompt: Prompt, ship: string): Step | undefined {
  if (assisted || phase !== 'activation' || !['order', 'maneuver'].includes(prompt.kind)) return undefined;
  const due = prompt.options.find(({ intent, target }) => intent.kind === 'turn' && target === ship);
  return due ? choosing(due.id, 'camera') : { command: { kind: 'take-turn', ship }, origin: 'camera' };
}

/** Goes on by assumptions until it `arrives`, in that round at the latest. On the way it may become the `mover`'s turn. */
export function steer(line: Line, round: number, arrives: (state: GameState) => boolean, mover?: string): Line | null {
  let now: Line | null = line;
  for (let assumed = 0; now && assumed < MOST_ASSUMED; assumed++) {
    const state = endOf(now);
    if (arrives(state)) return now;
    const prompt = openPrompt(state);
    if (!prompt || state.round > round) return null;
    const step =
      (mover !== undefined && state.round === round ? turnOf(state, prompt, mover) : undefined) ??
      assumption(state, prompt);
    now = step ? extend(now, [step]) : null;
  }
  return null;
}

export const isUnderWay =
  (round: number) =>
  (state: GameState): boolean =>
    state.round === round && state.phase !== 'planning';

function playAgain(line: Line, played: Played): Line | null {
  const { command, origin, before } = played;
  const [answer, mover] = [answerIn(played), moverOf(played)];
  const fits = (state: GameState): boolean => {
    const prompt = openPrompt(state);
    return (
      state.round === before.round &&
      prompt !== null &&
      prompt.kind === answer?.prompt.kind &&
      prompt.ship === answer.prompt.ship &&
      prompt.options.some(({ id }) => id === answer.option.id)
    );
  };
  let there: Line | null = line;
  if (command.kind === 'move') there = steer(line, before.round, isUnderWay(before.round));
  else if (answer && (mover !== undefined || !origin)) there = steer(line, before.round, fits, mover);
  else if (answer && !fits(endOf(line))) there = null;
  else if (command.kind === 'take-turn' && origin) there = null;
  return there && extend(there, [played]);
}

/** Null if a move is lost, or anything that a player has said other than for the ship whose deeds are `moot`. */
export function retell(line: Line, entries: readonly Played[], moot?: string): Line | null {
  let now = line;
  for (const played of entries) {
    const next = playAgain(now, played);
    const [answer, { command }] = [answerIn(played), played];
    const idle = answer
      ? answer.prompt.ship === moot || ['pass', 'ruling', 'turn'].includes(answer.option.intent.kind)
      : command.kind === 'correct' && command.correction.tool === 'deed' && command.correction.ship === moot;
    if (!next && (moverOf(played) !== undefined || !(played.origin ?? idle))) return null;
    now = next ?? now;
  }
  return now;
}
