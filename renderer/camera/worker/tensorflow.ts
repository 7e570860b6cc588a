// TensorFlow.js on WebGL. It is loaded only where there is a graphics card.
import { setWebGLContext, type MathBackendWebGL } from '@tensorflow/tfjs-backend-webgl';
import { loadGraphModelSync } from '@tensorflow/tfjs-converter';
import { backend, env, setBackend, tensor4d, tidy, type io, type Tensor } from '@tensorflow/tfjs-core';
import type { Graph, Net } from '../../vision/nets/graph';

export async function startOn(gl: WebGL2RenderingContext): Promise<void> {
  setWebGLContext(2, gl);
  if (!(await setBackend('webgl'))) throw new Error('TensorFlow.js could not start on WebGL');
}

export function netOnTensorFlow({ model, weights }: Graph): Net {
  const net = loadGraphModelSync([model as unknown as io.ModelJSON, weights]);
  return (values, shape, outputs) => {
    let answers: Float32Array[] = [];
    tidy(() => {
      const tensors: Tensor[] = [net.execute(tensor4d(values, shape), outputs)].flat();
      answers = tensors.map((tensor) => tensor.dataSync<'float32'>());
    });
    return answers;
  };
}

/** Compiles the shaders that `work` needs, without blocking. */
export async function compileFor(work: () => void): Promise<void> {
  env().set('ENGINE_COMPILE_ONLY', true);
  try {
    work();
  } finally {
    env().set('ENGINE_COMPILE_ONLY', false);
  }
  const webGl = backend() as MathBackendWebGL;
  await webGl.checkCompileCompletionAsync();
  webGl.getUniformLocations();
}
