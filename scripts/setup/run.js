import { spawnSync } from 'node:child_process';
import { resolve } from 'node:path';
import { fileURLToPath } from 'node:url';

export const ROOT = resolve(fileURLToPath(import.meta.url), '../../..');
export const IS_ROOT = process.getuid?.() === 0;

export function fail(message) {
  console.error(`gridcade: ${message}`);
  process.exit(2);
}

/** One step of the set-up. It talks on standard error, which leaves standard output to what it prepares. */
export function run(command, args, options) {
  const { status } = spawnSync(command, args, { cwd: ROOT, stdio: ['ignore', 2, 2], ...options });
  if (status !== 0) fail(`"${[command, ...args].join(' ')}" failed.`);
}

/** Gives the terminal to a program, and takes its exit code as ours. */
export function handOver(command, args, env) {
  const { status, error } = spawnSync(command, args, { stdio: 'inherit', env: { ...process.env, ...env } });
  if (error) fail(error.message);
  process.exitCode = status ?? 1;
}

export function succeeds(shellCommand) {
  return spawnSync(shellCommand, { shell: true, stdio: 'ignore' }).status === 0;
}
