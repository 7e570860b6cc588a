import { cached } from '../../cached';
import type { Moment, Origin } from '../../journal/timeline';
import { commandSchema, type Command } from '../engine/core/commands';
import type { GameEvent } from '../engine/core/events';
import type { Option, Prompt } from '../engine/core/prompt';
import type { GameState } from '../engine/core/state';
import { openPrompt, XWING } from '../xwing-game';

// The recent past of a game, in a form that can be told anew when the table shows that it was otherwise.

/** A player's has no origin. */
export interface Step {
  readonly command: Command;
  readonly origin?: Origin;
}

/** Its command is the same object however often it is played again, and so names it. */
export interface Played extends Step {
  readonly before: GameState;
  readonly state: GameState;
}

export interface Line {
  readonly start: GameState;
  readonly played: readonly Played[];
}

export const endOf = ({ start, played }: Line): GameState => played.at(-1)?.state ?? start;

export const upTo = ({ start, played }: Line, count: number): Line => ({ start, played: played.slice(0, count) });

/** Null when the rules refuse one of the commands. */
export function extend(line: Line, steps: readonly Step[]): Line | null {
  const played = [...line.played];
  for (const { command, origin } of steps) {
    const before = played.at(-1)?.state ?? line.start;
    const outcome = XWING.apply(before, command);
    if (!outcome.ok) return null;
    played.push({ command, origin, before, state: outcome.value.state });
  }
  return { start: line.start, played };
}

/** The prompt that it answered, and how. */
export function answerIn({ command, before }: Played): { prompt: Prompt; option: Option } | undefined {
  const prompt = command.kind === 'choose' ? openPrompt(before) : null;
  const option = command.kind === 'choose' && prompt?.options.find(({ id }) => id === command.option);
  return prompt && option ? { prompt, option } : undefined;
}

/** The ship that it moved. */
export function moverOf(played: Played): string | undefined {
  if (played.command.kind === 'move') return played.command.ship;
  const answer = answerIn(played);
  return answer?.option.move && (answer.prompt.ship ?? undefined);
}

const MOST_ENTRIES = 200;
const FINAL_COMMANDS = ['skip', 'measure-mat', 'set-options', 'concede'];
const FINAL_TOOLS = ['position', 'swap', 'touching', 'obstacle', 'remove'];

const readable = new WeakMap<object, boolean>();

/** What the players have put in place by hand stands, and so does all that an attack was declared on. */
function isFinal({ command, events, origin }: Moment<GameState, GameEvent>['entry'], before?: GameState): boolean {
  const known = command as Command | null;
  if (!known || !cached(readable, known, () => commandSchema.safeParse(known).success)) return true;
  const byHand = known.kind === 'correct' && !origin && FINAL_TOOLS.includes(known.correction.tool);
  // Until the players have carried it out, the table looks as if the card had not been used.
  const movesByCard =
    !origin &&
    before !== undefined &&
    events.some(({ kind }) => kind === 'moved') &&
    openPrompt(before)?.kind === 'ability';
  return (
    byHand ||
    movesByCard ||
    FINAL_COMMANDS.includes(known.kind) ||
    events.some(({ kind }) => kind === 'attack-declared')
  );
}

/** As far back as the round before this one, and never past a moment that must `stay`. */
export function recentLine<Each extends Moment<GameState, GameEvent>>(
  moments: readonly Each[],
  stays: (moment: Each) => boolean = () => false,
): Line {
  const { round } = moments[moments.length - 1].state;
  let first =
    1 +
    Math.max(
      0,
      moments.findLastIndex(
        (moment, at) =>
          moments.length - at > MOST_ENTRIES ||
          moment.state.round < round - 1 ||
          isFinal(moment.entry, moments[at - 1]?.state) ||
          stays(moment),
      ),
    );
  // An undo would take upkeep back together with the entry before it.
  while (moments.at(first)?.entry.origin === 'upkeep') first++;
  return lineFrom(moments, first);
}

export function lineFrom(moments: readonly Moment<GameState, GameEvent>[], first: number): Line {
  const played = moments.slice(first).map(({ entry: { command, origin }, state }, at) => ({
    command: command as Command,
    origin,
    before: moments[first + at - 1].state,
    state,
  }));
  return { start: moments[first - 1].state, played };
}

/** How many entries they begin with alike. */
export function sharedStart(one: Line, other: Line): number {
  const differs = one.played.findIndex(({ command }, at) => command !== other.played.at(at)?.command);
  return differs === -1 ? one.played.length : differs;
}

/** What turns one line into another. */
export interface Revision {
  /** So many undos come first. */
  readonly undos: number;
  readonly steps: readonly Step[];
}

export function revisionOf(from: Line, to: Line): Revision {
  let same = sharedStart(from, to);
  while (same > 0 && from.played.at(same)?.origin === 'upkeep') same--;
  return {
    undos: from.played.slice(same).filter(({ origin }) => origin !== 'upkeep').length,
    steps: to.played.slice(same).map(({ command, origin }) => ({ command, origin })),
  };
}
