import { transfer, wrap } from 'comlink';
import { SourceError, type Source } from './sources/source';
import type { Vision } from './vision.worker';

interface Running {
  readonly vision: Vision;
  /** A worker that dies answers nothing, so its callers are failed from here. */
  readonly callers: Set<(error: Error) => void>;
}

let running: Running | undefined;

function start(): Running {
  const worker = new Worker(new URL('./vision.worker.ts', import.meta.url), { type: 'module' });
  const callers: Running['callers'] = new Set();
  worker.addEventListener('error', ({ message }) => {
    worker.terminate();
    running = undefined;
    for (const fail of callers) fail(new SourceError('failed', message));
  });
  // Every method is asynchronous already, and Comlink's own type would split their unions apart.
  return { vision: wrap(worker) as unknown as Vision, callers };
}

/** Asks the vision worker, which is started on first use and again after a crash. */
export function askVision<T>(question: (vision: Vision) => Promise<T>): Promise<T> {
  const { vision, callers } = (running ??= start());
  return new Promise((resolve, reject) => {
    callers.add(reject);
    void Promise.resolve()
      .then(() => question(vision))
      .then(resolve, reject)
      .finally(() => callers.delete(reject));
  });
}

/** The source's picture right now, marked to be handed to the worker rather than copied. */
export function frameOf(source: Pick<Source, 'grab'>): VideoFrame {
  const frame = source.grab();
  if (!frame) throw new SourceError('noPicture');
  return transfer(frame, [frame]);
}

/** OpenCV takes a second to load, which can pass while the camera opens. */
export function warmUpVision(): void {
  running ??= start();
}
