import * as v from 'valibot';
import { playerNameSchema } from '../settings.ts';
import { InputError, messageOf } from './errors.ts';
import { formatNumber } from './format.ts';
import { findList, lineAt, type ListSpan } from './json-outline.ts';
import type { Result } from './mode.ts';
import { MAX_INPUTS, recordingEntries, tableRefSchema } from './run-schema.ts';
import type { Run } from './run.ts';
import { checkPair, withoutPause, type Work } from './verify.ts';

/** The version of replay files, exports and the database alike. */
export const FORMAT = 1;

/** All that a file may hold beside its inputs, in characters. */
const MAX_HEADER = 65_536;

/** What a `.gridcade` file holds. */
export interface Replay extends Run {
  format: number;
  /** Raised by each rename and by a delete. */
  revision: number;
  result: Result;
  player: string;
  /** ISO 8601. We write it in UTC. */
  playedAt: string;
  /** A tombstone: it has no inputs, and keeps other copies of the run from coming back. */
  deleted?: true;
}

/** Data that only a later version can read, and that this one must leave as it is. */
export class NewerFormat extends InputError {}

const whole = v.pipe(v.number(), v.safeInteger());

const headerSchema = v.object({
  format: v.literal(FORMAT),
  id: v.pipe(v.string(), v.uuid(), v.toLowerCase()),
  revision: v.pipe(whole, v.minValue(0), v.maxValue(2 ** 48)),
  ...tableRefSchema.entries,
  ...recordingEntries,
  result: v.object({ score: whole, ms: whole, won: v.boolean() }),
  player: playerNameSchema,
  playedAt: v.pipe(v.string(), v.isoTimestamp()),
  deleted: v.exactOptional(v.literal(true)),
});

export function buildReplay(run: Run, result: Result, player: string, playedAt: string): Replay {
  const { id, mode, options, seed, origin, inputs, end } = run;
  return {
    format: FORMAT,
    id,
    revision: 1,
    mode,
    options,
    seed,
    origin,
    result,
    player,
    playedAt,
    end,
    inputs,
  };
}

export function runOf({ id, mode, options, seed, origin, inputs, end }: Run): Run {
  return { id, mode, options, seed, origin, inputs, end };
}

/** One line, with the inputs last so that the rest can be read at a glance. */
export function writeReplay({ inputs, ...header }: Replay): string {
  return `${JSON.stringify({ ...header, inputs })}\n`;
}

export function refuseNewer(format: unknown): void {
  if (!Number.isSafeInteger(format) || Number(format) <= FORMAT) return;
  throw new NewerFormat(`The file has format ${Number(format)}, which needs a newer version of Gridcade.`);
}

/** Parses part of `text`. `locate` turns a position in the part into one in the whole. */
function parsePart(text: string, part: string, locate: (position: number) => number): unknown {
  try {
    return JSON.parse(part);
  } catch (error) {
    const position = /at position (\d+)/.exec(messageOf(error))?.[1];
    const line = lineAt(text, locate(Number(position ?? 0)));
    throw new InputError(`The replay is not valid JSON ${position ? 'at' : 'on or after'} line ${line}.`);
  }
}

/** A piece at a time, so that a long list can be paused, and one of junk is refused at its start. */
function* parsingInputs(text: string, { items, cuts }: ListSpan): Work<Run['inputs']> {
  if (items > MAX_INPUTS) throw new InputError(`A replay holds at most ${formatNumber(MAX_INPUTS)} inputs.`);
  const inputs: Run['inputs'] = [];
  for (const [index, from] of cuts.slice(0, -1).entries()) {
    const piece = parsePart(text, `[${text.slice(from + 1, cuts[index + 1])}]`, (at) => from + at);
    for (const entry of piece as Run['inputs']) checkPair(entry, inputs.push(entry));
    yield;
  }
  return inputs;
}

/** Reads a file's text, checking each limit before the work that it bounds. It does not play the run. */
export function* parsingReplay(file: string): Work<Replay> {
  const text = file.replace(/^\uFEFF/, '');
  if (!/\S/.test(text)) throw new InputError('The file is empty.');
  if (!/^\s*\{/.test(text))
    throw new InputError('This is not a Gridcade replay: it does not start with "{".');
  if (/^\s*\{\s*"gridcade"/.test(text)) throw new InputError('This is an export, not a replay. Use Import.');
  const list = findList(text, 'inputs');
  const { start, end } = list ?? { start: 0, end: 0 };
  if (text.length - (end - start) > MAX_HEADER) {
    refuseNewer(Number(/^\s*\{\s*"format"\s*:\s*(\d+)/.exec(text)?.[1]));
    throw new InputError('This is not a Gridcade replay: it holds too much beside its inputs.');
  }
  const outline = list ? `${text.slice(0, start + 1)}${text.slice(end - 1)}` : text;
  const header = parsePart(text, outline, (at) => (list && at > start ? at + end - start - 2 : at));
  refuseNewer((header as { format?: unknown }).format);
  const checked = v.safeParse(headerSchema, header, { abortEarly: true });
  if (!checked.success || !list) {
    const field = (checked.issues && v.getDotPath(checked.issues[0])) ?? 'inputs';
    throw new InputError(`The replay's "${field.slice(0, 60)}" is missing or not valid.`);
  }
  return { ...checked.output, inputs: yield* parsingInputs(text, list) };
}

export function parseReplay(file: string): Replay {
  return withoutPause(parsingReplay(file));
}
