import { dialog } from 'electron';
import { resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { JOURNAL_EXTENSION } from '../../shared/game/journal';
import type { FileProblem } from '../../shared/protocol/games';
import { REPLAY_PARAMETER } from '../../shared/protocol/routes';
import { FILE_TEXT } from '../../shared/protocol/text';
import { failure } from '../../shared/result';
import type { Host } from '../host/host';
import { languageFor } from './language';

/** Windows and Linux name a double-clicked file among the arguments, in no fixed place; Linux may give it as a URL. */
export const gameFilesAmong = (args: readonly string[], workingFolder: string): string[] =>
  args
    .filter((arg) => !arg.startsWith('-') && arg.toLowerCase().endsWith(JOURNAL_EXTENSION))
    .map((arg) => (arg.startsWith('file://') ? fileURLToPath(arg) : resolve(workingFolder, arg)));

/** Adds the games to the library, and gives the address of the last one's replay; null if none could be taken. */
export async function importGames(host: Host, paths: readonly string[], address: string): Promise<string | null> {
  let replay = null;
  for (const path of paths) {
    const game = await host
      .importGame(path)
      .catch((error: unknown) =>
        failure<FileProblem>((error as NodeJS.ErrnoException).path === path ? 'unreadable' : 'notSaved'),
      );
    if (game.ok) replay = `${address}&${REPLAY_PARAMETER}=${encodeURIComponent(game.value)}`;
    else
      void dialog.showMessageBox({
        type: 'warning',
        message: FILE_TEXT[languageFor(host)].problems[game.problem],
        detail: path,
      });
  }
  return replay;
}
