import type { Edition } from '../../geometry/base';
import { decodeText } from '../../plain-text';
import { failure, success, type Result } from '../../result';
import type { Cards } from '../cards/lookup';
import { ImportError, type ImportProblem } from './import-error';
import { jsonStart, parseLooseJson } from './loose-json';
import type { Squad } from './squad';
import { ownHeadingIn } from './text-heading';
import { readTextList } from './text-list';
import { readXws } from './xws';

export const MOST_SQUAD_BYTES = 1_000_000;

export interface CardSource {
  /** The cards of that pack; with none, or one that is not installed, the usual ones of that edition. */
  readonly cards: (edition: Edition, pack: string | null) => Cards;
  /** The player's own word on the edition. */
  readonly edition?: Edition;
}

/** Reads XWS of any age, or a text list. A card that is not known is no reason to fail: it is kept. */
export function importSquad(input: Uint8Array | string, source: CardSource): Result<Squad, ImportProblem> {
  if (input.length > MOST_SQUAD_BYTES) return failure({ code: 'tooLarge' });
  const text = (typeof input === 'string' ? input : decodeText(input))
    .replace(/^\uFEFF+/, '')
    .replace(/[\u00a0\u202f]/g, ' ')
    .replace(/[\u200b\u2060]/g, '');
  if (text.trim() === '') return failure({ code: 'empty' });
  try {
    return success(
      jsonStart(text) === -1 || ownHeadingIn(text) ? readTextList(text, source) : readXws(parseLooseJson(text), source),
    );
  } catch (error) {
    if (error instanceof ImportError) return failure(error.problem);
    throw error;
  }
}
