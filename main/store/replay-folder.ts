import { mkdirSync, opendirSync, rmSync, statSync, writeFileSync, type Stats } from 'node:fs';
import { join } from 'node:path';
import { NewerFormat, parseReplay, writeReplay, type Replay } from '../../shared/core/replay.ts';
import { readText, writeWhole } from '../files.ts';
import { syncFolder } from './safe-files.ts';

const FILE_NAME = /^([0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12})\.gridcade(\.\d+\.tmp)?$/;
const STALE_DRAFT_MS = 60_000;

function statOf(path: string): Stats | undefined {
  try {
    return statSync(path, { throwIfNoEntry: false });
  } catch {
    return undefined;
  }
}

/** `replays/`: the second copy of every run, a file each. */
export class ReplayFolder {
  /** The folder's time of change after our last write, for as long as nobody else has changed it. */
  private expected: number | undefined;

  constructor(private readonly path: string) {}

  /** Moves whenever a file is added, replaced or removed. */
  get changedAt(): number {
    return statOf(this.path)?.mtimeMs ?? 0;
  }

  get changedOnlyByUs(): boolean {
    return this.expected === this.changedAt;
  }

  watchFromNow(): void {
    this.expected = this.changedAt;
  }

  fileChangedAt(id: string): number {
    return statOf(this.pathOf(id))?.ctimeMs ?? Infinity;
  }

  /** The id of each file. Drafts that a crash left behind are cleared on the way. */
  *ids(): Generator<string> {
    if (!statOf(this.path)?.isDirectory()) return;
    const folder = opendirSync(this.path, { bufferSize: 256 });
    try {
      for (let entry = folder.readSync(); entry; entry = folder.readSync()) {
        const [, id, draft] = FILE_NAME.exec(entry.name) ?? [];
        if (draft) this.clearDraft(join(this.path, entry.name));
        else if (id) yield id;
      }
    } finally {
      folder.closeSync();
    }
  }

  /** `undefined` if the file is missing or damaged. It has not been verified. */
  read(id: string): Replay | undefined {
    const found = this.inspect(id);
    return typeof found === 'string' ? undefined : found;
  }

  /** In `bulk` a new file is not forced to disk: the database's commit, which follows, is. */
  write(replay: Replay, bulk: boolean): void {
    const found = this.inspect(replay.id);
    if (found === 'newer') return;
    const undisturbed = this.changedOnlyByUs;
    mkdirSync(this.path, { recursive: true });
    const path = this.pathOf(replay.id);
    if (bulk && found === 'missing') writeFileSync(path, writeReplay(replay));
    else writeWhole(path, writeReplay(replay));
    if (!bulk) syncFolder(this.path);
    if (undisturbed) this.watchFromNow();
  }

  private inspect(id: string): Replay | 'missing' | 'damaged' | 'newer' {
    if (!statOf(this.pathOf(id))) return 'missing';
    try {
      const replay = parseReplay(readText(this.pathOf(id)));
      return replay.id === id ? replay : 'damaged';
    } catch (error) {
      return error instanceof NewerFormat ? 'newer' : 'damaged';
    }
  }

  private clearDraft(path: string): void {
    try {
      if (Date.now() - statSync(path).mtimeMs > STALE_DRAFT_MS) rmSync(path);
    } catch {
      // A draft that stays does no harm.
    }
  }

  private pathOf(id: string): string {
    return join(this.path, `${id}.gridcade`);
  }
}
