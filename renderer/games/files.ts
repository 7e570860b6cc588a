import { JOURNAL_EXTENSION } from '../../shared/journal/journal';
import type { Language } from '../../shared/language';
import {
  MOST_GAME_BYTES,
  type AnyRecording,
  type FileProblem,
  type ImportedGame,
  type Restored,
} from '../../shared/protocol/games';
import { BACKUP_PATH, GAMES_PATH, PICTURES_PATH } from '../../shared/protocol/routes';
import { failure, type Result } from '../../shared/result';
import { post } from '../host/post';
import { hostUrl } from '../host/token';
import { saveAs } from '../ui/save-file';
import { titleOf } from './describe';

export const importGame = async (file: Blob): Promise<Result<ImportedGame, FileProblem>> =>
  file.size > MOST_GAME_BYTES ? failure('tooLarge') : post(GAMES_PATH, file);

export const restoreBackup = (file: Blob): Promise<Result<Restored, FileProblem>> => post(BACKUP_PATH, file);

export const saveBackup = (): void =>
  saveAs(`Holotable ${new Date().toISOString().slice(0, 10)}.zip`, hostUrl(BACKUP_PATH));

/** Without an extension. */
export const fileNameOf = ({ startedAt, setup }: AnyRecording, language: Language): string =>
  `${startedAt?.slice(0, 10) ?? ''} ${titleOf(setup, language)}`.trim();

export const saveGame = (id: string, name: string, withSecrets: boolean): void =>
  saveAs(`${name}${JOURNAL_EXTENSION}`, hostUrl(GAMES_PATH, { id, ...(withSecrets && { secrets: '' }) }));

export const pictureUrl = (name: string): string => hostUrl(PICTURES_PATH, { name });
