import { cpSync } from 'node:fs';
import { resolve } from 'node:path';
import react from '@vitejs/plugin-react';
import { defineConfig } from 'electron-vite';

const from = (path: string): string => resolve(import.meta.dirname, path);

const cardPictures = {
  name: 'card-pictures',
  writeBundle(): void {
    for (const kind of ['pilots', 'upgrades'])
      cpSync(from(`node_modules/xwing-data/images/${kind}`), from(`out/renderer/cards/${kind}`), { recursive: true });
  },
};

export default defineConfig({
  main: {
    // The command line is built with the main process, and must run on plain Node too.
    build: {
      target: 'node20',
      rolldownOptions: {
        input: {
          index: from('electron/main.ts'),
          host: from('electron/shell/host-process.ts'),
          cli: from('electron/cli/index.ts'),
        },
        // Less text is compiled sooner. The names stay, for the log's stack traces.
        output: { minify: { mangle: false, compress: false } },
      },
    },
  },
  renderer: {
    root: from('renderer'),
    base: '/',
    plugins: [react(), cardPictures],
    worker: { format: 'es' },
    build: {
      // The same build serves browsers, which may be older than Electron's Chromium.
      target: 'chrome120',
      minify: true,
      // The content policy allows no data: URLs.
      assetsInlineLimit: 0,
      rolldownOptions: { input: from('renderer/index.html') },
    },
  },
});
