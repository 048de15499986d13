// Makes this platform's installers in dist/.
import { readFileSync, rmSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { build } from 'electron-builder';
import { ensureElectron } from '../setup/electron.js';
import { packForLinux } from './linux.js';

rmSync('dist', { recursive: true, force: true });
if (process.platform === 'linux') {
  // The Electron that is already here, which may have come from conda-forge.
  const electronDist = dirname(ensureElectron());
  const electronVersion = readFileSync(join(electronDist, 'version'), 'utf8').trim();
  await build({ config: { electronDist, electronVersion } });
  packForLinux();
} else {
  await build();
}
