import type { Chronicle } from '../../journal/journal';
import type { NumberedMoment } from '../../journal/timeline';
import type { GameEvent } from '../engine/core/events';
import type { GameState } from '../engine/core/state';
import { isCorrection, publicEvents } from '../engine/core/view';
import type { Setup } from '../engine/setup/setup';
import { refereeOf } from '../xwing-game';
import type { Backdrop } from './scene';

export interface RecordedEntry {
  readonly serial: number;
  readonly upkeep: boolean;
  readonly correction: boolean;
  readonly events: readonly GameEvent[];
  readonly note?: string;
  readonly picture?: string;
}

/** All that an onlooker saw of a game. It holds no secret, and is replayed with no rule and no card pack. */
export interface Recording {
  readonly startedAt: string | null;
  readonly setup: Omit<Setup, 'seed'>;
  readonly backdrop: Backdrop;
  readonly entries: readonly RecordedEntry[];
}

export function backdropOf(state: GameState): Backdrop {
  const { edition, renames, mission } = refereeOf(state).rules;
  return { edition, renames, reach: mission?.reach ?? 0 };
}

export const recorded = ({ serial, entry, state }: NumberedMoment<GameState, GameEvent>): RecordedEntry => ({
  serial,
  upkeep: entry.origin === 'upkeep',
  correction: isCorrection(entry.command) && !state.assisted,
  events: publicEvents(entry.events),
});

export function recordingOf({ header, timeline, annotations }: Chronicle<Setup, GameState, GameEvent>): Recording {
  const { rules, scenario, squadLimit, mat, decks, options, players, ships } = header.setup;
  const added = new Map<number, Pick<RecordedEntry, 'note' | 'picture'>>();
  for (const each of annotations)
    added.set(each.at, {
      ...added.get(each.at),
      ...('note' in each ? { note: each.note } : { picture: each.picture }),
    });
  return {
    startedAt: header.startedAt,
    setup: { rules, scenario, squadLimit, mat, decks, options, players, ships },
    backdrop: backdropOf(timeline.state),
    entries: timeline.moments.map((moment) => ({ ...recorded(moment), ...added.get(moment.serial) })),
  };
}
