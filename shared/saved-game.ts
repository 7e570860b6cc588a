import { gameIn, readJournal, type Journal, type JournalProblem } from './journal/journal';
import { joinCopies, withoutSecrets } from './journal/passing-on';
import { PRSKS } from './prsks/card-game';
import type { GameEvent as CardEvent } from './prsks/engine/events';
import type { Setup as CardSetup } from './prsks/engine/setup';
import type { GameState as CardState } from './prsks/engine/state';
import { success, type Result } from './result';
import type { GameEvent } from './xwing/engine/core/events';
import type { GameState } from './xwing/engine/core/state';
import type { Setup } from './xwing/engine/setup/setup';
import { XWING } from './xwing/xwing-game';

export type SavedGame =
  | (Journal<Setup, GameState, GameEvent> & { readonly game: 'xwing' })
  | (Journal<CardSetup, CardState, CardEvent> & { readonly game: 'prsks' });

export const isCardGame = (journal: string): boolean => gameIn(journal) === PRSKS.id;

/** A journal of either game. */
export function readSavedGame(text: string): Result<SavedGame, JournalProblem> {
  if (isCardGame(text)) {
    const journal = readJournal(PRSKS, text);
    return journal.ok ? success({ ...journal.value, game: 'prsks' }) : journal;
  }
  const journal = readJournal(XWING, text);
  return journal.ok ? success({ ...journal.value, game: 'xwing' }) : journal;
}

/** A finished game has no secrets left. */
export function toPassOn(saved: SavedGame): string {
  if (saved.game === 'prsks')
    return PRSKS.standing(saved.timeline.state).over ? saved.intact : withoutSecrets(PRSKS, saved);
  return XWING.standing(saved.timeline.state).over ? saved.intact : withoutSecrets(XWING, saved);
}

/** Null unless both are whole, and one journal can hold all that is in them. */
export function joinJournals(hereText: string, otherText: string): string | null {
  const [here, other] = [hereText, otherText].map(readSavedGame);
  if (!here.ok || !other.ok || here.value.fault || other.value.fault?.kind === 'damaged') return null;
  if (here.value.game === 'prsks')
    return other.value.game === 'prsks' ? joinCopies(PRSKS, here.value, other.value) : null;
  return other.value.game === 'xwing' ? joinCopies(XWING, here.value, other.value) : null;
}
