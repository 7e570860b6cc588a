import { readFile } from 'node:fs/promises';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { loadNets, type Nets, type ReadFile } from '../../renderer/vision/nets/nets';
import type { OpenCv } from '../../renderer/vision/opencv';
import { PACKAGE_ROOT } from '../package-root';

export interface VisionRuntime {
  readonly cv: OpenCv;
  readonly nets: Nets;
}

const commonJs = createRequire(import.meta.url);

/** OpenCV.js exports a promise, which an `import` would take for the module's own and break on. */
export const loadOpenCv = (): Promise<OpenCv> => commonJs('@techstark/opencv-js') as Promise<OpenCv>;

export const readPackageFile: ReadFile = async (path) =>
  new Uint8Array(await readFile(join(PACKAGE_ROOT, path))).buffer;

/** What the browser's worker loads over HTTP, from disk. */
export async function loadVisionRuntime(): Promise<VisionRuntime> {
  const cv = await loadOpenCv();
  const nets = await loadNets(readPackageFile);
  return { cv, nets };
}
