import type { Replay } from '../../shared/core/replay.ts';
import type { Recording } from '../../shared/core/run.ts';

type Version = Pick<Replay, 'revision' | 'deleted'>;

/** A delete is final, whatever has been done to another copy. Otherwise the higher revision wins. */
export function supersedes(theirs: Version, mine: Version): boolean {
  return theirs.deleted === mine.deleted ? theirs.revision > mine.revision : theirs.deleted === true;
}

export function goesFurther(one: Recording, other: Recording): boolean {
  return one.end > other.end || (one.end === other.end && one.inputs.length > other.inputs.length);
}

/** Two copies of one run, as one: `mine` itself if theirs has nothing new. A rename never costs play. */
export function merge(mine: Replay, theirs: Replay | undefined): Replay {
  if (!theirs || !supersedes(theirs, mine)) return mine;
  if (theirs.deleted || !goesFurther(mine, theirs)) return theirs;
  return { ...mine, revision: theirs.revision + 1, player: theirs.player };
}

/** It keeps the name and result, because a deleted daily still counts as attempted. */
export function tombstone(replay: Replay): Replay {
  return { ...replay, revision: replay.revision + 1, inputs: [], end: 0, deleted: true };
}
