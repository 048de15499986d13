// Runs a script on Electron's own Node, which has node:sqlite and reads TypeScript where Node 20 does neither.
import { ensureElectron } from './setup/electron.js';
import { handOver } from './setup/run.js';

const flags = ['--experimental-transform-types', '--disable-warning=ExperimentalWarning'];
handOver(ensureElectron(), [...flags, ...process.argv.slice(2)], { ELECTRON_RUN_AS_NODE: '1' });
