import { spawn } from 'node:child_process';

/** Starts a program, and resolves once it prints a line to say that it is ready. */
function start(command, ...args) {
  const child = spawn(command, args, { stdio: ['ignore', 'pipe', 'ignore'] });
  process.on('exit', () => child.kill());
  return new Promise((resolve, reject) => {
    child.on('error', reject).on('exit', () => reject(new Error(`${command} did not start.`)));
    let text = '';
    child.stdout.on('data', (chunk) => {
      text += chunk;
      if (!text.includes('\n')) return;
      child.unref();
      child.stdout.unref();
      resolve(text.trim());
    });
  });
}

/** On Linux, moves this process and its children to a display of their own, which ends when the process does. */
export async function usePrivateDisplay() {
  if (process.platform !== 'linux') return;
  const number = await start(
    'Xvfb',
    '-displayfd',
    '1',
    '-screen',
    '0',
    '1920x1200x24',
    '-nolisten',
    'tcp',
    '-noreset',
  );
  Object.assign(process.env, { DISPLAY: `:${number}`, XDG_SESSION_TYPE: 'x11' });
  delete process.env.WAYLAND_DISPLAY;
  await start('openbox', '--sm-disable', '--startup', 'echo ready');
}
