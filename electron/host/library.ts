import { join } from 'node:path';
import type { LibraryCall, Replies } from '../../shared/protocol/library';
import type { Answer, Download } from '../../shared/protocol/messages';
import { failure, messageOf, success, type Result } from '../../shared/result';
import { MOST_PACK_BYTES, type PackProblem } from '../../shared/xwing/cards/pack';
import { summarize } from '../../shared/xwing/squads/summary';
import { PackShelf } from '../store/pack-shelf';
import { packFromZip } from '../store/pack-source';
import { SquadFiles } from '../store/squad-files';
import { firstEditionCards } from './card-data';

/** The commit with the points of September 2024. */
const PACK_URL = 'https://github.com/xwingtmg/xwing-data2/archive/0dc446f936e8a3f586195e372e5c31d6a62b78d4.zip';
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

/** Tell the pages that the view has changed, or something that they have to ask for again. */
export interface Changes {
  readonly shown: () => void;
  readonly stored: () => void;
}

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
    this.shelf = new PackShelf(join(folder, 'packs'), firstEditionCards);
    this.squads = new SquadFiles(join(folder, 'squads'), this.shelf.cards);
  }

  /** Throws when the disk refuses. */
  handle(call: LibraryCall): Answer {
    switch (call.name) {
      case 'list-squads':
        return success(this.squads.list());
      case 'summarize-squads':
        return success(call.ids.map((id) => this.summaryOf(id)));
      case 'read-squad':
        return success(this.squads.read(call.id));
      case 'read-cards':
        return success(this.shelf.cards(call.edition, call.pack).set);
      case 'save-squad': {
        const saved = this.squads.save(call.id, call.squad, call.seen);
        if (!saved) return failure({ code: 'squadTooLarge' });
        this.changes.stored();
        return success(saved);
      }
      case 'delete-squad':
        this.squads.setDeleted(call.id, call.deleted);
        break;
      case 'download-pack':
        if (!this.downloading) void this.fetchPack();
        break;
      case 'cancel-download':
        this.downloading?.abort();
        break;
      case 'delete-pack':
        this.shelf.setDeleted(call.pack, call.deleted);
    }
    this.changes.stored();
    return success(null);
  }

  /** Null stands for a zip that was too large to take. */
  installZip(zip: Uint8Array | null): Result<string, PackProblem> {
    const files = zip ? packFromZip(zip) : failure({ code: 'tooLarge', detail: '' });
    const installed = files.ok ? this.shelf.install(files.value) : files;
    this.changes.stored();
    return installed;
  }

  /** One bad file must not hide the others. */
  private summaryOf(id: string): Replies['summarize-squads'][number] {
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
  private async fetchPack(): Promise<void> {
    const { signal } = (this.downloading = new AbortController());
    this.download = { bytes: 0, total: null, problem: null };
    let outcome: Result<string, PackProblem>;
    try {
      const response = await this.fetch(process.env.HOLOTABLE_PACK_URL ?? PACK_URL, { signal });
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
      outcome = this.installZip((total ?? 0) > MOST_PACK_BYTES ? null : await readAtMost(chunks, progress));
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
