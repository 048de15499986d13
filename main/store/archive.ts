import { existsSync, mkdirSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { findEntry } from '../../shared/catalog.ts';
import { NewerFormat, type Replay } from '../../shared/core/replay.ts';
import type { Run } from '../../shared/core/run.ts';
import type { Work } from '../../shared/core/verify.ts';
import { readText, writeWhole } from '../files.ts';
import { Database } from './database.ts';
import { errorEvent, Health } from './health.ts';
import { merge } from './merge.ts';
import { ReplayFolder } from './replay-folder.ts';
import { fromRow, insertInto, toRow } from './schema.ts';
import type { StoreEvent } from './store-api.ts';

/** A snapshot of 64 MiB characters can take three bytes for each. */
const MAX_SNAPSHOT_BYTES = 192 * 2 ** 20;
const PAGE = 1000;

export interface Kept {
  id: string;
  tableKey: string;
  player: string;
  keptAt: string;
  run: Run;
}

/**
 * Everything on disk. A change is first owed, in memory, and then paid to each copy that will take it,
 * now or at a later retry. Reads see what is owed, so nothing above this class knows of a failing disk.
 */
export class Archive {
  readonly database: Database;
  readonly folder: ReplayFolder;
  readonly health: Health;
  /** Unfinished runs that the database does not have yet. `undefined` removes one. */
  readonly owedUnfinished = new Map<string, Kept | undefined>();
  /** Whether the two copies are known to have agreed since the folder has been watched. */
  agreed = false;
  /** Where the next start's rolling check of the files begins. */
  checkedTo: string | undefined;
  /** Called when the database is new or saving works again, so that one copy may be behind the other. */
  onReconnect: (() => void) | undefined;
  private readonly owedRows = new Map<string, Replay>();
  private readonly owedFiles = new Map<string, Replay>();
  private readonly owedSnapshots = new Map<string, string>();

  constructor(
    private readonly dataDir: string,
    private readonly emit: (event: StoreEvent) => void,
  ) {
    this.folder = new ReplayFolder(join(dataDir, 'replays'));
    this.health = new Health(emit, () => this.save());
    this.database = new Database(join(dataDir, 'arcade.sqlite'), {
      unsaved: () => this.owedRows.values(),
      lost: () => this.health.report(this.database.fault),
      created: (aside) => {
        this.agreed = false;
        this.announceLoss(aside);
        this.onReconnect?.();
      },
    });
    this.database.reopen();
    this.health.report(this.database.fault);
  }

  /** The runs that neither copy holds. */
  get onlyInMemory(): Replay[] {
    return [...this.owedRows.values()].filter(({ id }) => this.owedFiles.has(id));
  }

  /** How many writes of runs are waiting. */
  get backlog(): number {
    return this.owedRows.size + this.owedFiles.size;
  }

  /** Finds tombstones too. */
  find(id: string): Replay | undefined {
    return this.database.all('SELECT * FROM runs WHERE id = :id', { id }, fromRow)[0];
  }

  has(id: string): boolean {
    return this.database.all('SELECT 1 FROM runs WHERE id = :id', { id }).length > 0;
  }

  idsAfter(after: string, limit: number): string[] {
    const sql = 'SELECT id FROM runs WHERE id > :after ORDER BY id LIMIT :limit';
    return this.database.all(sql, { after, limit }, ({ id }: { id: string }) => id);
  }

  *listingIds(): Work<string[]> {
    const ids: string[] = [];
    for (;;) {
      const page = this.idsAfter(ids.at(-1) ?? '', PAGE);
      ids.push(...page);
      if (page.length < PAGE) return ids;
      yield;
    }
  }

  /** Writes runs to both copies. The file is asked first, because the database may be behind it. */
  put(replays: Replay[], bulk = false): void {
    const merged = replays.map((replay) => merge(replay, this.folder.read(replay.id)));
    this.repair(merged, merged, bulk);
  }

  /** Writes runs to one copy or the other, as they are. */
  repair(rows: Replay[], files: Replay[], bulk: boolean): void {
    for (const replay of rows) this.owedRows.set(replay.id, replay);
    for (const replay of files) this.owedFiles.set(replay.id, replay);
    this.save(bulk);
    if (rows.length > 0 && !bulk) this.emit({ type: 'changed' });
  }

  snapshot(tool: string): string | undefined {
    const path = this.snapshotPath(tool);
    try {
      return (
        this.owedSnapshots.get(path) ?? (existsSync(path) ? readText(path, MAX_SNAPSHOT_BYTES) : undefined)
      );
    } catch (error) {
      this.emit(errorEvent(error));
      return undefined;
    }
  }

  saveSnapshot(tool: string, snapshot: string): void {
    this.owedSnapshots.set(this.snapshotPath(tool), snapshot);
    this.save();
  }

  /** Pays what is owed. Files go first: a crash in between then shows in the folder's time of change. */
  save(bulk = false): void {
    const [wasAway, wasFailing] = [this.database.fault !== undefined, this.health.failing];
    const faults: unknown[] = [];
    const attempt = (write: () => void) => {
      try {
        write();
      } catch (error) {
        faults.push(error);
      }
    };
    if (!(this.database.fault instanceof NewerFormat)) {
      for (const replay of this.owedFiles.values()) attempt(() => this.writeFile(replay, bulk));
      for (const [path, text] of this.owedSnapshots) attempt(() => this.writeSnapshot(path, text));
    }
    attempt(() => this.writeDatabase());
    this.health.report(faults[0]);
    const isBack = (wasAway && !this.database.fault) || (wasFailing && !this.health.failing);
    if (!isBack) return;
    this.emit({ type: 'changed' });
    this.onReconnect?.();
  }

  retry(): void {
    if (this.health.failing) this.save();
  }

  close(): void {
    this.health.stop();
    this.database.close();
  }

  private announceLoss(aside: string | undefined): void {
    let hadRuns = false;
    for (const id of this.folder.ids()) if ((hadRuns = !this.owedRows.has(id))) break;
    if (!aside && !hadRuns) return;
    const what = aside ? `was damaged, and has been set aside as ${basename(aside)}` : 'was missing';
    const text = `The score database ${what}. Your scores are being restored from their replays.`;
    this.emit({ type: 'notice', text, lasting: false });
  }

  private writeFile(replay: Replay, bulk: boolean): void {
    this.folder.write(replay, bulk);
    this.owedFiles.delete(replay.id);
  }

  private writeSnapshot(path: string, text: string): void {
    mkdirSync(dirname(path), { recursive: true });
    writeWhole(path, text);
    this.owedSnapshots.delete(path);
  }

  private writeDatabase(): void {
    const { database, folder, checkedTo } = this;
    const forget = (id: string) => database.run('DELETE FROM unfinished WHERE id = :id', { id });
    const noteAgreement = (at: number) => database.run('UPDATE mending SET agreed_at = :at', { at });
    database.commit(() => {
      for (const [id, kept] of this.owedUnfinished) {
        if (!kept) forget(id);
        else {
          const sql = 'INSERT OR REPLACE INTO unfinished VALUES (:id, :tableKey, :player, :keptAt, :run)';
          database.run(sql, { ...kept, run: JSON.stringify(kept.run) });
        }
      }
      for (const replay of this.owedRows.values()) {
        database.run(insertInto('main.runs'), toRow(replay));
        forget(replay.id);
      }
      if (checkedTo !== undefined) database.run('UPDATE mending SET checked_to = :checkedTo', { checkedTo });
      if (this.owedFiles.size > 0) noteAgreement(-1);
      else if (this.agreed && folder.changedOnlyByUs) noteAgreement(folder.changedAt);
    });
    this.owedUnfinished.clear();
    this.owedRows.clear();
  }

  private snapshotPath(tool: string): string {
    return join(this.dataDir, 'snapshots', `${findEntry(tool).id.replace('/', '-')}.txt`);
  }
}
