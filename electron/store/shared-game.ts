import { randomInt } from 'node:crypto';
import { existsSync, readFileSync, statSync } from 'node:fs';
import type { Readable } from 'node:stream';
import { journalText } from '../../shared/journal/journal';
import { sum } from '../../shared/numbers';
import { MOST_GAME_BYTES, type FileProblem, type ImportedGame } from '../../shared/protocol/games';
import { failure, success, type Result } from '../../shared/result';
import { readSavedGame, toPassOn, type SavedGame } from '../../shared/saved-game';
import { writeAtomically } from './disk';
import type { GameFiles } from './game-files';
import { isZip, withZip, zipStream } from './zip';

// A game that is passed on is a zip of its journal and its pictures. A bare journal is taken as well.

const JOURNAL = 'journal.jsonl';

const picturesOf = ({ annotations }: SavedGame): Set<string> =>
  new Set(annotations.flatMap((each) => ('picture' in each ? [each.picture] : [])));

export function packGame(files: GameFiles, id: string, withSecrets: boolean): Result<Readable, FileProblem> {
  const journal = files.read(id);
  if (!journal.ok) return journal;
  const pictures = [...picturesOf(journal.value)]
    .map((name) => [`pictures/${name}`, files.picturePath(name)] as const)
    .filter(([, path]) => existsSync(path));
  return success(
    zipStream([[JOURNAL, Buffer.from(withSecrets ? journal.value.intact : toPassOn(journal.value))], ...pictures]),
  );
}

export interface SharedGame {
  readonly content: Buffer;
  readonly journal: SavedGame;
  readonly pictures: ReadonlyMap<string, Buffer>;
}

function bareGame(content: Buffer): Result<SharedGame, FileProblem> {
  const journal = readSavedGame(content.toString());
  return journal.ok ? success({ content, journal: journal.value, pictures: new Map() }) : journal;
}

/** Throws when the file cannot be had. */
export async function readSharedGame(path: string): Promise<Result<SharedGame, FileProblem>> {
  if (statSync(path).size > MOST_GAME_BYTES) return failure('tooLarge');
  const content = readFileSync(path);
  if (!isZip(content)) return bareGame(content);
  return withZip(
    path,
    (fault): FileProblem => fault,
    async (entries) => {
      if (sum(entries.map(({ size }) => size)) > MOST_GAME_BYTES) return failure('tooLarge');
      const byName = new Map(entries.map((entry) => [entry.name, entry]));
      const text = await byName.get(JOURNAL)?.read();
      const game = text ? bareGame(text) : failure('notAGame');
      if (!game.ok) return game;
      const pictures = new Map<string, Buffer>();
      for (const name of picturesOf(game.value.journal)) {
        const picture = await byName
          .get(`pictures/${name}`)
          ?.read()
          .catch(() => undefined);
        if (picture) pictures.set(name, picture);
      }
      return success({ ...game.value, pictures });
    },
  );
}

/** Whoever plays on here gets dice that nobody can foresee. */
const reseeded = ({ game, header, lines }: SavedGame): Buffer =>
  Buffer.from(journalText<unknown>(game, { ...header, setup: { ...header.setup, seed: randomInt(2 ** 31) } }, lines));

/** Throws when the disk refuses. */
export function storeSharedGame(files: GameFiles, { content, journal, pictures }: SharedGame): ImportedGame {
  for (const [name, picture] of pictures)
    if (!existsSync(files.picturePath(name))) writeAtomically(files.picturePath(name), picture);
  const { withheld, startedAt } = journal.header;
  return files.receive(withheld && !journal.fault ? reseeded(journal) : content, startedAt);
}
