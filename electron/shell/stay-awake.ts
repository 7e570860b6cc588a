import { powerSaveBlocker } from 'electron';
import type { View } from '../../shared/protocol/messages';
import type { Host } from '../host/host';

/** A table on which nothing has happened for this long has been left. */
const IDLE_MS = 30 * 60_000;

function isPlaying({ settings, game, cardGame }: View): boolean {
  if (settings.inCardGame) return cardGame?.table.result === null;
  return settings.inGame ? game?.result === null : settings.lastSource?.kind === 'webcam';
}

/** Players who only move ships touch no key, and the screen would go dark. */
export function stayAwakeInPlay(host: Host): void {
  let blocker: number | null = null;
  let timer: NodeJS.Timeout | undefined;
  let progress = '';
  const release = (): void => {
    if (blocker !== null) powerSaveBlocker.stop(blocker);
    blocker = null;
  };
  host.watch((view) => {
    // The camera reports a quiet table too.
    const places = view.table.ships.map(({ x, y }) => Math.round((x + y) / 50));
    const now = JSON.stringify([view.settings, view.game?.revision, view.cardGame?.revision, places]);
    if (now === progress) return;
    progress = now;
    clearTimeout(timer);
    if (!isPlaying(view)) return release();
    blocker ??= powerSaveBlocker.start('prevent-display-sleep');
    timer = setTimeout(release, IDLE_MS);
  });
}
