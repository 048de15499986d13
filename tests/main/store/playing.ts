import { randomUUID } from 'node:crypto';
import { findMode } from '../../../shared/catalog.ts';
import { resolveOptions } from '../../../shared/core/options.ts';
import { buildReplay, type Replay } from '../../../shared/core/replay.ts';
import type { Run } from '../../../shared/core/run.ts';
import { Session } from '../../../shared/core/session.ts';
import type { TableRef } from '../../../shared/core/table.ts';

export function tableOf(mode: string, more: Partial<TableRef> = {}): TableRef {
  return {
    mode,
    seed: 'seed',
    origin: 'fresh',
    ...more,
    options: resolveOptions(findMode(mode), more.options),
  };
}

export const SNAKE = tableOf('snake/classic', { options: { size: '18x8' } });

/** Lets the mode's bot play until `enough` says so, or to the end. */
export function play(table: TableRef, enough: (session: Session) => boolean = () => false): Run {
  const mode = findMode(table.mode);
  const [session, bot] = [new Session(mode, table), mode.bot!()];
  while (!enough(session) && session.playWith(bot));
  return { id: randomUUID(), ...table, ...session.recording };
}

/** A game of Snake that is still going on, with this score. */
export function started(score: number, more: Partial<TableRef> = {}): Run {
  return play({ ...SNAKE, ...more }, (session) => session.position.at > 0 && session.result.score >= score);
}

/** A game of Snake that scores this and then runs into something. Without a seed, it finds one that does. */
export function scoring(score: number, more: Partial<TableRef> = {}): Run {
  for (let attempt = 0; ; attempt++) {
    const run = started(score, { seed: `seed-${attempt}`, ...more });
    const session = new Session(findMode(run.mode), run);
    while (session.ticking) session.tick();
    if (more.seed || session.result.score === score) return { ...run, ...session.recording };
  }
}

export function replayOf(run: Run, player = 'Ada', playedAt = '2027-01-01T12:00:00.000Z'): Replay {
  return buildReplay(run, new Session(findMode(run.mode), run).result, player, playedAt);
}
