import { getBackend, removeBackend, setBackend } from '@tensorflow/tfjs-core';
import { MAT_MM } from '../../../shared/geometry/play-area';
import { median, times } from '../../../shared/numbers';
import { Random } from '../../../shared/random';
import { finderSquare } from '../../vision/nets/finder';
import { FINDER } from '../../vision/nets/manifests';
import { loadNet, type Net, type NetFiles } from '../../vision/nets/nets';

// The graphics card is tried for the look at a whole table alone. The other jobs are small and ever different in
// shape, so that compiling shaders and copying would cost more than they do.

export type BackEnd = 'processor' | 'graphics';

/** Half precision, which some cards fall back to, is further off than this. */
const MOST_DIFFERENCE = 0.02;
const MOST_TIME_SHARE = 0.7;
/** A small picture comes first, so that a hopeless card is given up on quickly. Its fixed costs are allowed for. */
const HEATS = [
  { sizePx: 128, allowanceMs: 20 },
  { sizePx: finderSquare(MAT_MM).sizePx, allowanceMs: 0 },
];
const OUTPUTS = ['ships', 'obstacles'];

function timed(
  net: Net,
  values: Float32Array,
  sizePx: number,
  now: () => number,
): { answers: Float32Array[]; ms: number } {
  const run = (): Float32Array[] => net(values, [1, sizePx, sizePx, FINDER.input.depth], OUTPUTS);
  // The first run compiles.
  const answers = run();
  const timings = times(2, () => {
    const started = now();
    run();
    return now() - started;
  });
  return { answers, ms: median(timings) };
}

/** Whether a finder gives the same answers as the usual one, and clearly faster. */
export function winsTrial(challenger: Net, usual: Net, now = (): number => performance.now()): boolean {
  const random = new Random(1);
  return HEATS.every(({ sizePx, allowanceMs }) => {
    const values = new Float32Array(FINDER.input.depth * sizePx ** 2).map(() => random.spread(1));
    const [theirs, ours] = [challenger, usual].map((net) => timed(net, values, sizePx, now));
    const agrees = ours.answers.every((answer, output) =>
      answer.every((value, at) => Math.abs(value - theirs.answers[output][at]) < MOST_DIFFERENCE),
    );
    return agrees && theirs.ms < MOST_TIME_SHARE * ours.ms + allowanceMs;
  });
}

/** Switching between back ends that have both started takes effect at once. */
function onWebGl<T>(work: () => T): T {
  const usual = getBackend();
  void setBackend('webgl');
  try {
    return work();
  } finally {
    void setBackend(usual);
  }
}

/** Null without a graphics card. A card that is only emulated counts as none. */
function openGl(): WebGL2RenderingContext | null {
  return new OffscreenCanvas(1, 1).getContext('webgl2', {
    failIfMajorPerformanceCaveat: true,
    alpha: false,
    antialias: false,
    depth: false,
  });
}

/** The finder on the graphics card, if that wins the trial. Should the card fail later, `usual` takes over. */
export async function finderOnGpu(files: NetFiles, usual: Net): Promise<Net | undefined> {
  const gl = openGl();
  if (!gl) return undefined;
  const { setWebGLContext } = await import('@tensorflow/tfjs-backend-webgl');
  setWebGLContext(2, gl);
  const before = getBackend();
  try {
    if (!(await setBackend('webgl'))) return undefined;
    const net = await loadNet(files, 'finder');
    await setBackend(before);
    const onGpu: Net = (...job) => onWebGl(() => net(...job));
    if (!winsTrial(onGpu, usual)) {
      removeBackend('webgl');
      return undefined;
    }
    return (...job) => {
      try {
        const answers = gl.isContextLost() ? null : onGpu(...job);
        return answers && !gl.isContextLost() ? answers : usual(...job);
      } catch {
        return usual(...job);
      }
    };
  } catch {
    return undefined;
  } finally {
    await setBackend(before);
  }
}
