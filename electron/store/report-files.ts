import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { FileProblem } from '../../shared/protocol/games';
import { REPORT_FILES, reportSchema, type Report } from '../../shared/protocol/reports';
import { failure, success, type Result } from '../../shared/result';
import { discard, draftOf, rename, writeAtomically } from './disk';
import { parseJson } from './stored-file';

function readReport(path: string): Report | undefined {
  try {
    return reportSchema.parse(parseJson(readFileSync(path, 'utf8')));
  } catch {
    return undefined;
  }
}

/** Makes a scene folder of an uploaded report, and gives its path. Throws when the disk refuses. */
export function storeReport(dataFolder: string, upload: string): Result<string, FileProblem> {
  const report = readReport(upload);
  if (!report) return failure('unreadable');
  const stem = join(dataFolder, 'reports', new Date().toISOString().slice(0, 19).replaceAll(/[T:]/g, '-'));
  let folder = stem;
  for (let copy = 2; existsSync(folder); copy++) folder = `${stem}-${copy}`;
  const draft = draftOf(folder);
  try {
    writeAtomically(join(draft, REPORT_FILES.frame), Buffer.from(report.frame, 'base64'));
    if (report.empty !== null) writeAtomically(join(draft, REPORT_FILES.empty), Buffer.from(report.empty, 'base64'));
    writeAtomically(join(draft, 'scene.json'), `${JSON.stringify({ version: 1, ...report.scene })}\n`);
    rename(draft, folder);
  } finally {
    discard(draft, { recursive: true });
  }
  return success(folder);
}
