import { MAT_MM } from '../../../shared/geometry/play-area';
import { mean, median, times } from '../../../shared/numbers';
import { Random } from '../../../shared/random';
import { finderSquare } from '../../vision/nets/finder';
import type { Net } from '../../vision/nets/graph';
import { FINDER } from '../../vision/nets/manifests';
import { readGraph, type ReadFile } from '../../vision/nets/nets';

// The graphics card is tried for the look at a whole table alone. The other jobs are small and ever different in
// shape, so that compiling shaders and copying would cost more than they do.

export type BackEnd = 'processor' | 'graphics';

/** The usual finder rounds to fixed point, which alone puts single answers 0.05 off. */
const MOST_DIFFERENCE = { mean: 0.02, single: 0.1 };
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
    const agrees = ours.answers.every((answer, output) => {
      const differences = Array.from(answer, (value, at) => Math.abs(value - theirs.answers[output][at]));
      return mean(differences) < MOST_DIFFERENCE.mean && differences.every((each) => each < MOST_DIFFERENCE.single);
    });
    return agrees && theirs.ms < MOST_TIME_SHARE * ours.ms + allowanceMs;
  });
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

/** What the graphics card is called, or null without one. */
export function graphicsCard(): string | null {
  const gl = openGl();
  const name: unknown = gl?.getParameter(
    gl.getExtension('WEBGL_debug_renderer_info')?.UNMASKED_RENDERER_WEBGL ?? gl.RENDERER,
  );
  gl?.getExtension('WEBGL_lose_context')?.loseContext();
  return typeof name === 'string' ? name : null;
}

interface Card {
  readonly gl: WebGL2RenderingContext;
  readonly finder: Net;
  readonly compileFor: (work: () => void) => Promise<void>;
}

let card: Promise<Card> | undefined;

async function openCard(read: ReadFile): Promise<Card> {
  const gl = openGl();
  if (!gl) throw new Error('There is no graphics card');
  const [{ startOn, netOnTensorFlow, compileFor }, graph] = await Promise.all([
    import('./tensorflow'),
    readGraph(read, 'finder'),
  ]);
  await startOn(gl);
  return { gl, finder: netOnTensorFlow(graph), compileFor };
}

/** It blocks its worker for as long as the shaders take to compile. */
export const tryGraphics = async (read: ReadFile, usual: Net): Promise<boolean> =>
  winsTrial((await (card ??= openCard(read))).finder, usual);

/** The finder on the graphics card, once its shaders have compiled beside the work. Should the card fail, `usual` takes over. */
export async function finderOnGpu(read: ReadFile, usual: Net, sizePx: number): Promise<Net> {
  const { gl, finder, compileFor } = await (card ??= openCard(read));
  const { depth } = FINDER.input;
  await compileFor(() => finder(new Float32Array(depth * sizePx ** 2), [1, sizePx, sizePx, depth], OUTPUTS));
  return (...job) => {
    try {
      const answers = gl.isContextLost() ? null : finder(...job);
      return answers && !gl.isContextLost() ? answers : usual(...job);
    } catch {
      return usual(...job);
    }
  };
}
