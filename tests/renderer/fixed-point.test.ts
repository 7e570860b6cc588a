import '@tensorflow/tfjs-backend-cpu';
import { setBackend } from '@tensorflow/tfjs-core';
import { expect, test } from 'vitest';
import { readPackageFile } from '../../electron/cli/vision-runtime';
import { winsTrial } from '../../renderer/camera/worker/gpu-trial';
import { netOnTensorFlow } from '../../renderer/camera/worker/tensorflow';
import { FINDER, OUTLINER, REFINER } from '../../renderer/vision/nets/manifests';
import { loadNets, readGraph } from '../../renderer/vision/nets/nets';
import { mean } from '../../shared/numbers';
import { Random } from '../../shared/random';

const nets = await loadNets(readPackageFile);
await setBackend('cpu');

const noise = (seed, length) => {
  const random = new Random(seed);
  return new Float32Array(length).map(() => random.spread(1.5));
};

test.each([
  ['finder', FINDER, 1, 48],
  ['refiner', REFINER, 3, REFINER.scales.cropPx],
  ['outliner', OUTLINER, 2, OUTLINER.scales.cropPx],
])('in fixed point, the %s answers as TensorFlow.js does in floats', async (name, manifest, count, side) => {
  const shape = [count, side, side, manifest.input.depth];
  const job = [noise(1, count * side ** 2 * manifest.input.depth), shape, Object.keys(manifest.outputs)];
  const expected = netOnTensorFlow(await readGraph(readPackageFile, name))(...job);

  nets[name](...job).forEach((answer, output) => {
    expect(answer).toHaveLength(expected[output].length);
    const errors = [...answer].map((value, at) => Math.abs(value - expected[output][at]));
    expect(Math.max(...errors)).toBeLessThan(0.1);
    expect(mean(errors)).toBeLessThan(0.02);
  });
});

test('an answer depends neither on the rest of its batch nor on what was asked before', () => {
  const { cropPx } = REFINER.scales;
  const length = 3 * cropPx ** 2;
  const crops = noise(2, 5 * length);
  const [alone] = nets.refiner(crops.subarray(4 * length), [1, cropPx, cropPx, 3], ['pose']);
  nets.finder(noise(3, 7 * 496 ** 2), [1, 496, 496, 7], ['ships']);
  const [together] = nets.refiner(crops, [5, cropPx, cropPx, 3], ['pose']);

  expect(together.subarray(4 * alone.length)).toEqual(alone);
});

test('a faster finder that works in floats wins the trial against fixed point', async () => {
  const inFloats = netOnTensorFlow(await readGraph(readPackageFile, 'finder'));
  let clock = 0;
  // Plain JavaScript is slow, so each size is worked out once.
  const taking =
    (ms, net, known = new Map()) =>
    (values, shape, outputs) => {
      clock += ms;
      if (!known.has(values)) known.set(values, net(values, shape, outputs));
      return known.get(values);
    };
  expect(winsTrial(taking(10, inFloats), taking(100, nets.finder), () => clock)).toBe(true);
});
