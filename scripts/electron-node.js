// Runs a script on Electron's own Node, which has node:sqlite and reads TypeScript where Node 20 does neither.
import { spawnSync } from 'node:child_process';
import electron from 'electron';

const flags = ['--experimental-transform-types', '--disable-warning=ExperimentalWarning'];
const { status } = spawnSync(electron, [...flags, ...process.argv.slice(2)], {
  stdio: 'inherit',
  env: { ...process.env, ELECTRON_RUN_AS_NODE: '1' },
});
process.exitCode = status ?? 1;
