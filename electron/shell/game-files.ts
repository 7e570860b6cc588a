import { dialog } from 'electron';
import { readFile, stat } from 'node:fs/promises';
import { resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { JOURNAL_EXTENSION } from '../../shared/journal/journal';
import { MOST_GAME_BYTES, type FileProblem, type ImportedGame } from '../../shared/protocol/games';
import { GAMES_PATH, REPLAY_PARAMETER } from '../../shared/protocol/routes';
import { FILE_TEXT } from '../../shared/protocol/text';
import { failure, type Result } from '../../shared/result';
import { languageFor, type HostLink } from './host-link';

/** Windows and Linux name a double-clicked file among the arguments, in no fixed place; Linux may give it as a URL. */
export const gameFilesAmong = (args: readonly string[], workingFolder: string): string[] =>
  args
    .filter((arg) => !arg.startsWith('-') && arg.toLowerCase().endsWith(JOURNAL_EXTENSION))
    .map((arg) => (arg.startsWith('file://') ? fileURLToPath(arg) : resolve(workingFolder, arg)));

async function importGame({ address }: HostLink, path: string): Promise<Result<ImportedGame, FileProblem>> {
  try {
    if ((await stat(path)).size > MOST_GAME_BYTES) return failure('tooLarge');
    const url = Object.assign(new URL(address), { pathname: GAMES_PATH });
    const response = await fetch(url, { method: 'POST', body: await readFile(path) });
    return (await response.json()) as Result<ImportedGame, FileProblem>;
  } catch {
    return failure('unreadable');
  }
}

/** Adds the games to the library, and gives the address of the last one's replay; null if none could be taken. */
export async function importGames(host: HostLink, paths: readonly string[]): Promise<string | null> {
  const text = FILE_TEXT[languageFor(host)];
  let replay = null;
  for (const path of paths) {
    const game = await importGame(host, path);
    if (game.ok) replay = `${host.address}&${REPLAY_PARAMETER}=${encodeURIComponent(game.value.id)}`;
    const message = game.ok ? game.value.doubled && text.bothKept : text.problems[game.problem];
    if (message) void dialog.showMessageBox({ type: 'warning', message, detail: path });
  }
  return replay;
}
