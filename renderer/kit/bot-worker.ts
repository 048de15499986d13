import { findMode } from '../../shared/catalog.ts';
import type { Bot } from '../../shared/core/mode.ts';
import type { Recording, Run } from '../../shared/core/run.ts';
import { Session } from '../../shared/core/session.ts';

export interface BotRequest {
  run: Pick<Run, 'mode' | 'options' | 'seed'>;
  /** Play on until the run's clock shows this. */
  untilMs: number;
}

/** The inputs since the last answer. */
export interface BotAnswer extends Recording {
  ms: number;
  over: boolean;
}

/** Answer at least this often, so that a slow bot is seen to move. */
const SLICE_MS = 100;

let game: { session: Session; bot: Bot<unknown, unknown> } | undefined;

addEventListener('message', ({ data: { run, untilMs } }: MessageEvent<BotRequest>) => {
  const mode = findMode(run.mode);
  const { session, bot } = (game ??= {
    session: new Session(mode, { options: run.options, seed: run.seed }),
    bot: mode.bot!(),
  });
  const sent = session.recording.inputs.length;
  const deadline = performance.now() + SLICE_MS;
  let over = false;
  while (!over && session.position.ms < untilMs && performance.now() < deadline)
    over = !session.playWith(bot);
  const { inputs, end } = session.recording;
  postMessage({ inputs: inputs.slice(sent), end, ms: session.position.ms, over } satisfies BotAnswer);
});
