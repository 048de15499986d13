import { readSync } from 'node:fs';
import { whenReady } from '../files.ts';
import { print } from './output.ts';

/** Whether a person is typing on standard input. `node:tty` is slow to load, so only this loads it. */
export function isTerminal(): boolean {
  return process.getBuiltinModule('node:tty').isatty(0);
}

/** Waits for one line, which the terminal lets the user edit. `undefined` is the end of input. */
export function ask(prompt: string): string | undefined {
  print(prompt);
  const line = Buffer.alloc(4096);
  const length = whenReady(() => readSync(0, line));
  if (length > 0) return line.toString('utf8', 0, length);
  print('\n');
  return undefined;
}
