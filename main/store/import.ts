import { InputError, messageOf } from '../../shared/core/errors.ts';
import { formatNumber, plural } from '../../shared/core/format.ts';
import { parsingReplay, type Replay } from '../../shared/core/replay.ts';
import type { Work } from '../../shared/core/verify.ts';
import type { ImportReport } from '../../shared/protocol.ts';
import { admitting } from './admit.ts';
import type { Archive } from './archive.ts';
import { linesOf, readHeader } from './export-file.ts';
import { merge, supersedes } from './merge.ts';
import type { StoreEvent } from './store-api.ts';

const BATCH = 100;
const MAX_UNREADABLE_IN_A_ROW = 1000;
/** Exports that were joined end to end have a header each. */
const MAX_HEADERS = 1000;
const PROGRESS_MS = 100;

/** Verifies the runs of an export and merges them in, a batch at a time. */
export function* importing(
  archive: Archive,
  path: string,
  emit: (event: StoreEvent) => void,
): Work<ImportReport> {
  const total = readHeader(path);
  const report = { added: 0, updated: 0, known: 0, refused: 0 };
  const batch: Replay[] = [];
  let [done, headers, unreadable, reportedAt] = [0, 0, 0, -Infinity];

  /** Merging waits until now, because the player may change a run while the batch is being verified. */
  function writeBatch(): void {
    const changed = new Map<string, Replay>();
    for (const theirs of batch.splice(0)) {
      const mine = changed.get(theirs.id) ?? archive.find(theirs.id);
      const merged = mine ? merge(mine, theirs) : theirs;
      if (merged === mine) report.known++;
      else report[mine ? 'updated' : 'added']++;
      if (merged !== mine) changed.set(merged.id, merged);
    }
    if (changed.size > 0) archive.put([...changed.values()], true);
  }

  function* taking(line: string): Work<void> {
    let theirs;
    try {
      theirs = yield* parsingReplay(line);
      unreadable = 0;
    } catch {
      report.refused++;
      if (++unreadable < MAX_UNREADABLE_IN_A_ROW) return;
      throw new InputError(`The export is unreadable from run ${formatNumber(done - unreadable + 1)} on.`);
    }
    const mine = archive.find(theirs.id);
    if (mine && !supersedes(theirs, mine)) {
      report.known++;
      return;
    }
    const admitted = yield* admitting(theirs);
    if (!admitted) report.refused++;
    else if (batch.push(admitted) >= BATCH) writeBatch();
  }

  try {
    archive.retry();
    for (const line of linesOf(path)) {
      if (archive.health.failing) throw new InputError('Runs cannot be imported until they can be saved.');
      if (performance.now() - reportedAt >= PROGRESS_MS && done < total) {
        reportedAt = performance.now();
        emit({ type: 'importing', done, total });
      }
      if (line !== undefined && /^\{\s*"gridcade"/.test(line)) {
        if (++headers > MAX_HEADERS)
          throw new InputError(`The file joins over ${plural(MAX_HEADERS, 'export')}.`);
      } else if (line !== undefined) {
        done++;
        yield* taking(line);
      }
      yield;
    }
    writeBatch();
  } catch (error) {
    writeBatch();
    const taken = report.added + report.updated;
    if (taken === 0 || !(error instanceof InputError)) throw error;
    throw new InputError(`${messageOf(error)} ${plural(taken, 'run')} came in before that.`);
  } finally {
    if (report.added + report.updated > 0) emit({ type: 'changed' });
  }
  emit({ type: 'importing', done: total, total });
  // Runs that the header promised and a cut-off file lacks are refused too, not passed over in silence.
  return { ...report, refused: report.refused + Math.max(0, total - done) };
}
