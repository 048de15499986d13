import { findMode } from '../../shared/catalog.ts';
import { InputError } from '../../shared/core/errors.ts';
import { buildReplay, runOf, type Replay } from '../../shared/core/replay.ts';
import type { Run } from '../../shared/core/run.ts';
import { tableKey, type TableRef } from '../../shared/core/table.ts';
import { verifying, type Verdict } from '../../shared/core/verify.ts';
import type { Placing, UnfinishedRun } from '../../shared/protocol.ts';
import { canonical, isStorable } from './admit.ts';
import type { Archive, Kept } from './archive.ts';
import { errorEvent } from './health.ts';
import { goesFurther } from './merge.ts';
import { inSlices } from './slices.ts';
import type { StoreEvent } from './store-api.ts';
import { leaderOf, rankOf } from './tables.ts';

/** A kept run without its recording, which is read only when it is needed. */
type Label = Omit<Kept, 'run'>;

export function judge(run: Run): Promise<Verdict> {
  return inSlices(verifying(findMode(run.mode), runOf(run)));
}

function keyOf(table: TableRef): string {
  return tableKey(findMode(table.mode), table);
}

function dailyDateOf({ tableKey: key }: Label): string | undefined {
  return /^(?!.* seed:).* daily:([\d-]+)$/.exec(key)?.[1];
}

/** Anyone may continue a run, except a daily: that is one player's only attempt. */
function isOpenTo(player: string, label: Label): boolean {
  return label.player === player || !dailyDateOf(label);
}

/** A daily that was given up is still the day's attempt, and a campaign remembers what was tried. */
function deservesRow({ run, over }: Verdict): boolean {
  if (!isStorable(run)) return false;
  if (over) return true;
  const mode = findMode(run.mode);
  const counts = mode.ranking(run.options) === 'score' || run.origin.startsWith('daily:');
  return run.inputs.length > 0 && (counts || mode.campaign !== undefined);
}

/** A run's way from its first save to its row. Calls must not overlap: the store queues them. */
export class Runs {
  private readonly openedAt = new Date().toISOString();
  private readonly summaries = new Map<string, Verdict>();

  constructor(
    private readonly archive: Archive,
    private readonly emit: (event: StoreEvent) => void,
  ) {}

  async finish(given: Run, player: string, playedAt = new Date().toISOString()): Promise<Placing> {
    const { archive } = this;
    const verdict = await judge(given);
    const { run, result } = verdict;
    const replay = deservesRow(verdict) ? this.record(buildReplay(run, result, player, playedAt)) : undefined;
    this.discard(run.id);
    return {
      result,
      rank: replay ? rankOf(archive.database, replay) : null,
      best: (isStorable(run) && leaderOf(archive.database, run)) || null,
      saved: replay !== undefined && !archive.onlyInMemory.some(({ id }) => id === run.id),
    };
  }

  async keep(given: Run, player: string): Promise<void> {
    const run = canonical(runOf(given));
    const { id } = run;
    if (!isStorable(run) || this.archive.has(id)) return;
    const key = keyOf(run);
    const earlier = this.labelsFor(player).filter((label) => label.tableKey === key);
    this.archive.owedUnfinished.set(id, { id, tableKey: key, player, keptAt: new Date().toISOString(), run });
    this.summaries.delete(id);
    this.archive.save();
    if (earlier.length === 0) this.emit({ type: 'changed' });
    for (const label of earlier) if (label.id !== id) await this.abandon(label.id);
  }

  async unfinished(table: TableRef, player: string): Promise<Run | undefined> {
    const key = keyOf(canonical(table));
    const [found] = await this.settle(this.labelsFor(player).filter((label) => label.tableKey === key));
    return found?.run;
  }

  async list(player: string): Promise<UnfinishedRun[]> {
    const found = await this.settle(this.labelsFor(player));
    return found.map(({ run, result }) => ({
      id: run.id,
      tableKey: keyOf(run),
      options: run.options,
      result,
    }));
  }

