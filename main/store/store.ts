import * as v from 'valibot';
import { InputError } from '../../shared/core/errors.ts';
import { buildReplay, runOf, writeReplay, type Replay } from '../../shared/core/replay.ts';
import { readingReplay } from '../../shared/read-replay.ts';
import { playerNameSchema } from '../../shared/settings.ts';
import { writeWholeAsync } from '../files.ts';
import { makeQueue } from '../queue.ts';
import { canonical } from './admit.ts';
import { Archive } from './archive.ts';
import { writeExport } from './export-file.ts';
import { importing } from './import.ts';
import { Mender } from './mender.ts';
import { goesFurther, tombstone } from './merge.ts';
import { campaignRuns, carriedOptions, dailyStatus, hasPlayed, listPlayers } from './players.ts';
import { judge, Runs } from './runs.ts';
import { inSlices } from './slices.ts';
import type { Store, StoreEvent, Watchable } from './store-api.ts';
import { leaderOf, ranksStars, readTable, resultIn } from './tables.ts';

/** A name that its own file would be refused for must never be stored. */
function checkedName(player: string): string {
  const name = v.safeParse(playerNameSchema, player);
  if (!name.success) throw new InputError(name.issues[0].message);
  return name.output;
}

function watchable(replay: Replay): Watchable {
  return { run: runOf(replay), result: replay.result, player: replay.player };
}

/** The store itself, on the calling thread. Main reaches it through `openStore`. */
export function createStore(dataDir: string, emit: (event: StoreEvent) => void): Store {
  const archive = new Archive(dataDir, emit);
  const { database } = archive;
  const mender = new Mender(archive, emit);
  const runs = new Runs(archive, emit);
  const closing = new AbortController();
  // Calls about the player's own runs take effect in the order sent. Tables and files do not wait for them.
  const inTurn = makeQueue();
  const oneTransfer = makeQueue();

  function stored(id: string): Replay {
    const replay = archive.find(id);
    if (!replay || replay.deleted) throw new InputError('That run is not in the tables.');
    return replay;
  }

  async function exportAll(path: string): Promise<number> {
    await mender.settled();
    archive.retry();
    const unreachable = new InputError('Runs cannot be exported while the score database cannot be read.');
    const ids = await inSlices(archive.listingIds());
    if (database.fault) throw unreachable;
    let count = 0;
    await writeExport(path, ids, (id) => {
      const replay = archive.find(id);
      if (!replay) throw unreachable;
      if (!replay.deleted) count++;
      return replay;
    });
    return count;
  }

  return {
    finish: (run, player) => inTurn(() => runs.finish(run, checkedName(player))),
    keep: (run, player) => inTurn(() => runs.keep(run, checkedName(player))),
    unfinished: (table, player) => inTurn(() => runs.unfinished(table, player)),
    listUnfinished: (player) => inTurn(() => runs.list(player)),
    abandon: (id) => inTurn(() => runs.abandon(id)),
    discard: (id) => inTurn(() => runs.discard(id)),

    table: async (table, player) => readTable(database, canonical(table), player),
    leaders: async (tables) =>
      tables.map((table) => leaderOf(database, canonical(table))).map((row) => row && resultIn(row)),
    hasPlayed: async (mode) => hasPlayed(database, mode),
    carry: (mode, options, player) => inTurn(() => carriedOptions(database, mode, options, player)),
    daily: (date, player) =>
      inTurn(async () => {
        await runs.closeDailiesBefore(date);
        return dailyStatus(database, date, player, runs.begunDailies(player));
      }),
    players: async () => listPlayers(database),

    get: (id) =>
      inTurn(() => {
        const replay = stored(id);
        mender.checkFile(replay);
        return watchable(replay);
      }),
    rename: (id, name) =>
      inTurn(() => {
        const [replay, player] = [stored(id), checkedName(name)];
        if (player !== replay.player) archive.put([{ ...replay, player, revision: replay.revision + 1 }]);
      }),
    remove: (id) =>
      inTurn(() => {
        const replay = archive.find(id);
        if (!replay || replay.deleted) return;
        archive.put((ranksStars(replay) ? campaignRuns(database, replay) : [replay]).map(tombstone));
      }),

    readReplay: async (text) => watchable(await inSlices(readingReplay(text), closing.signal)),
    async writeReplay(path, given, player) {
      const { run, result } = await judge(given);
      const known = archive.find(run.id);
      const isKnown = known && !goesFurther(known, run) && !goesFurther(run, known) && !known.deleted;
      const replay = isKnown
        ? known
        : buildReplay(run, result, checkedName(player), new Date().toISOString());
      await writeWholeAsync(path, writeReplay(replay));
    },
    exportAll: (path) => oneTransfer(() => exportAll(path)),
    importAll: (path) => oneTransfer(() => inSlices(importing(archive, path, emit), closing.signal)),

    snapshot: async (tool) => archive.snapshot(tool),
    saveSnapshot: async (tool, snapshot) => archive.saveSnapshot(tool, snapshot),

    flush: () =>
      inTurn(async () => {
        archive.retry();
        return (await runs.atRisk()).length;
      }),
    exportUnsaved: (path) =>
      inTurn(async () => {
        const unsaved = new Map((await runs.atRisk()).map((replay) => [replay.id, replay]));
        return writeExport(path, [...unsaved.keys()], (id) => unsaved.get(id)!);
      }),
    close: () =>
      inTurn(async () => {
        closing.abort(new InputError('Gridcade closed before this was done.'));
        await Promise.all([mender.stop(), oneTransfer(() => undefined)]);
        archive.retry();
        archive.close();
      }),
  };
}
