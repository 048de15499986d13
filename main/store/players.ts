import { findMode } from '../../shared/catalog.ts';
import type { Options } from '../../shared/core/mode.ts';
import { resolveOptions } from '../../shared/core/options.ts';
import type { Replay } from '../../shared/core/replay.ts';
import { boardKey } from '../../shared/core/table.ts';
import type { DailyStatus } from '../../shared/protocol.ts';
import type { Database } from './database.ts';
import { fromRow, type RunRow } from './schema.ts';
import { resultIn } from './tables.ts';

const DAY_MS = 86_400_000;

/** Hops through the index from one name to the next, instead of reading every run. */
export function listPlayers(database: Database): string[] {
  const sql = 'SELECT player FROM runs WHERE player > :after AND NOT deleted ORDER BY player LIMIT 1';
  const players: string[] = [];
  for (;;) {
    const [next] = database.all<RunRow>(sql, { after: players.at(-1) ?? '' });
    if (!next) return players;
    players.push(next.player);
  }
}

export function hasPlayed(database: Database, mode: string): boolean {
  // A board is its mode's id, then perhaps a space and options. "!" sorts just after the space.
  const sql = "SELECT 1 FROM runs WHERE board >= :mode AND board < :mode || '!' AND NOT deleted LIMIT 1";
  return database.all(sql, { mode }).length > 0;
}

/** Abandoned and deleted runs count, as do the dates in `begun`: they were attempts all the same. */
export function dailyStatus(database: Database, date: string, player: string, begun: string[]): DailyStatus {
  const today = `daily:${date}`;
  const days = `SELECT DISTINCT origin FROM runs WHERE player = :player AND origin BETWEEN 'daily:' AND :today`;
  const attempted = new Set(database.all(days, { player, today }, (row: RunRow) => row.origin as string));
  for (const day of begun) attempted.add(`daily:${day}`);
  const daysAgo = (count: number) =>
    `daily:${new Date(Date.parse(date) - count * DAY_MS).toJSON().slice(0, 10)}`;
  const skipped = attempted.has(today) ? 0 : 1;
  let streak = 0;
  while (attempted.has(daysAgo(skipped + streak))) streak++;
  const latestFirst = `SELECT mode, score, ms, won, played_at FROM runs
    WHERE player = :player AND origin = :today ORDER BY played_at DESC`;
  const attempts = database.all(
    latestFirst,
    { player, today },
    (row: RunRow) => [row.mode, resultIn(row)] as const,
  );
  return { streak, attempts: Object.fromEntries(attempts) };
}

export function carriedOptions(database: Database, id: string, given: Options, player: string): Options {
  const mode = findMode(id);
  const options = resolveOptions(mode, given);
  if (!mode.campaign) return options;
  const sql = `SELECT * FROM runs WHERE board = :board AND player = :player AND stage = :stage AND NOT deleted
    ORDER BY played_at`;
  const board = boardKey(mode, { options });
  const earlier = database.all(sql, { board, player, stage: options[mode.campaign.stage]! }, fromRow);
  return mode.campaign.carry(
    options,
    earlier.map(({ inputs }) => inputs.map(([, input]) => input)),
  );
}

/** Every run behind a player's row in a `stars` table. */
export function campaignRuns(database: Database, row: Replay): Replay[] {
  const sql = `SELECT * FROM runs WHERE board = :board AND player = :player AND stage IS NOT NULL AND NOT deleted
    AND (origin = :origin AND :origin <> 'chosen' OR seed = :seed AND :origin = 'chosen')`;
  const { player, origin, seed } = row;
  return database.all(sql, { board: boardKey(findMode(row.mode), row), player, origin, seed }, fromRow);
}
