import { closeSync, existsSync, fsyncSync, openSync } from 'node:fs';
import { rename, rm, writeFile } from 'node:fs/promises';
import { InputError } from '../../shared/core/errors.ts';
import { reasonOf } from '../files.ts';

/** Like `writeWhole`, without holding up the thread, and for content that comes in pieces. */
export async function writeWholeAsync(path: string, content: string | Iterable<string>): Promise<void> {
  const draft = `${path}.${process.pid}.tmp`;
  try {
    await writeFile(draft, content, { flush: true });
    await rename(draft, path);
  } catch (error) {
    await rm(draft, { force: true }).catch(() => undefined);
    throw new InputError(`Cannot write ${path}: ${reasonOf(error)}.`);
  }
}

/** A renamed file survives a power cut only once its folder is on disk too. Windows has no such call. */
export function syncFolder(path: string): void {
  if (process.platform === 'win32') return;
  const folder = openSync(path, 'r');
  try {
    fsyncSync(folder);
  } catch (error) {
    // Nor have some network file systems.
    if ((error as NodeJS.ErrnoException).code !== 'EINVAL') throw error;
  } finally {
    closeSync(folder);
  }
}

/** An unused name beside a damaged file, under which to keep it. */
export function asideName(path: string): string {
  for (let number = 1; ; number++) {
    const name = `${path}.damaged-${number}`;
    if (!existsSync(name)) return name;
  }
}

/** Why a write failed, without the path that `writeWhole` and its like put before it. */
export function causeOf(error: unknown): string {
  return reasonOf(error).replace(/^Cannot write .*: (.*)\.$/s, '$1');
}
