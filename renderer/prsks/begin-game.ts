import type { NewCardGame } from '../../shared/prsks/new-game';
import { ask } from '../host/host';
import { goTo } from '../host/screens';

/** Starts a card game, opens a stored one or a branch of it, or with null goes on with the one that is open. */
export async function playCardGame(which: NewCardGame | { id: string; at?: number } | null): Promise<void> {
  const opened =
    which === null ||
    (await ask(
      'id' in which ? { name: 'open-game', ...which, camera: false } : { name: 'start-card-game', game: which },
    ));
  if (!opened) return;
  goTo({ name: 'card-game' });
  await ask({ name: 'change-settings', settings: { inCardGame: true } });
}
