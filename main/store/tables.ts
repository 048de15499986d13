import { findMode } from '../../shared/catalog.ts';
import type { Result } from '../../shared/core/mode.ts';
import type { Replay } from '../../shared/core/replay.ts';
import { boardKey, TABLE_LENGTH, type Row, type Table, type TableRef } from '../../shared/core/table.ts';
import type { Database, Parameters } from './database.ts';
import { meritOf } from './schema.ts';

const HISTORY_LENGTH = 30;
const ENTRY = 'id, player, score, ms, won, played_at AS playedAt, merit';
const BEST_FIRST = 'ORDER BY merit, ms, played_at';

type Entry = Omit<Row, 'rank' | 'won'> & { won: number; merit: number };

/** How one kind of table orders its runs. */
interface Standings {
  top(limit: number): Entry[];
  /** One entry for each player. */
  bests(): Entry[];
  rankOf(replay: Replay): number | null;
}

/** The ranked runs of one table. */
class Scope {
  constructor(
    private readonly database: Database,
    private readonly where: string,
    private readonly parameters: Parameters,
  ) {}

  select<Found = Entry>(columns: string, rest: string, more: Parameters = {}): Found[] {
    const sql = `SELECT ${columns} FROM runs WHERE merit IS NOT NULL AND ${this.where} ${rest}`;
    return this.database.all<Found>(sql, { ...this.parameters, ...more });
  }

  /** Hops through an index from one player to the next, instead of reading every run. */
  firstOfEachPlayer(order: string): Entry[] {
    const hop = `AND player > :after ORDER BY player, ${order} LIMIT 1`;
    const found: Entry[] = [];
    for (;;) {
      const [next] = this.select(ENTRY, hop, { after: found.at(-1)?.player ?? '' });
      if (!next) return found;
      found.push(next);
    }
  }
}

const FIRST_ATTEMPT = `NOT EXISTS (SELECT 1 FROM runs AS earlier WHERE earlier.board = :board
  AND earlier.origin = :origin AND earlier.player = runs.player AND earlier.played_at < runs.played_at)`;

function scopeOf(database: Database, table: TableRef): Scope {
  const { origin, seed } = table;
  const conditions = ['board = :board', origin === 'chosen' ? 'seed = :seed' : 'origin = :origin'];
  // A rename or an import can leave a player with two runs of one daily.
  if (origin.startsWith('daily:')) conditions.push(FIRST_ATTEMPT);
  const board = boardKey(findMode(table.mode), table);
  return new Scope(database, conditions.join(' AND '), { board, origin, seed });
}

function better(one: Entry, other: Entry): number {
  return one.merit - other.merit || one.ms - other.ms || (one.playedAt < other.playedAt ? -1 : 1);
}

function ofRuns(scope: Scope): Standings {
  return {
    top: (limit) => scope.select(ENTRY, `${BEST_FIRST} LIMIT :limit`, { limit }),
    bests() {
      // With many players the first few rows hold ten of them. With few, we hop from one to the next.
      const leading = this.top(3 * TABLE_LENGTH);
      const bests = [...Map.groupBy(leading, ({ player }) => player).values()].map(([best]) => best!);
      if (bests.length >= TABLE_LENGTH || leading.length < 3 * TABLE_LENGTH) return bests;
      return scope.firstOfEachPlayer('merit, ms, played_at').sort(better);
    },
    rankOf(replay) {
      const { id, result, playedAt } = replay;
      if (scope.select('1', 'AND id = :id', { id }).length === 0) return null;
      const ahead = 'AND (merit, ms, played_at) < (:merit, :ms, :playedAt)';
      const place = { merit: meritOf(replay), ms: result.ms, playedAt };
      return scope.select<{ count: number }>('count(*) AS count', ahead, place)[0]!.count + 1;
    },
  };
}

/** A player's best on each stage, found without reading the other attempts. */
function stageBests(scope: Scope, table: TableRef, player: string) {
  const { campaign, options } = findMode(table.mode);
  const stages = campaign ? options[campaign.stage]!.choices : [];
  const best = 'AND player = :player AND stage = :stage ORDER BY merit, ms LIMIT 1';
  type StageBest = { stage: string; merit: number; ms: number };
  return stages.flatMap(({ value: stage }) =>
    scope.select<StageBest>('stage, merit, ms', best, { player, stage }),
  );
}

function ofStars(scope: Scope, table: TableRef): Standings {
  const players = scope.firstOfEachPlayer('played_at').map(({ player }) => {
    const stages = stageBests(scope, table, player);
    const [latest] = scope.select(ENTRY, 'AND player = :player ORDER BY played_at DESC LIMIT 1', { player });
    const score = stages.reduce((sum, { merit }) => sum - merit, 0);
    return { ...latest!, score, merit: -score, ms: stages.reduce((sum, { ms }) => sum + ms, 0) };
  });
  players.sort(better);
  return {
    top: (limit) => players.slice(0, limit),
    bests: () => players,
    rankOf: (replay) =>
      meritOf(replay) === null ? null : players.findIndex(({ player }) => player === replay.player) + 1,
  };
}

export function ranksStars({ mode, options }: TableRef): boolean {
  return findMode(mode).ranking(options) === 'stars';
}

function standingsOf(database: Database, table: TableRef): Standings {
  return (ranksStars(table) ? ofStars : ofRuns)(scopeOf(database, table), table);
}

export function resultIn({ score, ms, won }: { score: number; ms: number; won: number | boolean }): Result {
  return { score, ms, won: Boolean(won) };
}

function toRows(entries: Entry[]): Row[] {
  return entries.slice(0, TABLE_LENGTH).map((entry, index) => {
    const { id, player, playedAt } = entry;
    return { id, rank: index + 1, player, playedAt, ...resultIn(entry) };
  });
}

export function readTable(database: Database, table: TableRef, player: string): Table {
  const [scope, standings] = [scopeOf(database, table), standingsOf(database, table)];
  const latest = `AND player = :player ORDER BY played_at DESC LIMIT ${HISTORY_LENGTH}`;
  const stages = stageBests(scope, table, player);
  return {
    top: toRows(standings.top(TABLE_LENGTH)),
    bests: toRows(standings.bests()),
    history: scope.select('score, ms, won, played_at', latest, { player }).map(resultIn).reverse(),
    stages: Object.fromEntries(stages.map(({ stage, merit }) => [stage, Math.abs(merit)])),
  };
}

export function leaderOf(database: Database, table: TableRef): Row | undefined {
  return toRows(standingsOf(database, table).top(1))[0];
}

/** A stored run's place in its own table, however low. */
export function rankOf(database: Database, replay: Replay): number | null {
  return standingsOf(database, replay).rankOf(replay);
}
