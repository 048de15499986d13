import { isDeepStrictEqual } from 'node:util';
import { plural } from '../../shared/core/format.ts';
import type { Replay } from '../../shared/core/replay.ts';
import type { Work } from '../../shared/core/verify.ts';
import { admitting } from './admit.ts';
import type { Archive } from './archive.ts';
import { errorEvent } from './health.ts';
import { merge } from './merge.ts';
import { makeQueue } from '../queue.ts';
import { inSlices } from './slices.ts';
import type { StoreEvent } from './store-api.ts';

/** How many files each start reads in full. A store with fewer runs is checked whole every time. */
const PATROL = 500;
const BATCH = 200;
/** With this many writes waiting for the disk, a pass stops. Another follows when saving works again. */
const MAX_BACKLOG = 1000;
/** A routine check waits until the arcade is on screen. */
const ROUTINE_DELAY_MS = 1500;
const REFRESH_MS = 1000;

/** Mends the database and `replays/` from each other, in the background. */
export class Mender {
  private readonly inTurn = makeQueue();
  private readonly stopping = new AbortController();
  private timer: NodeJS.Timeout | undefined;
  private pass: Promise<void> = Promise.resolve();
  private rows: { was: Replay | undefined; best: Replay }[] = [];
  private files: string[] = [];
  private tally = { restored: 0, unreadable: 0 };
  private refreshedAt = 0;
  private passesAsked = 0;

  constructor(
    private readonly archive: Archive,
    private readonly emit: (event: StoreEvent) => void,
  ) {
    archive.onReconnect = () => this.start();
    archive.folder.watchFromNow();
    archive.agreed = !archive.database.fault && this.progress().agreedAt === archive.folder.changedAt;
    if (archive.agreed) this.timer = setTimeout(() => this.start(), ROUTINE_DELAY_MS);
    else this.start();
  }

  /** Resolves once a check that is due or under way has ended. */
  settled(): Promise<void> {
    if (this.timer) this.start();
    return this.pass;
  }

  /** Writes one run's file again if it is not what the database holds. */
  checkFile(replay: Replay): void {
    if (!isDeepStrictEqual(this.archive.folder.read(replay.id), replay))
      this.queue(this.mendingOne(replay.id));
  }

  stop(): Promise<void> {
    clearTimeout(this.timer);
    this.stopping.abort();
    return this.pass;
  }

  private start(): void {
    clearTimeout(this.timer);
    this.timer = undefined;
    this.queue(this.mendingAll(++this.passesAsked));
  }

  private queue(work: Work<void>): void {
    const { signal } = this.stopping;
    this.pass = this.inTurn(() => inSlices(work, signal)).catch((error: unknown) => {
      if (!signal.aborted) this.emit(errorEvent(error));
    });
  }

  private progress(): { agreedAt: number; checkedTo: string } {
    const sql = 'SELECT agreed_at AS agreedAt, checked_to AS checkedTo FROM mending';
    return (
      this.archive.database.all<ReturnType<Mender['progress']>>(sql)[0] ?? { agreedAt: -1, checkedTo: '' }
    );
  }

  private *mendingOne(id: string): Work<void> {
    yield* this.reconciling(id);
    this.writeBatch();
    this.emit({ type: 'changed' });
  }

  private *mendingAll(pass: number): Work<void> {
    const { archive } = this;
    const { database, folder } = archive;
    const mustStop = () => pass !== this.passesAsked || !!database.fault || archive.backlog > MAX_BACKLOG;
    if (mustStop()) return;
    this.tally = { restored: 0, unreadable: 0 };
    const { agreedAt, checkedTo } = this.progress();
    const due = archive.idsAfter(checkedTo, PATROL);
    const wrapsAround = due.length < PATROL;
    const compareLists = wrapsAround || !archive.agreed || !folder.changedOnlyByUs;
    if (compareLists) archive.agreed = false;
    folder.watchFromNow();
    for (const suspects of compareLists ? [this.suspects(agreedAt), due] : [due]) {
      for (const id of suspects) {
        if (id) yield* this.reconciling(id);
        yield;
        if (mustStop()) return;
      }
    }
    archive.agreed = true;
    archive.checkedTo = wrapsAround ? '' : due.at(-1);
    this.writeBatch();
    if (this.tally.restored > 0) this.emit({ type: 'changed' });
    if (this.tally.unreadable > 0) {
      const detail = `${plural(this.tally.unreadable, 'run')} could be neither verified nor mended.`;
      this.emit({ type: 'error', detail });
    }
  }

  /** Each run that only one copy has, or whose file has changed since the two agreed, with pauses between. */
  private *suspects(agreedAt: number): Generator<string | void> {
    const { folder } = this.archive;
    const unlisted = new Set(yield* this.archive.listingIds());
    for (const id of folder.ids()) {
      yield !unlisted.delete(id) || folder.fileChangedAt(id) >= agreedAt ? id : undefined;
    }
    yield* unlisted;
  }

  private *reconciling(id: string): Work<void> {
    const [row, file] = [this.archive.find(id), this.archive.folder.read(id)];
    if (row && isDeepStrictEqual(row, file)) return;
    // Damage can leave valid JSON, so only playing them shows which copy to believe.
    const [soundRow, soundFile] = [row && (yield* admitting(row)), file && (yield* admitting(file))];
    const best = soundRow ? merge(soundRow, soundFile) : soundFile;
    if (!best) this.tally.unreadable++;
    else if (best !== soundRow) this.rows.push({ was: row, best });
    if (best ? best !== soundFile : row && !file) this.files.push(id);
    if (this.rows.length + this.files.length >= BATCH) this.writeBatch();
  }

  /** A player may have renamed or deleted a run since it was looked at, so the database is asked again. */
  private writeBatch(): void {
    const { archive } = this;
    const unchanged = this.rows
      .splice(0)
      .filter(({ was, best }) => isDeepStrictEqual(was, archive.find(best.id)));
    const rows = unchanged.map(({ best }) => best);
    const files = this.files
      .splice(0)
      .flatMap((id) => rows.find((row) => row.id === id) ?? archive.find(id) ?? []);
    if (archive.database.fault) return;
    archive.repair(rows, files, true);
    this.tally.restored += rows.length;
    if (rows.length === 0 || performance.now() - this.refreshedAt < REFRESH_MS) return;
    this.refreshedAt = performance.now();
    this.emit({ type: 'changed' });
  }
}
