import type { SQLInputValue } from 'node:sqlite';
import { findMode } from '../../shared/catalog.ts';
import type { Options } from '../../shared/core/mode.ts';
import { FORMAT, type Replay } from '../../shared/core/replay.ts';
import type { Origin, Run } from '../../shared/core/run.ts';
import { boardKey, entersTable } from '../../shared/core/table.ts';

/** Every question that the store asks of `runs` is answered from an index, however many runs there are. */
export const SCHEMA = `
  CREATE TABLE runs (
    id TEXT NOT NULL PRIMARY KEY,
    revision INTEGER NOT NULL,
    deleted INTEGER NOT NULL,
    board TEXT NOT NULL, -- the mode and the options that change its difficulty
    stage TEXT,          -- in a campaign
    merit INTEGER,       -- lower is better; NULL if the run enters no table
    origin TEXT NOT NULL,
    seed TEXT NOT NULL,
    player TEXT NOT NULL,
    score INTEGER NOT NULL,
    ms INTEGER NOT NULL,
    won INTEGER NOT NULL,
    played_at TEXT NOT NULL,
    mode TEXT NOT NULL,
    options TEXT NOT NULL,
    ended_at INTEGER NOT NULL,
    inputs TEXT NOT NULL
  );
  CREATE INDEX by_rank ON runs (board, origin, merit, ms, played_at) WHERE merit IS NOT NULL;
  CREATE INDEX by_best ON runs (board, origin, player, merit, ms, played_at) WHERE merit IS NOT NULL;
  CREATE INDEX by_date ON runs (board, origin, player, played_at, merit);
  CREATE INDEX by_seed ON runs (board, seed, merit, ms, played_at) WHERE merit IS NOT NULL;
  CREATE INDEX by_seed_best ON runs (board, seed, player, merit, ms, played_at) WHERE merit IS NOT NULL;
  CREATE INDEX by_seed_date ON runs (board, seed, player, played_at) WHERE merit IS NOT NULL;
  CREATE INDEX by_stage ON runs (board, player, stage, origin, merit, ms) WHERE stage IS NOT NULL;
  CREATE INDEX by_player ON runs (player, origin, deleted);
  CREATE TABLE unfinished (
    id TEXT NOT NULL PRIMARY KEY,
    table_key TEXT NOT NULL,
    player TEXT NOT NULL,
    kept_at TEXT NOT NULL,
    run TEXT NOT NULL
  );
  CREATE TABLE mending (
    agreed_at REAL NOT NULL, -- when replays/ had last changed, the last time that it agreed with runs
    checked_to TEXT NOT NULL -- the id at which the rolling check of file contents goes on
  );
  INSERT INTO mending VALUES (0, '');
  PRAGMA user_version = ${FORMAT};
`;

const COLUMNS = `id, revision, deleted, board, stage, merit, origin, seed, player, score, ms, won, played_at,
  mode, options, ended_at, inputs`;

/** Fails unless a database has our tables. */
export const PROBE = `SELECT ${COLUMNS} FROM runs LIMIT 0; SELECT run FROM unfinished LIMIT 0;
  SELECT agreed_at FROM mending LIMIT 0`;

export function insertInto(table: string): string {
  return `INSERT OR REPLACE INTO ${table} (${COLUMNS}) VALUES (${COLUMNS.replace(/\w+/g, ':$&')})`;
}

export interface RunRow {
  id: string;
  revision: number;
  deleted: number;
  origin: Origin;
  seed: string;
  player: string;
  score: number;
  ms: number;
  won: number;
  played_at: string;
  mode: string;
  options: string;
  ended_at: number;
  inputs: string;
}

export function meritOf({ mode, options, result, deleted }: Replay): number | null {
  const ranking = findMode(mode).ranking(options);
  if (deleted || !ranking || !entersTable(ranking, result)) return null;
  return ranking === 'time' ? 0 : -result.score;
}

export function toRow(replay: Replay): Record<string, SQLInputValue> {
  const { id, revision, origin, seed, player, result, options } = replay;
  const mode = findMode(replay.mode);
  return {
    id,
    revision,
    deleted: Number(replay.deleted ?? false),
    board: boardKey(mode, replay),
    stage: (mode.campaign && options[mode.campaign.stage]) ?? null,
    merit: meritOf(replay),
    origin,
    seed,
    player,
    score: result.score,
    ms: result.ms,
    won: Number(result.won),
    played_at: replay.playedAt,
    mode: mode.id,
    options: JSON.stringify(options),
    ended_at: replay.end,
    inputs: JSON.stringify(replay.inputs),
  };
}

export function fromRow(row: RunRow): Replay {
  const { id, revision, mode, seed, origin, score, ms, player } = row;
  return {
    format: FORMAT,
    id,
    revision,
    mode,
    options: JSON.parse(row.options) as Options,
    seed,
    origin,
    result: { score, ms, won: row.won === 1 },
    player,
    playedAt: row.played_at,
    end: row.ended_at,
    inputs: JSON.parse(row.inputs) as Run['inputs'],
    ...(row.deleted === 1 && { deleted: true }),
  };
}
