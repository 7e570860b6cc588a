import * as z from 'zod';
import { failure, success, type Result } from '../result';
import type { GameType } from './game-type';
import { ORIGINS, Timeline, type Entry } from './timeline';

// A journal is JSON, one value a line: a header, the opening entry, and then entries, undos and redos as they came.

export const JOURNAL_EXTENSION = '.holotable';
const FORMAT = 'holotable-game';
const VERSION = 1;

export type Travel = 'undo' | 'redo';
export type JournalLine<Event> = Entry<Event> | { readonly travel: Travel };

export const headerLine = (game: string, setup: unknown, startedAt: string | null): string =>
  `${JSON.stringify({ format: FORMAT, version: VERSION, game, startedAt, setup })}\n`;

export const journalLine = <Event>(line: JournalLine<Event>): string => `${JSON.stringify(line)}\n`;

export type JournalProblem = 'notAGame' | 'newer' | 'damaged';

export interface Journal<State, Event> {
  readonly timeline: Timeline<State, Event>;
  readonly playedMs: number;
  /** The text that could be read. It is shorter than the file when there is a fault. */
  readonly intact: string;
  /** `torn` is a last line that was cut off, and so never acknowledged. */
  readonly fault: { readonly kind: 'torn' | 'damaged'; readonly line: number } | null;
}

function parseLine<Value>(schema: z.ZodType<Value>, line: string): Value | undefined {
  try {
    return schema.parse(JSON.parse(line));
  } catch {
    return undefined;
  }
}

/** Reads as far as the journal is whole. */
export function readJournal<Setup, State, Event>(
  game: Pick<GameType<Setup, State, never, Event, unknown>, 'id' | 'setupSchema' | 'eventSchema' | 'initial' | 'fold'>,
  text: string,
): Result<Journal<State, Event>, JournalProblem> {
  const lines = text.replace(/^\uFEFF/, '').split('\n');
  const head = parseLine(z.object({ format: z.literal(FORMAT), version: z.int(), game: z.string() }), lines[0]);
  if (!head) return failure('notAGame');
  if (head.version > VERSION || head.game !== game.id) return failure('newer');
  const header = parseLine(z.object({ setup: game.setupSchema }), lines[0]);
  if (!header) return failure('damaged');

  const lineSchema = z.union([
    z.object({
      command: z.unknown(),
      events: z.array(game.eventSchema),
      origin: z.enum(ORIGINS).optional(),
      playedMs: z.number().optional(),
    }),
    z.object({ travel: z.enum(['undo', 'redo']) }),
  ]);
  let timeline: Timeline<State, Event> | undefined;
  let playedMs = 0;
  const follow = (line: JournalLine<Event>): void => {
    if ('travel' in line) return timeline?.[line.travel]();
    const state = line.events.reduce(game.fold, timeline?.state ?? game.initial(header.setup));
    if (timeline) timeline.add({ entry: line, state });
    else timeline = new Timeline({ entry: line, state });
    playedMs = line.playedMs ?? playedMs;
  };
  const followed = (text: string): boolean => {
    try {
      if (text.trim() !== '') follow(lineSchema.parse(JSON.parse(text)));
      return true;
    } catch {
      return false;
    }
  };

  const stop = lines.findIndex((line, index) => index > 0 && !followed(line));
  if (!timeline) return failure('damaged');
  if (stop === -1)
    return success({ timeline, playedMs, intact: text.endsWith('\n') ? text : `${text}\n`, fault: null });
  const fault = { kind: stop === lines.length - 1 ? 'torn' : 'damaged', line: stop + 1 } as const;
  return success({ timeline, playedMs, intact: `${lines.slice(0, stop).join('\n')}\n`, fault });
}
