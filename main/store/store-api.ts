import type { Options, Result } from '../../shared/core/mode.ts';
import type { Run } from '../../shared/core/run.ts';
import type { Table, TableRef } from '../../shared/core/table.ts';
import type { DailyStatus, ImportReport, Placing, UnfinishedRun } from '../../shared/protocol.ts';

/** A run to watch or race, with who played it. */
export interface Watchable {
  run: Run;
  result: Result;
  player: string;
}

/** What the store's thread does for main. Bad input throws `InputError`; a failing disk never throws. */
export interface StoreApi {
  /** Replays a run, commits it if its mode ranks, and drops its unfinished copy. Safe to repeat. */
  finish(run: Run, player: string): Placing;
  /** Keeps an unfinished run, one for each table. One that is already finished is ignored. */
  keep(run: Run, player: string): void;
  /** These two leave out other players' dailies. */
  unfinished(table: TableRef, player: string): Run | undefined;
  listUnfinished(player: string): UnfinishedRun[];
  /** Ends an unfinished run. Points so far are stored; an unsolved race is not, unless it is a daily. */
  abandon(id: string): void;
  /** Forgets an unfinished run without storing anything. */
  discard(id: string): void;

  table(table: TableRef, player: string): Table;
  /** The first row of each table. */
  leaders(tables: TableRef[]): (Result | undefined)[];
  /** Whether any run of this mode is stored. */
  hasPlayed(mode: string): boolean;
  /** The options of the player's next attempt at a campaign's stage. */
  carry(mode: string, options: Options, player: string): Options;
  daily(date: string, player: string): DailyStatus;
  players(): string[];

  get(id: string): Watchable;
  rename(id: string, player: string): void;
  /** Deletes a row: one run, or in a `stars` table all of that player's. */
  remove(id: string): void;

  /** Reads and verifies the text of a `.gridcade` file without storing it. */
  readReplay(text: string): Watchable;
  /** Writes any run, stored or not, as a `.gridcade` file. */
  writeReplay(path: string, run: Run, player: string): void;
  exportAll(path: string): number;
  /** Verifies and merges an export in slices, so that other calls are answered meanwhile. */
  importAll(path: string): Promise<ImportReport>;

  snapshot(tool: string): string | undefined;
  saveSnapshot(tool: string, snapshot: string): void;

  /** Tries once more to save, and returns how many runs are only in memory, unfinished ones with points too. */
  flush(): number;
  /** Writes the runs that are only in memory as an export. */
  exportUnsaved(path: string): void;
  close(): void;
}

export type StoreEvent =
  | { type: 'changed' }
  | { type: 'notice'; text: string; lasting: boolean }
  /** The fault that a lasting notice told of is over. */
  | { type: 'recovered' }
  | { type: 'importing'; done: number; total: number }
  | { type: 'error'; detail: string };

export type Store = {
  [Name in keyof StoreApi]: (
    ...args: Parameters<StoreApi[Name]>
  ) => Promise<Awaited<ReturnType<StoreApi[Name]>>>;
};
