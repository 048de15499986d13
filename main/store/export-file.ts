import { closeSync, openSync, readSync, statSync } from 'node:fs';
import * as v from 'valibot';
import { InputError } from '../../shared/core/errors.ts';
import { FORMAT, refuseNewer, writeReplay, type Replay } from '../../shared/core/replay.ts';
import { MAX_FILE_BYTES } from '../../shared/protocol.ts';
import { reasonOf, requireFile, writeWholeAsync } from '../files.ts';

const MAX_EXPORT_GIB = 4;
const MAX_HEADER = 1000;
const CHUNK = 2 ** 16;

const headerSchema = v.object({
  gridcade: v.literal('export'),
  format: v.pipe(v.number(), v.integer(), v.minValue(1)),
  runs: v.pipe(v.number(), v.integer(), v.minValue(0), v.maxValue(10_000_000)),
});

/** A header, then one replay a line. `find` is asked as the file is written, so memory stays flat. */
export function writeExport(path: string, ids: string[], find: (id: string) => Replay): Promise<void> {
  function* chunks() {
    let chunk = `${JSON.stringify({ gridcade: 'export', format: FORMAT, runs: ids.length })}\n`;
    for (const id of ids) {
      chunk += writeReplay(find(id));
      if (chunk.length < CHUNK) continue;
      yield chunk;
      chunk = '';
    }
    yield chunk;
  }
  return writeWholeAsync(path, chunks());
}

function* chunksOf(path: string): Generator<string> {
  let file: number | undefined;
  try {
    const stats = statSync(path);
    requireFile(stats);
    if (stats.size > MAX_EXPORT_GIB * 2 ** 30) throw new Error(`it is larger than ${MAX_EXPORT_GIB} GiB`);
    file = openSync(path, 'r');
    const [bytes, decoder] = [Buffer.alloc(CHUNK), new TextDecoder()];
    for (let count; (count = readSync(file, bytes)) > 0;) {
      yield decoder.decode(bytes.subarray(0, count), { stream: true });
    }
  } catch (error) {
    throw new InputError(`Cannot read ${path}: ${reasonOf(error)}.`);
  } finally {
    if (file !== undefined) closeSync(file);
  }
}

function notAnExport(start: string): InputError {
  if (/^\{\s*"format"/.test(start))
    return new InputError('This is a single replay, not an export. Use Open.');
  return new InputError('This is not a Gridcade export: line 1 is not its header.');
}

/** The number of runs that the export's first line promises. */
export function readHeader(path: string): number {
  const [chunk = ''] = chunksOf(path);
  if (chunk === '') throw new InputError('The file is empty.');
  const start = chunk.trimStart().slice(0, MAX_HEADER);
  let header;
  try {
    header = v.parse(headerSchema, JSON.parse(start.split('\n')[0]!));
  } catch {
    throw notAnExport(start);
  }
  refuseNewer(header.format);
  return header.runs;
}

/** By its third chunk a run has shown where its inputs begin. */
function mayBeRun(parts: string[]): boolean {
  return parts[0]!.startsWith('{') && (parts.length !== 3 || parts.join('').includes('"inputs"'));
}

/**
 * Each line that is not blank, and `undefined` after each chunk as a chance to pause. A line that cannot
 * be a run comes out empty, instead of being gathered in memory.
 */
export function* linesOf(path: string): Generator<string | undefined> {
  let parts: string[] | undefined = [];
  let length = 0;
  for (const chunk of chunksOf(path)) {
    for (const [index, part] of (length > 0 ? chunk : chunk.trimStart()).split(/\n\s*/).entries()) {
      if (index > 0) {
        yield parts?.join('') ?? '';
        [parts, length] = [[], 0];
      }
      if (!part) continue;
      length += part.length;
      parts?.push(part);
      if (parts && (length > MAX_FILE_BYTES || !mayBeRun(parts))) parts = undefined;
    }
    yield undefined;
  }
  if (length > 0) yield parts?.join('') ?? '';
}
