import type { Chronicle } from '../../journal/journal';
import { marksAmong, type Mark } from '../../journal/marks';
import type { GameEvent } from '../engine/events';
import { foldTable } from '../engine/fold';
import { agreementOf, type Agreement, type Setup } from '../engine/setup';
import { emptyTable, type GameState, type Table } from '../engine/state';
import { logEntryOf, type LogEntry } from '../engine/view';

export interface RecordedCardEntry extends LogEntry {
  readonly serial: number;
  readonly note?: string;
}

/** All that an onlooker saw of a card game. It holds no hand and no deck, and is replayed with no rule. */
export interface CardRecording {
  readonly game: 'prsks';
  readonly startedAt: string | null;
  readonly setup: Agreement;
  readonly entries: readonly RecordedCardEntry[];
}

export function cardRecordingOf({
  header,
  timeline,
  annotations,
}: Chronicle<Setup, GameState, GameEvent>): CardRecording {
  const notes = new Map(annotations.flatMap((each) => ('note' in each ? [[each.at, each.note] as const] : [])));
  return {
    game: 'prsks',
    startedAt: header.startedAt,
    setup: agreementOf(header.setup),
    entries: timeline.moments.map(({ serial, entry }) => ({ serial, ...logEntryOf(entry), note: notes.get(serial) })),
  };
}

export interface CardStep extends RecordedCardEntry {
  readonly table: Table;
}

/** Every step has its own table, so that a seek is a look-up. */
export function cardStepsOf({ setup, entries }: CardRecording): CardStep[] {
  let table = emptyTable(setup);
  return entries.map((entry) => ({ ...entry, table: (table = entry.events.reduce(foldTable, table)) }));
}

export const marksOf = ({ events, note }: RecordedCardEntry): Mark[] =>
  marksAmong({
    attack: events.some((event) => event.kind === 'mission-began' && event.offensive),
    kill: events.some((event) => event.kind === 'moved' && (event.cause === 'destroyed' || event.cause === 'reduced')),
    points: events.some(({ kind }) => kind === 'scored'),
    note: Boolean(note),
  });
