import type { Mode, Ranking, Result } from './mode.ts';
import type { RunSetup } from './run.ts';

/** Names the table that a run with this set-up ranks in. */
export type TableRef = Omit<RunSetup, 'id'>;

export const TABLE_LENGTH = 10;

export interface Row extends Result {
  /** The run that the row replays. In a `stars` table, the player's latest. */
  id: string;
  rank: number;
  player: string;
  /** ISO 8601, in UTC. */
  playedAt: string;
}

export interface Table {
  /** The top ten runs. In a `stars` table, the top ten players. */
  top: Row[];
  /** The top ten with one row a player. */
  bests: Row[];
  /** The current player's last 30 ranked results, oldest first. */
  history: Result[];
  /** In a `stars` table, the current player's best score on each stage. */
  stages: Record<string, number>;
}

/** The mode and every option that changes its difficulty. A campaign's stages share one table. */
export function boardKey(mode: Mode, { options }: Pick<TableRef, 'options'>): string {
  const ranked = Object.entries(mode.options).filter(
    ([name, spec]) => !spec.hidden && name !== mode.campaign?.stage,
  );
  return [mode.id, ...ranked.map(([name]) => `${name}=${options[name]}`)].join(' ');
}

/** Seeds that the player chose, and dailies, have tables of their own. */
export function tableKey(mode: Mode, table: TableRef): string {
  const board = boardKey(mode, table);
  if (table.origin === 'fresh') return board;
  return table.origin === 'chosen' ? `${board} seed:${table.seed}` : `${board} ${table.origin}`;
}

/** A table of times takes only solved runs. */
export function entersTable(ranking: Ranking, result: Result): boolean {
  return ranking === 'score' || result.won;
}
