import { writeSync } from 'node:fs';
import { whenReady } from '../files.ts';

/** Written at once and whole, because the process may exit straight after. */
function write(stream: 1 | 2, text: string): void {
  const bytes = Buffer.from(text);
  for (let sent = 0; sent < bytes.length;) sent += whenReady(() => writeSync(stream, bytes, sent));
}

export const print = (text: string) => write(1, text);
export const printError = (text: string) => write(2, text);
