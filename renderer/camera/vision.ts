import { transfer, wrap } from 'comlink';
import { logError } from '../host/unexpected';
import { SourceError, type Source } from './sources/source';
import type { Vision } from './worker/vision.worker';

/** Far more than the slowest question takes on a slow laptop. A worker that runs out of memory may just fall silent. */
const SILENT_MS = 60_000;

interface Running {
  readonly worker: Worker;
  readonly vision: Vision;
  /** A worker that dies answers nothing, so its callers are failed from here. */
  readonly callers: Set<(error: Error) => void>;
}

let running: Running | undefined;

/** The next question starts a new worker. */
export function discardVision(why: string): void {
  const broken = running;
  running = undefined;
  logError(`The vision worker was stopped: ${why}`);
  broken?.worker.terminate();
  for (const fail of broken?.callers ?? []) fail(new SourceError('failed', why));
}

const newWorker = (): Worker => new Worker(new URL('./worker/vision.worker.ts', import.meta.url), { type: 'module' });

/** For a question that would keep the table waiting. */
export function askAnotherWorker<T>(question: (vision: Vision) => Promise<T>): Promise<T> {
  const worker = newWorker();
  return question(wrap(worker) as unknown as Vision).finally(() => worker.terminate());
}

function start(): Running {
  const worker = newWorker();
  worker.addEventListener('error', (event) => {
    // It is dealt with here, and need not reach the window's handler.
    event.preventDefault();
    if (running?.worker === worker) discardVision(event.message);
  });
  // Every method is asynchronous already, and Comlink's own type would split their unions apart.
  return { worker, vision: wrap(worker) as unknown as Vision, callers: new Set() };
}

/** Asks the vision worker, which is started on first use and again after a crash. */
export function askVision<T>(question: (vision: Vision) => Promise<T>): Promise<T> {
  const { vision, callers } = (running ??= start());
  const watchdog = setTimeout(() => discardVision('no answer'), SILENT_MS);
  let fail: (error: Error) => void;
  return new Promise<T>((resolve, reject) => {
    callers.add((fail = reject));
    Promise.resolve()
      .then(() => question(vision))
      .then(resolve, reject);
  }).finally(() => {
    clearTimeout(watchdog);
    callers.delete(fail);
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
