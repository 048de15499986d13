import { existsSync, mkdirSync, renameSync, rmSync, statSync } from 'node:fs';
import { dirname } from 'node:path';
import { DatabaseSync } from 'node:sqlite';
import { FORMAT, NewerFormat } from '../../shared/core/replay.ts';
import { asideName } from './safe-files.ts';
import { PROBE, SCHEMA } from './schema.ts';

const SQLITE = { error: 1, busy: 5, locked: 6, readOnly: 8, corrupt: 11, notADatabase: 26 };
const SMALLEST_PAGE = 512;

class Damaged extends Error {}

function codeOf(error: unknown): number {
  return ((error as { errcode?: number } | undefined)?.errcode ?? 0) & 0xff;
}

/** Only the file's content counts as damage. A lock or a failing disk says nothing about it. */
export function isDamage(error: unknown): boolean {
  if (error instanceof Damaged || error instanceof SyntaxError) return true;
  return [SQLITE.corrupt, SQLITE.notADatabase].includes(codeOf(error));
}

/** Plain words for the faults that SQLite words for programmers. */
export function plainReason(error: unknown): string | undefined {
  const code = codeOf(error);
  if (code === SQLITE.readOnly) return 'it is read-only';
  return code === SQLITE.busy || code === SQLITE.locked
    ? 'another program has locked the score database'
    : undefined;
}

export function isDatabaseFault(error: unknown): boolean {
  return codeOf(error) > 0 || isDamage(error);
}

export function emptyDatabase(path = ':memory:'): DatabaseSync {
  const database = new DatabaseSync(path);
  try {
    database.exec(`PRAGMA temp_store = MEMORY; PRAGMA journal_mode = MEMORY; BEGIN; ${SCHEMA} COMMIT`);
    return database;
  } catch (error) {
    database.close();
    throw error;
  }
}

/** Moves the database out of the way, with any journal, which SQLite would otherwise play into the next. */
export function setAside(path: string): string {
  const aside = asideName(path);
  for (const suffix of ['-journal', '-wal', '-shm', '']) {
    const size = statSync(path + suffix, { throwIfNoEntry: false })?.size;
    if (size !== undefined && (size > 0 || suffix === '')) renameSync(path + suffix, aside + suffix);
  }
  return aside;
}

/** The database appears whole or not at all, so that an empty file is always a damaged one. */
export function createDatabase(path: string): void {
  const draft = `${path}.${process.pid}.tmp`;
  mkdirSync(dirname(path), { recursive: true });
  try {
    emptyDatabase(draft).close();
    if (existsSync(path)) return;
    setAside(path);
    renameSync(draft, path);
  } finally {
    rmSync(draft, { force: true });
  }
}

function checkContent(database: DatabaseSync, path: string): void {
  try {
    const format = Number(database.prepare('PRAGMA user_version').get()!.user_version);
    if (format > FORMAT) throw new NewerFormat(`The database has format ${format}.`);
    if (format < 1 || statSync(path).size % SMALLEST_PAGE !== 0) throw new Damaged('It is not whole.');
    database.exec(PROBE);
  } catch (error) {
    throw codeOf(error) === SQLITE.error ? new Damaged('It lacks our tables.') : error;
  }
}

export function openDatabase(path: string, patienceMs: number): DatabaseSync {
  if (!statSync(path).isFile()) throw new Damaged('It is not a file.');
  const database = new DatabaseSync(path, { timeout: patienceMs });
  try {
    checkContent(database, path);
    // Unlike a write-ahead log, a rollback journal lets scores be read from a full or read-only disk.
    database.exec('PRAGMA journal_mode = TRUNCATE; PRAGMA synchronous = FULL; PRAGMA temp_store = MEMORY');
    return database;
  } catch (error) {
    database.close();
    throw error;
  }
}
