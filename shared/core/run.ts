import type { Mode, Options, Result } from './mode.ts';

/** Where a seed came from, which decides where the run ranks. A daily names its UTC date. */
export type Origin = 'fresh' | 'chosen' | 'bot' | `daily:${string}`;

export interface RunSetup {
  id: string;
  mode: string;
  options: Options;
  seed: string;
  origin: Origin;
}

/** Times are ticks in a real-time mode, and unpaused milliseconds in a turn-based one. */
export interface Recording {
  inputs: [at: number, input: unknown][];
  end: number;
}

export type Run = RunSetup & Recording;

/** A place in a run. It survives `structuredClone`, which is how a replay seeks. */
export interface Position<State = unknown> {
  state: State;
  /** How many of the run's inputs are behind it. */
  applied: number;
  at: number;
  ms: number;
}

/** A recording that the rules do not allow. */
export class IllegalRun extends Error {}

export function startPosition<State>(mode: Mode<State>, run: Pick<Run, 'options' | 'seed'>): Position<State> {
  return { state: mode.start(run.options, run.seed), applied: 0, at: 0, ms: 0 };
}

export function tickPosition(clock: NonNullable<Mode['clock']>, position: Position): unknown[] {
  position.ms += clock.stepMs(position.state);
  position.at++;
  return clock.tick(position.state);
}

export function isAtEnd(recording: Recording, position: Position): boolean {
  return position.applied >= recording.inputs.length && position.at >= recording.end;
}

/** Plays what comes next in a recording, one input or one tick, and returns its events. */
export function playNext(mode: Mode, { inputs, end }: Recording, position: Position): unknown[] {
  if (mode.outcome(position.state)) throw new IllegalRun('The run goes on after its game has ended.');
  const next = inputs[position.applied];
  if (next && (next[0] < position.at || next[0] > end)) {
    throw new IllegalRun(`Input ${position.applied + 1} is out of order.`);
  }
  if (!mode.clock) {
    position.ms = position.at = next?.[0] ?? end;
    if (!next) return [];
  } else if (next?.[0] !== position.at) {
    if (mode.clock.waiting(position.state)) throw new IllegalRun('Time passes while the game is waiting.');
    return tickPosition(mode.clock, position);
  }
  const events = mode.apply(position.state, next[1]);
  if (!events) throw new IllegalRun(`Input ${position.applied + 1} is not a legal move.`);
  position.applied++;
  return events;
}

/** Throws `IllegalRun` unless the rules allow the whole recording. */
export function playThrough<State>(
  mode: Mode<State>,
  run: Omit<Run, 'id' | 'mode' | 'origin'>,
): Position<State> {
  const position = startPosition(mode, run);
  while (!isAtEnd(run, position)) playNext(mode, run, position);
  return position;
}

export function resultOf(mode: Mode, { state, ms }: Position): Result {
  return { score: mode.score(state), ms: Math.round(ms), won: mode.outcome(state)?.won ?? false };
}
