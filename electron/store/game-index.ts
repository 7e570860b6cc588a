import { readFileSync } from 'node:fs';
import * as z from 'zod';
import { isOfCardGame } from '../../shared/protocol/game-kind';
import type { GameList, FileProblem, ListedCardGame, ListedGame } from '../../shared/protocol/games';
import { cardSummarySchema, summarizeCardGame } from '../../shared/prsks/replay/summary';
import { failure, success, type Result } from '../../shared/result';
import { summarizeGame, summarySchema } from '../../shared/xwing/replay/summary';
import { writeAtomically } from './disk';
import type { GameFile, GameFiles } from './game-files';
import { parseJson } from './stored-file';

const VERSION = 1;
/** The host answers nothing else while it reads. */
const READ_FOR_MS = 200;

const anySummarySchema = z.union([summarySchema, cardSummarySchema]);

const indexSchema = z.object({
  version: z.literal(VERSION),
  games: z.array(z.object({ id: z.string(), changedAt: z.number(), size: z.number(), summary: anySummarySchema })),
});

interface Known extends GameFile {
  readonly summary: Result<z.infer<typeof anySummarySchema>, FileProblem>;
}

function byGame(known: readonly Known[]): { games: ListedGame[]; cardGames: ListedCardGame[] } {
  const listed: ReturnType<typeof byGame> = { games: [], cardGames: [] };
  for (const { summary, ...file } of known) {
    if (!summary.ok) listed.games.push({ ...file, summary });
    else if (isOfCardGame(summary.value)) listed.cardGames.push({ ...file, summary: summary.value });
    else listed.games.push({ ...file, summary: success(summary.value) });
  }
  return listed;
}

/** Remembers each journal's summary by the file's time and size. It is safe to lose. */
export class GameIndex {
  private known: Map<string, Known> | undefined;

  constructor(
    private readonly path: string,
    private readonly files: GameFiles,
  ) {}

  list(): GameList {
    const known = (this.known ??= this.load());
    const files = this.files.list().sort((a, b) => b.changedAt - a.changedAt);
    const isFresh = ({ id, changedAt, size }: GameFile): boolean =>
      known.get(id)?.changedAt === changedAt && known.get(id)?.size === size;
    const stale = files.filter((file) => !isFresh(file));
    const until = performance.now() + READ_FOR_MS;
    for (const file of stale) {
      known.set(file.id, { ...file, summary: this.summaryOf(file.id) });
      if (performance.now() > until) break;
    }
    const games = files.filter(isFresh).flatMap(({ id }) => known.get(id) ?? []);
    if (stale.length > 0 && games.length === files.length) this.save(games);
    return { ...byGame(games), pending: files.length - games.length };
  }

  private summaryOf(id: string): Known['summary'] {
    const journal = this.files.read(id);
    if (!journal.ok) return journal;
    try {
      return success(journal.value.game === 'prsks' ? summarizeCardGame(journal.value) : summarizeGame(journal.value));
    } catch {
      return failure('damaged');
    }
  }

  private load(): Map<string, Known> {
    try {
      const { games } = indexSchema.parse(parseJson(readFileSync(this.path, 'utf8')));
      return new Map(games.map((game) => [game.id, { ...game, summary: success(game.summary) }]));
    } catch {
      return new Map();
    }
  }

  /** Without the files that could not be read: a later version may do better. */
  private save(listed: readonly Known[]): void {
    const games = listed.flatMap((game) => (game.summary.ok ? [{ ...game, summary: game.summary.value }] : []));
    try {
      writeAtomically(this.path, JSON.stringify({ version: VERSION, games }));
    } catch {
      // The library must open on a full or read-only disk.
    }
  }
}
