import { FixedPoint } from './fixed-point';
import { netOnProcessor, type Graph, type Net } from './graph';

export interface Nets {
  readonly finder: Net;
  readonly refiner: Net;
  readonly outliner: Net;
}

export type NetName = keyof Nets;

/** The browser fetches these, and the command line reads them from disk. Paths start at the project's folder. */
export type ReadFile = (path: string) => Promise<ArrayBuffer>;

export async function readGraph(read: ReadFile, name: NetName): Promise<Graph> {
  const [json, weights] = await Promise.all([read(`models/${name}/model.json`), read(`models/${name}/weights.bin`)]);
  return { model: JSON.parse(new TextDecoder().decode(json)) as Graph['model'], weights };
}

export async function loadNets(read: ReadFile): Promise<Nets> {
  const names = ['finder', 'refiner', 'outliner'] as const;
  const [kernel, ...graphs] = await Promise.all([
    read('out/kernel.wasm'),
    ...names.map((name) => readGraph(read, name)),
  ]);
  const fixedPoint = new FixedPoint((await WebAssembly.instantiate(kernel)).instance);
  const [finder, refiner, outliner] = graphs.map((graph) => netOnProcessor(graph, fixedPoint));
  return { finder, refiner, outliner };
}

export const sigmoid = (logit: number): number => 1 / (1 + Math.exp(-logit));

export function softmax(logits: ArrayLike<number>): number[] {
  const values = Array.from(logits);
  const weights = values.map((logit) => Math.exp(logit - Math.max(...values)));
  const total = weights.reduce((a, b) => a + b);
  return weights.map((weight) => weight / total);
}
