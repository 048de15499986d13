import { findMode } from '../../shared/catalog.ts';
import { resolveOptions } from '../../shared/core/options.ts';
import type { Replay } from '../../shared/core/replay.ts';
import type { TableRef } from '../../shared/core/table.ts';
import type { Work } from '../../shared/core/verify.ts';
import { verifyingReplay } from '../../shared/read-replay.ts';

export function canonical<Table extends TableRef>(table: Table): Table {
  return { ...table, options: resolveOptions(findMode(table.mode), table.options) };
}

export function isStorable({ mode, options, origin }: TableRef): boolean {
  return origin !== 'bot' && findMode(mode).ranking(options) !== undefined;
}

/** A run from a file, ready to be stored, or `undefined` if it is not what it claims or has no table. */
export function* admitting(given: Replay): Work<Replay | undefined> {
  try {
    const replay = given.deleted
      ? { ...canonical(given), inputs: [], end: 0 }
      : yield* verifyingReplay(given);
    // Tables compare dates as text, which takes one spelling.
    return isStorable(replay) ? { ...replay, playedAt: new Date(replay.playedAt).toISOString() } : undefined;
  } catch {
    return undefined;
  }
}
