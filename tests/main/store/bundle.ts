import { join } from 'node:path';
import { build } from 'vite';

/** Builds the store's thread as the app does, with `entry` beside it, and returns the path of that entry. */
export async function bundleWithWorker(entry: string, outDir: string): Promise<string> {
  await build({
    configFile: false,
    logLevel: 'error',
    ssr: { noExternal: true },
    build: {
      ssr: true,
      outDir,
      rolldownOptions: {
        input: { entry, 'store-worker': 'main/store/worker.ts' },
        external: ['node:sqlite'],
        output: { format: 'cjs', entryFileNames: '[name].cjs', chunkFileNames: '[name]-[hash].cjs' },
      },
    },
  });
  return join(outDir, 'entry.cjs');
}