  async abandon(id: string): Promise<void> {
    const label = this.labels().find((each) => each.id === id);
    const summary = label && (await this.summarise(id));
    if (summary) await this.finish(summary.run, label.player, label.keptAt);
  }

  /** A daily that was left on an earlier day can no longer be continued, but it was an attempt. */
  async closeDailiesBefore(date: string): Promise<void> {
    for (const label of this.labels()) {
      const day = dailyDateOf(label);
      if (day && day < date && label.keptAt < this.openedAt) await this.abandon(label.id);
    }
  }

  /** The dates of the dailies that a player has begun and not ended. One may be in play as midnight passes. */
  begunDailies(player: string): string[] {
    return this.labelsFor(player).flatMap((label) => dailyDateOf(label) ?? []);
  }

  /** What quitting now would lose: runs that are only in memory, and the points of unfinished ones. */
  async atRisk(): Promise<Replay[]> {
    const replays = this.archive.onlyInMemory;
    for (const kept of this.archive.owedUnfinished.values()) {
      const verdict = kept && (await this.summarise(kept.id));
      if (!verdict || !deservesRow(verdict) || verdict.result.score <= 0) continue;
      replays.push(buildReplay(verdict.run, verdict.result, kept.player, kept.keptAt));
    }
    return replays;
  }

  discard(id: string): void {
    this.summaries.delete(id);
    if (!this.labels().some((label) => label.id === id)) return;
    this.archive.owedUnfinished.set(id, undefined);
    this.archive.save();
    this.emit({ type: 'changed' });
  }

  /** A run that was given up for lost while it was still being played has its row replaced. */
  private record(replay: Replay): Replay {
    const known = this.archive.find(replay.id);
    if (known && (known.deleted || !goesFurther(replay, known))) return known;
    this.archive.put([{ ...replay, revision: (known?.revision ?? 0) + 1 }]);
    return this.archive.find(replay.id) ?? replay;
  }

  /** Latest first. */
  private labels(): Label[] {
    const { database, owedUnfinished } = this.archive;
    const sql = 'SELECT id, table_key AS tableKey, player, kept_at AS keptAt FROM unfinished';
    const saved = database.all<Label>(sql).filter(({ id }) => !owedUnfinished.has(id));
    const owed = [...owedUnfinished.values()].filter((kept) => kept !== undefined);
    return [...saved, ...owed].sort((one, other) => (one.keptAt < other.keptAt ? 1 : -1));
  }

  private labelsFor(player: string): Label[] {
    return this.labels().filter((label) => isOpenTo(player, label));
  }

  /** Leaves one run for each table. There can be two if the database was away when the later began. */
  private async settle(labels: Label[]) {
    const found = [];
    for (const [latest, ...older] of Map.groupBy(labels, (label) => label.tableKey).values()) {
      for (const { id } of older) await this.abandon(id);
      const summary = await this.summarise(latest!.id);
      if (summary) found.push(summary);
    }
    return found;
  }

  /** Keeping does not replay a run, so this is where one that cannot be continued is found out. */
  private async summarise(id: string) {
    const { database, owedUnfinished } = this.archive;
    if (this.archive.has(id)) {
      this.discard(id);
      return undefined;
    }
    if (this.summaries.has(id)) return this.summaries.get(id);
    const decode = (row: { run: string }) => JSON.parse(row.run) as Run;
    const run =
      owedUnfinished.get(id)?.run ??
      database.all('SELECT run FROM unfinished WHERE id = :id', { id }, decode)[0];
    try {
      if (run) this.summaries.set(id, await judge(run));
    } catch (error) {
      // An `InputError` may only mean that a later version added the mode, and will want the run back.
      if (error instanceof InputError) return undefined;
      this.emit(errorEvent(error));
      this.discard(id);
    }
    return this.summaries.get(id);
  }
}
