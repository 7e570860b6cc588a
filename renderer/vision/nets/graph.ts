import type { Batch, Convolution, FixedPoint } from './fixed-point';

/** Runs a batch of square pictures through a net, and gives the named outputs. */
export type Net = (values: Float32Array, shape: [number, number, number, number], outputs: string[]) => Float32Array[];

interface GraphNode {
  readonly name: string;
  readonly op: string;
  readonly input: readonly string[];
}

interface ConvolutionNode extends GraphNode {
  readonly attr: Record<'strides' | 'explicit_paddings', { list: { i: number[] } }> & {
    fused_ops: { list: { s: string[] } };
  };
}

/** As much of a TensorFlow.js graph model as models/training/export.py writes. */
export interface Graph {
  readonly model: {
    readonly modelTopology: { readonly node: readonly GraphNode[] };
    readonly weightsManifest: readonly [{ readonly weights: readonly { name: string; shape: number[] }[] }];
  };
  readonly weights: ArrayBuffer;
}

type Constants = Record<string, { shape: readonly number[]; values: Float32Array }>;

function constantsOf({ model, weights }: Graph): Constants {
  const all = new Float32Array(weights);
  let end = 0;
  return Object.fromEntries(
    model.weightsManifest[0].weights.map(({ name, shape }) => {
      const values = all.subarray(end, (end += shape.reduce((a, b) => a * b)));
      return [name, { shape, values }];
    }),
  );
}

function convolutionOf({ input: [, kernel, bias], attr }: ConvolutionNode, constants: Constants): Convolution {
  return {
    weights: constants[kernel].values,
    biases: constants[bias].values,
    size: constants[kernel].shape[0],
    stride: attr.strides.list.i[1],
    padding: attr.explicit_paddings.list.i[2],
    hasRelu: attr.fused_ops.list.s.includes(btoa('Relu')),
  };
}

export function netOnProcessor(graph: Graph, fixedPoint: FixedPoint): Net {
  const constants = constantsOf(graph);
  const steps = graph.model.modelTopology.node.flatMap((node): ((results: Record<string, Batch>) => void)[] => {
    const { name, op, input } = node;
    if (op === '_FusedConv2D') {
      const layer = fixedPoint.layer(convolutionOf(node as ConvolutionNode, constants));
      return [(results) => (results[name] = layer(results[input[0]]))];
    }
    // The doubling is left to the sum that follows it.
    if (op === 'ResizeNearestNeighbor') return [(results) => (results[name] = results[input[0]])];
    if (op === 'AddV2') return [(results) => (results[name] = fixedPoint.join(results[input[0]], results[input[1]]))];
    return [];
  });
  return (values, [count, side, , depth], outputs) =>
    fixedPoint.briefly(() => {
      const results: Record<string, Batch> = { input: fixedPoint.write(values, count, side, depth) };
      for (const step of steps) step(results);
      return outputs.map((name) => fixedPoint.read(results[name]));
    });
}
