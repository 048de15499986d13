import { InputError } from '../../core/errors.ts';
import { formatNumber } from '../../core/format.ts';

/** The lines of a text, with one character to a column. */
export interface Sheet {
  lines: string[];
  /** The number that each line has in the file. */
  numbers: number[];
  warnings: string[];
}

export const MAX_CHARACTERS = 64 * 2 ** 20;
const MAX_LINES = 100_000;
const MAX_COLUMNS = 100_000;
/** Without it, a small file of tabs would grow eightfold. */
const MAX_ADDED_BY_TABS = 8_000_000;
const MAX_WARNINGS = 5;
const EXCERPT_COLUMNS = 72;
const LINES_ABOVE = 4;
const TAB_STOP = 8;
const GUTTER = /^ *\d+ *[|│](?= |$)/;

// oxlint-disable no-control-regex -- terminals colour their output with escape sequences
const NEEDS_TIDYING = /[\ufe0f\ufeff\t\x1b\xa0\u202f\u3000\ud800-\udbff\u2000-\u200d]/;
const INVISIBLE = /\x1b\[[\d;]*m|[\ufe0f\ufeff\u200b-\u200d]/g;
const CONTROL = /[\x00-\x1f\x7f-\x9f]/g;
// oxlint-enable no-control-regex

export interface Place {
  line: number;
  column: number;
  expected: string;
  /** The line, or the part of it around the fault. */
  excerpt: string;
  /** The fault's index in the excerpt. */
  caret: number;
  /** The same part of the few lines before it, each with its line end. */
  above: string;
}

/** A fault at one place in a maze's text. */
export class Typo extends InputError {
  constructor(readonly place: Place) {
    const { line, column, expected, excerpt, caret } = place;
    super(`line ${line}, column ${column}: expected ${expected}.\n${excerpt}\n${' '.repeat(caret)}^`);
  }
}

/** `row` and `column` count from 0. A row past the last stands for the end of the text. */
export function typo({ lines, numbers }: Sheet, row: number, column: number, expected: string): Typo {
  const from = column < EXCERPT_COLUMNS - 8 ? 0 : column - EXCERPT_COLUMNS / 2;
  const cut = (whole = '') => whole.slice(from, from + EXCERPT_COLUMNS).replace(CONTROL, '?');
  const above = lines
    .slice(Math.max(0, row - LINES_ABOVE), row)
    .map((each) => `${cut(each)}\n`)
    .join('');
  const line = numbers[row] ?? numbers.at(-1)! + 1;
  return new Typo({
    line,
    column: column + 1,
    expected,
    excerpt: cut(lines[row]),
    caret: column - from,
    above,
  });
}

export function warn({ numbers, warnings }: Sheet, row: number, column: number, text: string): void {
  if (warnings.length < MAX_WARNINGS) warnings.push(`line ${numbers[row]}, column ${column + 1}: ${text}`);
}

function expandTabs(line: string): string {
  let added = 0;
  return line.replace(/\t+/g, (tabs, index: number) => {
    const width = tabs.length * TAB_STOP - ((index + added) % TAB_STOP);
    added += width - tabs.length;
    return ' '.repeat(width);
  });
}

function tidy(line: string): string {
  const narrow = line
    .replace(INVISIBLE, '')
    .replace(/[\xa0\u2000-\u200a\u202f\u3000]/g, ' ')
    .replace(/[🧱🟫]/gu, '█')
    .replace(/[\u{10000}-\u{10ffff}]/gu, '¤');
  return expandTabs(narrow);
}

/** Some editors and web pages put an empty line after every line. */
function singleSpaced(lines: string[]): number[] {
  const rows = lines.map((_, row) => row);
  const written = rows.filter((row) => lines[row] !== '');
  const doubled = written.length > 2 && written.every((row) => !lines[row + 1]);
  return doubled ? written : rows;
}

/** Viewers of source code rule off their line numbers, and the rule would pass for a wall. */
function withoutGutter(lines: string[]): string[] {
  const ruled = lines.every((line) => GUTTER.test(line) || /^(?:```\w*)?$/.test(line) || isProse(line));
  return ruled
    ? lines.map((line) => line.replace(GUTTER, ({ length }) => ' '.repeat(length)).trimEnd())
    : lines;
}

export function toSheet(text: string): Sheet {
  const tooMuch = (what: string) => new InputError(`This is too large for a maze: it has more than ${what}.`);
  if (text.length > MAX_CHARACTERS) throw tooMuch('64 MiB');
  if (text.includes('\0')) {
    throw new InputError(
      'This is not UTF-8 text: it may be a picture, or saved as UTF-16. Expected a text maze.',
    );
  }
  const raw = text.split(text.includes('\r') ? /\r\n?|\n/ : '\n', MAX_LINES + 1);
  if (raw.length > MAX_LINES) throw tooMuch(`${formatNumber(MAX_LINES)} lines`);
  let [characters, added] = [0, 0];
  const lines = raw.map((whole) => {
    const line = whole.trimEnd();
    if (line.length > MAX_COLUMNS) throw tooMuch(`${formatNumber(MAX_COLUMNS)} characters on a line`);
    const tidied = NEEDS_TIDYING.test(line) ? tidy(line).trimEnd() : line;
    characters += tidied.length;
    added += tidied.length - line.length;
    if (added > MAX_ADDED_BY_TABS) throw tooMuch(`${formatNumber(MAX_ADDED_BY_TABS)} columns of tabs`);
    return tidied;
  });
  if (characters === 0) throw new InputError('This is empty. Expected a text maze.');
  const rows = singleSpaced(lines);
  const kept = withoutGutter(rows.map((row) => lines[row]!));
  return { lines: kept, numbers: rows.map((row) => row + 1), warnings: [] };
}

/** The rows whose line matches. */
export function rowsMatching({ lines }: Sheet, pattern: RegExp): number[] {
  return lines.flatMap((line, row) => (pattern.test(line) ? [row] : []));
}

/** Whether a line is mostly words, like a title or a shell prompt. The letters that draw mazes do not count. */
export function isProse(line: string): boolean {
  const start = line.slice(0, 400);
  const letters = start.match(/[a-np-uwyzA-DFH-NP-RT-VYZ]/g)?.length ?? 0;
  return letters > 1 && 3 * letters > start.replaceAll(' ', '').length;
}
