import { join } from 'node:path';
import { EDITIONS, type Edition } from '../../shared/geometry/base';
import { Cards } from '../../shared/xwing/cards/lookup';
import { readPack } from '../../shared/xwing/cards/pack';
import type { CardSource } from '../../shared/xwing/squads/import';
import { packProblemText } from '../../shared/xwing/squads/text/imports';
import { BUILT_IN } from '../host/card-data';
import { defaultDataFolder } from '../store/data-folder';
import { packIdOf, PackShelf } from '../store/pack-shelf';
import { packAt } from '../store/pack-source';
import { UsageError } from './command';
import { LANGUAGE, text } from './text';

/** The cards of `--pack`, or else those that are installed. */
export async function cardsFrom(pack: string | undefined, data: string | undefined): Promise<CardSource['cards']> {
  if (pack === undefined) return new PackShelf(join(data ?? defaultDataFolder(), 'packs'), BUILT_IN).cards;
  const files = await packAt(pack);
  const set = files.ok ? readPack(packIdOf(files.value), files.value) : files;
  if (!set.ok) throw new Error(`${pack}: ${packProblemText(set.problem, LANGUAGE)}`);
  const cards = new Cards(set.value);
  return (edition) => (edition === cards.set.edition ? cards : BUILT_IN[edition]());
}

export function editionOption(given: string | undefined): Edition {
  const edition = EDITIONS.find((each) => each === given);
  if (!edition) throw new UsageError(text.badValue('edition', text.editions));
  return edition;
}
