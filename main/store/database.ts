import { existsSync } from 'node:fs';
import type { DatabaseSync, SQLInputValue, StatementSync } from 'node:sqlite';
import type { Replay } from '../../shared/core/replay.ts';
import {
  createDatabase,
  emptyDatabase,
  isDamage,
  isDatabaseFault,
  openDatabase,
  setAside,
} from './database-file.ts';
import { insertInto, toRow } from './schema.ts';

/** How long to wait for another program's lock. After one failure we no longer wait at all. */
const PATIENCE_MS = 200;

/** A temporary view hides the table of the same name, so every query sees unsaved runs unchanged. */
const OVERLAY = `
  CREATE TEMP TABLE unsaved AS SELECT * FROM main.runs LIMIT 0;
  CREATE TEMP VIEW runs AS
    SELECT * FROM main.runs WHERE id NOT IN (SELECT id FROM unsaved) UNION ALL SELECT * FROM unsaved;
`;

export type Parameters = Record<string, SQLInputValue>;

export interface DatabaseWatcher {
  /** The runs that the file does not hold yet. */
  unsaved(): Iterable<Replay>;
  /** The file is a new one. If the old one was damaged, `aside` is where it went. */
  created(aside: string | undefined): void;
  /** A read failed, and the file cannot be opened again for now. */
  lost(): void;
}

/** The score database. Reading never fails: while the file is out of reach, an empty one stands in. */
export class Database {
  /** Why the file is out of reach, if it is. */
  fault: unknown;
  private connection: DatabaseSync | undefined;
  private readonly statements = new Map<string, StatementSync>();
  private troubled = false;
  private aside: string | undefined;

  constructor(
    private readonly path: string,
    private readonly watcher: DatabaseWatcher,
  ) {}

  /** `decode` runs under the same guard as the query, because unreadable JSON in a row is damage too. */
  all<Row, Value = Row>(sql: string, parameters: Parameters = {}, decode?: (row: Row) => Value): Value[] {
    for (let attempt = 1; ; attempt++) {
      try {
        const rows = this.prepare(sql).all(parameters);
        return decode ? (rows as Row[]).map(decode) : (rows as Value[]);
      } catch (error) {
        if (!isDatabaseFault(error) || attempt === 3) throw error;
        if (attempt === 1) this.reopen(error);
        else this.standIn(error);
        if (this.fault) this.watcher.lost();
      }
    }
  }

  /** Only inside `commit`. */
  run(sql: string, parameters: Parameters): void {
    this.prepare(sql).run(parameters);
  }

  /** Makes all of the changes or none, and throws if it is none. They must include every unsaved run. */
  commit(change: () => void): void {
    if (this.fault || !this.connection) this.reopen();
    for (let attempt = 1; ; attempt++) {
      try {
        if (this.fault) throw this.fault;
        this.connection!.exec('BEGIN IMMEDIATE');
        change();
        this.connection!.exec('COMMIT');
        break;
      } catch (error) {
        // Closing rolls back. The second attempt is for a file that was replaced while we had it open.
        if (!this.fault) this.reopen(error);
        if (attempt === 2) throw error;
      }
    }
    if (!this.troubled) return;
    this.troubled = false;
    this.connection!.exec(`DROP VIEW IF EXISTS temp.runs; PRAGMA busy_timeout = ${PATIENCE_MS}`);
  }

  /** Opens the file afresh, first setting it aside if `cause` or its content shows it to be damaged. */
  reopen(cause?: unknown): void {
    this.close();
    this.troubled ||= cause !== undefined;
    try {
      if (isDamage(cause) && existsSync(this.path)) this.aside = setAside(this.path);
      const isNew = !existsSync(this.path);
      if (isNew) createDatabase(this.path);
      this.connection = openDatabase(this.path, this.troubled ? 0 : PATIENCE_MS);
      this.fault = undefined;
      if (isNew) this.watcher.created(this.aside);
      this.aside = undefined;
      this.showUnsaved();
    } catch (error) {
      if (isDamage(error) && !isDamage(cause)) this.reopen(error);
      else this.standIn(error);
    }
  }

  close(): void {
    this.statements.clear();
    this.connection?.close();
    this.connection = undefined;
  }

  private standIn(fault: unknown): void {
    this.close();
    this.fault = fault;
    this.connection = emptyDatabase();
    this.showUnsaved();
  }

  private showUnsaved(): void {
    const unsaved = [...this.watcher.unsaved()];
    if (unsaved.length === 0) return;
    this.troubled = true;
    this.connection!.exec(OVERLAY);
    for (const replay of unsaved) this.run(insertInto('unsaved'), toRow(replay));
  }

  private prepare(sql: string): StatementSync {
    let statement = this.statements.get(sql);
    if (!statement) {
      statement = this.connection!.prepare(sql);
      statement.setAllowUnknownNamedParameters(true);
      this.statements.set(sql, statement);
    }
    return statement;
  }
}
