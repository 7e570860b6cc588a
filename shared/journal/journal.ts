import * as z from 'zod';
import { failure, success, type Result } from '../result';
import type { GameType } from './game-type';
import { isUnaltered, sealLine, wasFinished } from './journal-line';
import { ORIGINS, Timeline, type Entry } from './timeline';

// A journal is a header, the opening entry, and then entries, undos, redos and annotations as they came.

export const JOURNAL_EXTENSION = '.holotable';
const FORMAT = 'holotable-game';
const VERSION = 2;

/** Of one player's note. Those of several, put together, may be longer. */
export const MOST_NOTE_LETTERS = 2000;

/** The day, and a hash of the picture. It is a path below the pictures' folder, and can lead nowhere else. */
export const PICTURE_NAME = /^\d{4}-\d\d-\d\d\/[0-9a-f]{16}\.jpg$/;

export interface Header<Setup> {
  readonly startedAt: string | null;
  /** Whether it begins as a copy of another game. */
  readonly branched?: boolean;
  /** Whether it came from another computer without its secrets. */
  readonly withheld?: boolean;
  readonly setup: Setup;
}

/** `at` is the serial number of an entry. An empty note takes the last one back. */
const annotationSchema = z.union([
  z.object({ at: z.int(), note: z.string() }),
  z.object({ at: z.int(), picture: z.string().regex(PICTURE_NAME), bytes: z.int() }),
]);

export type Annotation = z.infer<typeof annotationSchema>;
export type Travel = 'undo' | 'redo';
export type JournalLine<Event> = Entry<Event> | { readonly travel: Travel } | Annotation;

export const journalText = <Event>(
  game: string,
  header: Header<unknown>,
  lines: readonly JournalLine<Event>[],
): string => [{ format: FORMAT, version: VERSION, game, ...header }, ...lines].map(sealLine).join('');

export type JournalProblem = 'notAGame' | 'newer' | 'damaged';

export interface Fault {
  /** `torn` is a last line that was cut off, and so never acknowledged. */
  readonly kind: 'torn' | 'damaged';
  readonly line: number;
}

/** What is known of a game. */
export interface Chronicle<Setup, State, Event> {
  readonly header: Header<Setup>;
  readonly timeline: Timeline<State, Event>;
  readonly annotations: readonly Annotation[];
}

export interface Journal<Setup, State, Event> extends Chronicle<Setup, State, Event> {
  readonly playedMs: number;
  /** The text that could be read. It is shorter than the file when there is a fault. */
  readonly intact: string;
  /** All of it but the header. */
  readonly lines: readonly JournalLine<Event>[];
  readonly fault: Fault | null;
}

function parseLine<Value>(schema: z.ZodType<Value>, line: string): Value | undefined {
  try {
    return schema.parse(JSON.parse(line));
  } catch {
    return undefined;
  }
}

type Readable<Setup, State, Event> = Pick<
  GameType<Setup, State, never, Event, unknown>,
  'id' | 'setupSchema' | 'eventSchema' | 'initial' | 'fold'
>;

const headSchema = z.object({ format: z.literal(FORMAT), version: z.int(), game: z.string() });

const withoutMark = (text: string): string => text.replace(/^\uFEFF/, '');

/** The id of the game that a journal is of. */
export const gameIn = (text: string): string | undefined =>
  parseLine(headSchema, withoutMark(text.split('\n', 1)[0]))?.game;

function readHeader<Setup>(
  game: Pick<Readable<Setup, never, never>, 'id' | 'setupSchema'>,
  line: string,
): Result<Header<Setup>, JournalProblem> {
  const head = parseLine(headSchema, line);
  if (!head) return failure(line.includes(`"${FORMAT}"`) ? 'damaged' : 'notAGame');
  if (head.version > VERSION || head.game !== game.id) return failure('newer');
  const header = parseLine(
    z.object({
      startedAt: z.iso.datetime().nullable(),
      branched: z.boolean().optional(),
      withheld: z.boolean().optional(),
      setup: game.setupSchema,
    }),
    line,
  );
  return header && isUnaltered(line, 0) ? success(header) : failure('damaged');
}

/** Reads as far as the journal is whole. */
export function readJournal<Setup, State, Event>(
  game: Readable<Setup, State, Event>,
  text: string,
): Result<Journal<Setup, State, Event>, JournalProblem> {
  const rows = withoutMark(text).split('\n');
  const head = readHeader(game, rows[0]);
  if (!head.ok) return head;
  const header = head.value;

  const lineSchema = z.union([
    z.object({
      command: z.unknown(),
      events: z.array(game.eventSchema),
      origin: z.enum(ORIGINS).optional(),
      playedMs: z.number().optional(),
    }),
    z.object({ travel: z.enum(['undo', 'redo']) }),
    annotationSchema,
  ]);
  let timeline: Timeline<State, Event> | undefined;
  const annotations: Annotation[] = [];
  const lines: JournalLine<Event>[] = [];
  let playedMs = 0;
  const follow = (line: JournalLine<Event>): void => {
    if ('travel' in line) return timeline?.[line.travel]();
    if ('at' in line) return void annotations.push(line);
    const state = line.events.reduce(game.fold, timeline?.state ?? game.initial(header.setup));
    if (timeline) timeline.add({ entry: line, state });
    else timeline = new Timeline({ entry: line, state });
    playedMs = line.playedMs ?? playedMs;
  };
  const followed = (row: string): boolean => {
    if (row.trim() === '') return true;
    if (!isUnaltered(row, lines.length + 1)) return false;
    try {
      const line = lineSchema.parse(JSON.parse(row));
      follow(line);
      lines.push(line);
      return true;
    } catch {
      return false;
    }
  };

  const stop = rows.findIndex((row, index) => index > 0 && !followed(row));
  if (!timeline) return failure('damaged');
  const read = { header, timeline, annotations, playedMs, lines };
  if (stop === -1) return success({ ...read, intact: text.endsWith('\n') ? text : `${text}\n`, fault: null });
  const kind = stop === rows.length - 1 && !wasFinished(rows[stop]) ? 'torn' : 'damaged';
  return success({ ...read, intact: `${rows.slice(0, stop).join('\n')}\n`, fault: { kind, line: stop + 1 } });
}

/** The lines of a game up to the entry with that serial number, without what was undone. Null if there is none. */
export function excerpt<Event>(
  { timeline: { moments }, annotations }: Chronicle<unknown, unknown, Event>,
  upTo: number,
): JournalLine<Event>[] | null {
  const kept = moments.slice(0, moments.findIndex(({ serial }) => serial === upTo) + 1);
  const places = new Map(kept.map(({ serial }, place) => [serial, place]));
  const renumbered = annotations.flatMap((annotation) => {
    const at = places.get(annotation.at);
    return at === undefined ? [] : [{ ...annotation, at }];
  });
  return kept.length === 0 ? null : [...kept.map(({ entry }) => entry), ...renumbered];
}
