import { closeSync, fstatSync, openSync, readSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { getSystemErrorMap } from 'node:util';
import { InputError, messageOf } from '../shared/core/errors.ts';
import { MAX_FILE_BYTES } from '../shared/protocol.ts';

/** The system's words for a failed file operation: "no space left on device". */
export function reasonOf(error: unknown): string {
  return getSystemErrorMap().get((error as NodeJS.ErrnoException).errno ?? 0)?.[1] ?? messageOf(error);
}

/** Reads a file, or standard input for `-`, and stops as soon as it passes the limit. */
export function readBytes(path: string, limit = MAX_FILE_BYTES): Buffer {
  const name = path === '-' ? 'standard input' : path;
  let file = 0;
  try {
    if (path !== '-') file = openSync(path, 'r');
    const tooLarge = new Error(`it is larger than ${limit / 2 ** 20} MiB`);
    const stats = fstatSync(file);
    if (stats.isDirectory()) throw new Error('it is a folder');
    if (stats.size > limit) throw tooLarge;
    // A pipe has no size, and the pages of a buffer cost nothing until they are written.
    const bytes = Buffer.allocUnsafeSlow((stats.size || limit) + 1);
    let length = 0;
    for (let count = 1; count > 0 && length < bytes.length; length += count) {
      count = readSync(file, bytes, length, bytes.length - length, null);
    }
    if (length > limit) throw tooLarge;
    return bytes.subarray(0, length);
  } catch (error) {
    throw new InputError(`Cannot read ${name}: ${reasonOf(error)}.`);
  } finally {
    if (file > 0) closeSync(file);
  }
}

export function readText(path: string, limit?: number): string {
  return new TextDecoder().decode(readBytes(path, limit));
}

/** Replaces a file only once all of its new content is on disk. */
export function writeWhole(path: string, content: string | Uint8Array): void {
  const draft = `${path}.${process.pid}.tmp`;
  try {
    writeFileSync(draft, content, { flush: true });
    renameSync(draft, path);
  } catch (error) {
    rmSync(draft, { force: true });
    throw new InputError(`Cannot write ${path}: ${reasonOf(error)}.`, { cause: error });
  }
}
