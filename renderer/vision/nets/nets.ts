import { setWasmPaths } from '@tensorflow/tfjs-backend-wasm';
import { loadGraphModelSync, type GraphModel } from '@tensorflow/tfjs-converter';
import { env, setBackend, tensor4d, tidy, type io, type Tensor } from '@tensorflow/tfjs-core';

/** Runs a batch of square pictures through a net, and gives the named outputs. */
export type Net = (values: Float32Array, shape: [number, number, number, number], outputs: string[]) => Float32Array[];

export interface Nets {
  readonly finder: Net;
  readonly refiner: Net;
  readonly outliner: Net;
}

export type NetName = keyof Nets;

/** The browser fetches these, and the command line reads them from disk. */
export interface NetFiles {
  readonly wasmPaths: Parameters<typeof setWasmPaths>[0];
  readonly read: (net: NetName, file: 'model.json' | 'weights.bin') => Promise<ArrayBuffer>;
}

let backend: Promise<boolean> | undefined;

function startBackend({ wasmPaths }: NetFiles): Promise<boolean> {
  // Threads need blob: workers, which the content policy forbids, and they do not help nets this small.
  env().set('WASM_HAS_MULTITHREAD_SUPPORT', false);
  setWasmPaths(wasmPaths);
  return setBackend('wasm');
}

export async function loadNet({ read }: NetFiles, name: NetName): Promise<Net> {
  const [json, weights] = await Promise.all([read(name, 'model.json'), read(name, 'weights.bin')]);
  const model: GraphModel<io.IOHandlerSync> = loadGraphModelSync([
    JSON.parse(new TextDecoder().decode(json)) as io.ModelJSON,
    weights,
  ]);
  return (values, shape, outputs) => {
    let answers: Float32Array[] = [];
    tidy(() => {
      const tensors: Tensor[] = [model.execute(tensor4d(values, shape), outputs)].flat();
      answers = tensors.map((tensor) => tensor.dataSync<'float32'>());
    });
    return answers;
  };
}

export async function loadNets(files: NetFiles): Promise<Nets> {
  backend ??= startBackend(files);
  if (!(await backend)) throw new Error('TensorFlow.js could not start its WebAssembly back end');
  const names = ['finder', 'refiner', 'outliner'] as const;
  const [finder, refiner, outliner] = await Promise.all(names.map((name) => loadNet(files, name)));
  return { finder, refiner, outliner };
}

export const sigmoid = (logit: number): number => 1 / (1 + Math.exp(-logit));

export function softmax(logits: ArrayLike<number>): number[] {
  const values = Array.from(logits);
  const weights = values.map((logit) => Math.exp(logit - Math.max(...values)));
  const total = weights.reduce((a, b) => a + b);
  return weights.map((weight) => weight / total);
}
