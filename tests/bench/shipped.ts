import { join } from 'node:path';
import { build } from 'vite';
import { ROOT } from '../support/cli';

/** A module, bundled as in the app. The loader of the benches names every closure at run time, which nearly halves the rules' speed. */
export async function asShipped(path, plugins = []) {
  const { output } = await build({
    configFile: false,
    plugins,
    logLevel: 'silent',
    ssr: { noExternal: true },
    build: { write: false, ssr: join(ROOT, path) },
  });
  return import(`data:text/javascript;base64,${Buffer.from(output[0].code).toString('base64')}`);
}
