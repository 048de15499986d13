import { findMode } from './catalog.ts';
import { InputError } from './core/errors.ts';
import { parsingReplay, type Replay } from './core/replay.ts';
import { verifying, type Work } from './core/verify.ts';

/** Throws `InputError` if the replay cannot be played, and `IllegalRun` if it is not what it claims. */
export function* verifyingReplay(replay: Replay): Work<Replay> {
  if (replay.deleted) throw new InputError('This run was deleted, and its inputs with it.');
  const { run } = yield* verifying(findMode(replay.mode), replay, replay.result);
  return { ...replay, options: run.options };
}

/** Reads and verifies the text of a `.gridcade` file. */
export function* readingReplay(text: string): Work<Replay> {
  return yield* verifyingReplay(yield* parsingReplay(text));
}
