import type { Language } from '../../shared/language';
import { JOURNAL_EXTENSION } from '../../shared/game/journal';
import { MOST_GAME_BYTES, type AnyRecording, type FileProblem, type Restored } from '../../shared/protocol/games';
import { BACKUP_PATH, GAMES_PATH, PICTURES_PATH } from '../../shared/protocol/routes';
import { failure, type Result } from '../../shared/result';
import { post } from '../app/post';
import { saveAs } from '../ui/save-file';
import { titleOf } from './describe';

/** Gives the game's id. */
export const importGame = async (file: Blob): Promise<Result<string, FileProblem>> =>
  file.size > MOST_GAME_BYTES ? failure('tooLarge') : post(GAMES_PATH, file);

export const restoreBackup = (file: Blob): Promise<Result<Restored, FileProblem>> => post(BACKUP_PATH, file);

export const saveBackup = (): void => saveAs(`Holotable ${new Date().toISOString().slice(0, 10)}.zip`, BACKUP_PATH);

/** Without an extension. */
export const fileNameOf = ({ startedAt, setup }: AnyRecording, language: Language): string =>
  `${startedAt?.slice(0, 10) ?? ''} ${titleOf(setup, language)}`.trim();

export const saveGame = (id: string, name: string): void =>
  saveAs(`${name}${JOURNAL_EXTENSION}`, `${GAMES_PATH}?${new URLSearchParams({ id }).toString()}`);

export const pictureUrl = (name: string): string => `${PICTURES_PATH}?${new URLSearchParams({ name }).toString()}`;
