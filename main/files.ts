import {
  closeSync,
  fstatSync,
  openSync,
  existsSync,
  readSync,
  realpathSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
  type Stats,
} from 'node:fs';
import { rename, writeFile } from 'node:fs/promises';
import { getSystemErrorMap } from 'node:util';
import { InputError, messageOf } from '../shared/core/errors.ts';
import { MAX_FILE_BYTES } from '../shared/protocol.ts';

/** The system's words for a failed file operation: "no space left on device". */
export function reasonOf(error: unknown): string {
  if (error instanceof InputError && error.cause) return reasonOf(error.cause);
  return getSystemErrorMap().get((error as NodeJS.ErrnoException).errno ?? 0)?.[1] ?? messageOf(error);
}

export function requireFile(stats: Stats): void {
  if (!stats.isFile()) throw new Error(stats.isDirectory() ? 'it is a folder' : 'it is not a file');
}

/** Another program may leave a shared pipe or terminal non-blocking, so that it says "try again" instead of waiting. */
export function whenReady(transfer: () => number): number {
  for (;;) {
    try {
      return transfer();
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code !== 'EAGAIN') throw error;
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 5);
    }
  }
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
      count = whenReady(() => readSync(file, bytes, length, bytes.length - length, null));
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

/** Renaming over a link or a device would replace it, so a link is followed, and a device or pipe is refused. */
function fileBehind(path: string): string {
  const stats = statSync(path, { throwIfNoEntry: false });
  if (stats) requireFile(stats);
  return stats ? realpathSync.native(path) : path;
}

const draftOf = (file: string) => `${file}.${process.pid}.tmp`;

function failedWrite(path: string, file: string, cause: unknown): InputError {
  if (existsSync(draftOf(file))) rmSync(draftOf(file), { force: true });
  return new InputError(`Cannot write ${path}: ${reasonOf(cause)}.`, { cause });
}

/** Replaces a file only once all of its new content is on disk. */
export function writeWhole(path: string, content: string | Uint8Array): void {
  let file = path;
  try {
    file = fileBehind(path);
    writeFileSync(draftOf(file), content, { flush: true });
    renameSync(draftOf(file), file);
  } catch (error) {
    throw failedWrite(path, file, error);
  }
}

/** Like `writeWhole`, without holding up the thread, and for content that comes in pieces. */
export async function writeWholeAsync(path: string, content: string | Iterable<string>): Promise<void> {
  let file = path;
  try {
    file = fileBehind(path);
    await writeFile(draftOf(file), content, { flush: true });
    await rename(draftOf(file), file);
  } catch (error) {
    throw failedWrite(path, file, error);
  }
}
