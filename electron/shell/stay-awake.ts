import { powerSaveBlocker } from 'electron';
import type { HostLink } from './host-link';

/** A table on which nothing has happened for this long has been left. */
const IDLE_MS = 30 * 60_000;

/** Players who only move ships touch no key, and the screen would go dark. */
export function stayAwakeInPlay(host: HostLink): void {
  let blocker: number | null = null;
  let timer: NodeJS.Timeout | undefined;
  const release = (): void => {
    if (blocker !== null) powerSaveBlocker.stop(blocker);
    blocker = null;
  };
  host.watch(({ playing }) => {
    clearTimeout(timer);
    if (!playing) return release();
    blocker ??= powerSaveBlocker.start('prevent-display-sleep');
    timer = setTimeout(release, IDLE_MS);
  });
}
