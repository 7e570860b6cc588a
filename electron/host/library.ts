import { join } from 'node:path';
import type { ListedSquad } from '../../shared/protocol/library';
import type { Answer, Download } from '../../shared/protocol/messages';
import { failure, messageOf, success, type Result } from '../../shared/result';
import { MOST_PACK_BYTES, type PackProblem } from '../../shared/xwing/cards/pack';
import { RULE_SETS } from '../../shared/xwing/rule-sets';
import { summarize } from '../../shared/xwing/squads/summary';
import { PackShelf } from '../store/pack-shelf';
import { packFromZip } from '../store/pack-source';
import { SquadFiles } from '../store/squad-files';
import { BUILT_IN } from './card-data';
import { DONE, telling, type Changes, type Handlers } from './handlers';

const PROGRESS_EVERY_MS = 100;

/** Null once it has grown past what a pack may be. */
export async function readAtMost(
  chunks: AsyncIterable<Uint8Array>,
  onProgress?: (bytes: number) => void,
): Promise<Buffer | null> {
  const parts: Uint8Array[] = [];
  let bytes = 0;
  for await (const chunk of chunks) {
    if ((bytes += chunk.length) > MOST_PACK_BYTES) return null;
    parts.push(chunk);
    onProgress?.(bytes);
  }
  return Buffer.concat(parts);
}

export type Fetch = (url: string, options: { signal: AbortSignal }) => Promise<Response>;

type SquadCall = 'list-squads' | 'summarize-squads' | 'read-squad' | 'save-squad' | 'delete-squad';
type PackCall = 'read-cards' | 'download-pack' | 'cancel-download' | 'delete-pack';

/** The squads and the card packs. */
export class Library {
  readonly shelf: PackShelf;
  download: Download | null = null;
  private readonly squads: SquadFiles;
  private downloading: AbortController | null = null;

  constructor(
    folder: string,
    private readonly changes: Changes,
    private readonly fetch: Fetch,
  ) {
    this.shelf = new PackShelf(join(folder, 'packs'), BUILT_IN);
    this.squads = new SquadFiles(join(folder, 'squads'), this.shelf.cards);
  }

  readonly handlers: Handlers<SquadCall | PackCall> = {
    'list-squads': () => success(this.squads.list()),
    'summarize-squads': ({ ids }) => success(ids.map((id) => this.summaryOf(id))),
    'read-squad': ({ id }) => success(this.squads.read(id)),
    'save-squad': ({ id, squad, seen }) => {
      const saved = this.squads.save(id, squad, seen);
      if (!saved) return failure({ code: 'squadTooLarge' });
      this.changes.stored();
      return success(saved);
    },
    'delete-squad': ({ id, deleted }) => this.changing(() => this.squads.setDeleted(id, deleted)),
    'read-cards': ({ edition, pack }) => success(this.shelf.cards(edition, pack).set),
    'download-pack': ({ rules }) => {
      const { packUrl } = RULE_SETS[rules].cards;
      if (packUrl === null) return failure({ code: 'malformed' });
      return this.changing(() => void (this.downloading ?? this.fetchPack(packUrl)));
    },
    'cancel-download': () => this.changing(() => this.downloading?.abort()),
    'delete-pack': ({ pack, deleted }) => this.changing(() => this.shelf.setDeleted(pack, deleted)),
  };

  /** Null stands for a zip that was too large to take. */
  async installZip(zip: Buffer | null): Promise<Result<string, PackProblem>> {
    const files = zip ? await packFromZip(zip) : failure({ code: 'tooLarge', detail: '' });
    return files.ok ? telling(this.changes.stored, () => this.shelf.install(files.value)) : files;
  }

  private changing(work: () => void): Answer {
    telling(this.changes.stored, work);
    return DONE;
  }

  /** One bad file must not hide the others. */
  private summaryOf(id: string): ListedSquad {
    try {
      const squad = this.squads.read(id);
      if (!squad.ok && squad.problem.code === 'gone') return null;
      return squad.ok
        ? success(summarize(this.shelf.cards(squad.value.edition, squad.value.pack), squad.value))
        : squad;
    } catch {
      return null;
    }
  }

  /** The only use of the network, and only when a player asks for it. */
  private async fetchPack(url: string): Promise<void> {
    const { signal } = (this.downloading = new AbortController());
    this.download = { bytes: 0, total: null, problem: null };
    let outcome: Result<string, PackProblem>;
    try {
      const response = await this.fetch(process.env.HOLOTABLE_PACK_URL ?? url, { signal });
      if (!response.ok || !response.body) throw new Error(`HTTP ${response.status}`);
      const total = Number(response.headers.get('content-length')) || null;
      let shownAt = 0;
      const progress = (bytes: number): void => {
        this.download = { bytes, total, problem: null };
        if (performance.now() - shownAt < PROGRESS_EVERY_MS) return;
        shownAt = performance.now();
        this.changes.shown();
      };
      const chunks = response.body as unknown as AsyncIterable<Uint8Array>;
      outcome = await this.installZip((total ?? 0) > MOST_PACK_BYTES ? null : await readAtMost(chunks, progress));
    } catch (error) {
      outcome = failure({
        code: 'download',
        detail: messageOf(error instanceof Error && error.cause ? error.cause : error),
      });
    }
    this.download = outcome.ok || signal.aborted ? null : { bytes: 0, total: null, problem: outcome.problem };
    this.downloading.abort();
    this.downloading = null;
    this.changes.shown();
  }
}
