import { spawnSync } from 'node:child_process';
import { existsSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { fail, ROOT, run, succeeds } from './run.js';
import { ANGLE_LIBRARIES, ELECTRON_LIBRARIES, ensureSystem } from './system.js';

const require = createRequire(import.meta.url);

function fetchElectron(home) {
  console.error('Fetching Electron');
  const { status, stderr } = spawnSync(process.execPath, [join(home, 'install.js')], { encoding: 'utf8' });
  if (status === 0) return;
  if (process.platform !== 'linux' || process.arch !== 'x64' || !succeeds('command -v micromamba')) {
    const reason = stderr.split('\n')[0];
    fail(
      `Electron could not be downloaded (${reason}). Check the network or, on Linux x64, install micromamba.`,
    );
  }
  console.error("Electron's official download is unreachable: using Electron 41 from conda-forge instead.");
  ensureSystem(ANGLE_LIBRARIES);
  run('bash', [join(ROOT, 'scripts/setup/offline-electron.sh'), join(home, 'dist')]);
  writeFileSync(join(home, 'path.txt'), 'electron');
}

/** The path of a runnable Electron. It is put where the electron package looks, so `npx electron` finds it too. */
export function ensureElectron() {
  ensureSystem(ELECTRON_LIBRARIES);
  const home = dirname(require.resolve('electron'));
  const present = process.env.ELECTRON_OVERRIDE_DIST_PATH || existsSync(join(home, 'path.txt'));
  if (!present) fetchElectron(home);
  return require('electron');
}
