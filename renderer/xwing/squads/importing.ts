import type { Edition } from '../../../shared/geometry/base';
import { importSquad, MOST_SQUAD_BYTES } from '../../../shared/xwing/squads/import';
import type { ImportProblem } from '../../../shared/xwing/squads/import-error';
import type { Squad } from '../../../shared/xwing/squads/squad';
import { loadAllCards } from './cards';
import { newSquadId, refreshLibrary, saveSquad } from './library';

export interface ImportReport {
  readonly squads: readonly { readonly id: string; readonly squad: Squad }[];
  /** `name` is null for pasted text. */
  readonly failures: readonly { readonly name: string | null; readonly problem: ImportProblem }[];
}

/** One byte more than a squad may have is enough to refuse a file. A dropped folder has no bytes at all. */
const bytesOf = async (file: File): Promise<Uint8Array> =>
  new Uint8Array(
    await file
      .slice(0, MOST_SQUAD_BYTES + 1)
      .arrayBuffer()
      .catch(() => new ArrayBuffer(0)),
  );

/** A file that cannot be read does not stop the others. */
export async function importInputs(inputs: readonly (File | string)[], edition?: Edition): Promise<ImportReport> {
  const cards = await loadAllCards();
  const squads: ImportReport['squads'][number][] = [];
  const failures: ImportReport['failures'][number][] = [];
  if (!cards) return { squads, failures };
  for (const input of inputs) {
    const name = typeof input === 'string' ? null : input.name;
    const read = importSquad(typeof input === 'string' ? input : await bytesOf(input), { cards, edition });
    if (!read.ok) failures.push({ name, problem: read.problem });
    else
      squads.push({
        id: newSquadId(),
        squad: { ...read.value, name: read.value.name || (name ?? '').replace(/\.\w+$/, '') },
      });
  }
  for (const { id, squad } of squads) await saveSquad(id, squad);
  await refreshLibrary();
  return { squads, failures };
}
