import { resolve } from 'node:path';
import react from '@vitejs/plugin-react';
import { defineConfig } from 'vite';

/** One script and one style sheet, with the fonts inside, so that they can go into a single HTML file. */
export default defineConfig({
  plugins: [react()],
  define: { 'process.env.NODE_ENV': '"production"' },
  build: {
    outDir: resolve(import.meta.dirname, 'out/renderer/viewer'),
    lib: {
      entry: resolve(import.meta.dirname, 'renderer/viewer/main.tsx'),
      formats: ['iife'],
      name: 'holotable',
      fileName: () => 'viewer.js',
      cssFileName: 'viewer',
    },
  },
});
