import type { Language } from '../../shared/language';
import type { View } from '../../shared/protocol/messages';

/** All that the shell needs to know of the host. */
export interface HostStatus {
  readonly language: Language | null;
  readonly playing: boolean;
  /** Changes whenever the players do something. */
  readonly progress: string;
}

/** Until the data folder has been read. */
export const STARTING: HostStatus = { language: null, playing: false, progress: '' };

export type HostNews =
  | { readonly kind: 'running'; readonly address: string; readonly status: HostStatus }
  | { readonly kind: 'folderInUse' }
  | { readonly kind: 'failed'; readonly detail: string };

function isPlaying({ settings, game, cardGame }: View): boolean {
  if (settings.inCardGame) return cardGame?.table.result === null;
  return settings.inGame ? game?.result === null : settings.lastSource?.kind === 'webcam';
}

export function statusOf(view: View): HostStatus {
  // The camera reports a quiet table too.
  const places = view.table.ships.map(({ x, y }) => Math.round((x + y) / 50));
  return {
    language: view.settings.language,
    playing: isPlaying(view),
    progress: JSON.stringify([view.settings, view.game?.revision, view.cardGame?.revision, places]),
  };
}
