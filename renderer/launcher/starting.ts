import { findMode } from '../../shared/catalog.ts';
import { readChallenge } from '../../shared/challenge.ts';
import { isTool } from '../../shared/core/mode.ts';
import { tableKey, type TableRef } from '../../shared/core/table.ts';
import type { UnfinishedRun } from '../../shared/protocol.ts';
import { playSound } from '../kit/audio.ts';
import { call } from '../kit/ipc.ts';
import { askToStartAnew } from '../kit/run-commands.ts';
import { sounds } from '../kit/sounds.ts';
import { tableOf, type Choice } from './choice.ts';

type Chosen = Pick<Choice, 'entry' | 'options'>;

/** The ways to start a game from the launcher, which all have to mind the unfinished runs. */
export class Starter {
  constructor(readonly unfinished: readonly UnfinishedRun[]) {}

  /** The run that Enter would continue. In a campaign it has to be on the chosen stage. */
  continuable(chosen: Chosen): UnfinishedRun | undefined {
    const run = this.unfinishedIn(tableOf(chosen));
    const stage = isTool(chosen.entry) ? undefined : chosen.entry.campaign?.stage;
    return stage && run?.options[stage] !== chosen.options[stage] ? undefined : run;
  }

  play(chosen: Chosen, { ownWindow = false, anew = false } = {}): void {
    const request = { mode: chosen.entry.id, options: chosen.options, ownWindow };
    const replaces = this.unfinishedIn(tableOf(chosen)) && (anew || !this.continuable(chosen));
    if (replaces) return askToStartAnew(() => call('play', { ...request, anew: true }));
    void call('play', request);
    playSound(sounds.choose);
  }

  /** Throws `InputError` if the text holds no code. An unfinished run on that seed is continued. */
  playChallenge(text: string): void {
    void call('play', readChallenge(text));
  }

  private unfinishedIn(table: TableRef | undefined): UnfinishedRun | undefined {
    return table && this.unfinished.find((run) => run.tableKey === tableKey(findMode(table.mode), table));
  }
}
