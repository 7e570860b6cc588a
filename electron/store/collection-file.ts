import { join } from 'node:path';
import * as z from 'zod';
import { collectionSchema, EMPTY_COLLECTION, merged, type Collection } from '../../shared/prsks/cards/collection';
import { hashOf, type Merged } from './merge-file';
import { parseJson, StoredFile } from './stored-file';

export const COLLECTION_FILE = 'card-collection.json';
const VERSION = 1;

export const openCollection = (dataFolder: string): StoredFile<Collection> =>
  new StoredFile<Collection>(join(dataFolder, COLLECTION_FILE), {
    version: VERSION,
    schema: collectionSchema,
    initial: EMPTY_COLLECTION,
  });

function collectionIn(content: Buffer): Collection | undefined {
  try {
    return collectionSchema.extend({ version: z.int().max(VERSION) }).parse(parseJson(content.toString()));
  } catch {
    return undefined;
  }
}

/** Adds the cards and decks of a backup. Null if either file cannot be read. Throws when the disk refuses. */
export function mergeCollection(dataFolder: string, content: Buffer): Merged['outcome'] | null {
  const [file, other] = [openCollection(dataFolder), collectionIn(content)];
  if (!other || !file.isWritable) return null;
  return file.save(merged(file.value, other, (text) => hashOf(text, 16))) ? 'grown' : 'known';
}
