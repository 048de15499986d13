import { existsSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT, run } from './run.js';

const SOURCE_FOLDERS = ['main', 'renderer', 'shared'];
const BUILD_SETTINGS = ['package.json', 'package-lock.json', 'electron.vite.config.ts', 'tsconfig.base.json'];
const BUILT_LAST = 'out/renderer/launcher/index.html';

function packagesIn(lockFile) {
  const path = join(ROOT, lockFile);
  return existsSync(path) ? JSON.parse(readFileSync(path, 'utf8')).packages : {};
}

export function ensureModules() {
  const installed = packagesIn('node_modules/.package-lock.json');
  const stale = Object.entries(packagesIn('package-lock.json')).some(
    ([path, { version, optional }]) => path && !optional && installed[path]?.version !== version,
  );
  if (!stale) return;
  console.error('Installing the npm packages');
  // Without scripts, because our own `prepare` leads back here. The shell is for Windows, where npm is a .cmd.
  run('npm ci --include=dev --ignore-scripts --no-audit --no-fund --loglevel=error', [], { shell: true });
}

export function ensureBuild() {
  const changedAt = (path) => statSync(join(ROOT, path), { throwIfNoEntry: false })?.mtimeMs ?? 0;
  // Folders count too: they change when a file is deleted.
  const sources = SOURCE_FOLDERS.flatMap((folder) => [
    folder,
    ...readdirSync(join(ROOT, folder), { recursive: true }).map((path) => join(folder, path)),
  ]);
  const builtAt = changedAt(BUILT_LAST);
  if ([...sources, ...BUILD_SETTINGS].every((path) => changedAt(path) < builtAt)) return;
  console.error('Building');
  run(process.execPath, ['node_modules/electron-vite/bin/electron-vite.js', 'build', '--logLevel', 'warn']);
}
