import { resolve } from 'node:path';
import { defineConfig } from 'electron-vite';

// CommonJS starts faster than modules, and a sandboxed preload can be nothing else.
const commonJs = {
  format: 'cjs',
  entryFileNames: '[name].cjs',
  chunkFileNames: '[name]-[hash].cjs',
} as const;

// The bundled libraries' licences ask to be shipped with them.
const license = { fileName: 'licenses.md' };

export default defineConfig({
  main: {
    build: {
      // The command line also runs on plain Node.
      target: 'node20',
      license,
      minify: true,
      rolldownOptions: {
        input: { index: 'main/index.ts', cli: 'main/cli/index.ts', 'store-worker': 'main/store/worker.ts' },
        external: ['node:sqlite'],
        output: commonJs,
      },
    },
  },
  preload: {
    build: { minify: true, rolldownOptions: { input: { preload: 'main/preload.ts' }, output: commonJs } },
  },
  renderer: {
    root: 'renderer',
    worker: { format: 'es' },
    build: {
      // The oldest Chromium that the tests run on.
      target: 'chrome146',
      minify: true,
      license,
      assetsInlineLimit: 0,
      modulePreload: { polyfill: false },
      rolldownOptions: {
        input: {
          launcher: resolve('renderer/launcher/index.html'),
          cabinet: resolve('renderer/cabinet/index.html'),
        },
      },
    },
  },
});
