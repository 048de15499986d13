import * as v from 'valibot';
import { InputError } from './errors.ts';
import { formatNumber, formatTime } from './format.ts';
import type { Mode, Result } from './mode.ts';
import { resolveOptions } from './options.ts';
import { MAX_TICKS } from './run-schema.ts';
import { IllegalRun, isAtEnd, playNext, resultOf, startPosition, type Run } from './run.ts';

const MAX_HOURS = 1000;
const TICKS_BETWEEN_PAUSES = 512;

/** Long work that can be paused wherever it yields. */
export type Work<Value> = Generator<void, Value, void>;

export interface Verdict {
  /** With its options in their canonical spelling. */
  run: Run;
  result: Result;
  /** False if the player gave up before the game ended. */
  over: boolean;
}

export function withoutPause<Value>(work: Work<Value>): Value {
  for (;;) {
    const step = work.next();
    if (step.done) return step.value;
  }
}

function checkLength(mode: Mode, { end }: Run): void {
  if (end <= (mode.clock ? MAX_TICKS : MAX_HOURS * 3_600_000)) return;
  const limit = mode.clock ? `${formatNumber(MAX_TICKS)} ticks` : `${formatNumber(MAX_HOURS)} hours`;
  throw new InputError(`The run is longer than the limit of ${limit}.`);
}

export function checkPair(entry: unknown, number: number): void {
  if (Array.isArray(entry) && entry.length === 2 && Number.isSafeInteger(entry[0])) return;
  throw new InputError(`Input ${number} is not a pair of a time and a move.`);
}

function describe({ score, ms, won }: Result): string {
  return `score ${score} in ${formatTime(ms, true)} (${ms} ms), ${won ? 'won' : 'not won'}`;
}

/**
 * Plays a run that is not yet trusted. Throws `InputError` if it is malformed or past a limit, and
 * `IllegalRun` if it breaks the rules or does not give the `stated` result.
 */
export function* verifying(mode: Mode, given: Run, stated?: Result): Work<Verdict> {
  checkLength(mode, given);
  const run = { ...given, options: resolveOptions(mode, given.options) };
  for (const [index, entry] of run.inputs.entries()) {
    checkPair(entry, index + 1);
    if (!v.is(mode.input, entry[1]))
      throw new IllegalRun(`Input ${index + 1} is not a move in ${mode.title}.`);
    if (index % TICKS_BETWEEN_PAUSES === 0) yield;
  }
  const position = startPosition(mode, run);
  while (!isAtEnd(run, position)) {
    playNext(mode, run, position);
    if (!mode.clock || position.at % TICKS_BETWEEN_PAUSES === 0) yield;
  }
  const result = resultOf(mode, position);
  if (stated && describe(stated) !== describe(result)) {
    throw new IllegalRun(`The replay states ${describe(stated)}, but gives ${describe(result)}.`);
  }
  return { run, result, over: mode.outcome(position.state) !== undefined };
}
