import { dialog, type Session } from 'electron';
import { languageFor, type HostLink } from './host-link';
import { SHELL_TEXT } from './text';

/** Electron has no list of downloads, so a backup that broke off would look finished. */
export function reportFailedDownloads(session: Session, host: HostLink): void {
  session.on('will-download', (_event, item) => {
    let failed = false;
    const check = (state: string): void => {
      if (state !== 'interrupted' || failed) return;
      failed = true;
      const detail = item.getSavePath() || item.getFilename();
      void dialog.showMessageBox({ type: 'error', message: SHELL_TEXT[languageFor(host)].downloadFailed, detail });
    };
    item.on('updated', (_update, state) => {
      check(state);
      // It would wait to be resumed, and leave half a file.
      if (state === 'interrupted') item.cancel();
    });
    item.once('done', (_end, state) => check(state));
  });
}
