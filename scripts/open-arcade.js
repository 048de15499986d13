import { spawn } from 'node:child_process';
import { ensureElectron } from './setup/electron.js';
import { fail, IS_ROOT, ROOT } from './setup/run.js';

export function openArcade(args) {
  if (process.platform === 'linux' && !process.env.DISPLAY && !process.env.WAYLAND_DISPLAY) {
    fail(
      'There is no display to open the arcade on. Start it from a desktop, or see --help for what runs without one.',
    );
  }
  // Chromium refuses to run its sandbox as root.
  const switches = IS_ROOT ? ['--no-sandbox'] : [];
  // Editors built on Electron leave this variable set in their terminals.
  const env = { ...process.env, ELECTRON_RUN_AS_NODE: undefined };
  const arcade = spawn(ensureElectron(), [...switches, ROOT, ...args], { stdio: 'inherit', env });
  for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => arcade.kill(signal));
  arcade.on('error', ({ message }) => fail(message));
  arcade.on('exit', (code) => (process.exitCode = code ?? 1));
}
