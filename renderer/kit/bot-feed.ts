import type { Run } from '../../shared/core/run.ts';
import type { BotAnswer, BotRequest } from './bot-worker.ts';

/** Has a bot in a web worker play a little ahead of the viewer, and adds its inputs to the run. */
export class BotFeed {
  /** How much of the run there is so far. */
  ms = 0;
  over = false;
  private readonly worker = new Worker(new URL('./bot-worker.ts', import.meta.url), { type: 'module' });
  private asking = false;

  constructor(private readonly run: Run) {
    this.worker.addEventListener('message', ({ data }: MessageEvent<BotAnswer>) => {
      for (const input of data.inputs) run.inputs.push(input);
      run.end = data.end;
      this.ms = data.ms;
      this.over = data.over;
      this.asking = false;
    });
  }

  /** Keeps between one and two times `aheadMs` in hand. */
  stayAhead(ms: number, aheadMs: number): void {
    if (this.asking || this.over || this.ms > ms + aheadMs) return;
    this.asking = true;
    const { mode, options, seed } = this.run;
    this.worker.postMessage({ run: { mode, options, seed }, untilMs: ms + 2 * aheadMs } satisfies BotRequest);
  }

  /** Resolves when the bot next adds to the run. */
  answered(): Promise<unknown> {
    return new Promise((resolve) => this.worker.addEventListener('message', resolve, { once: true }));
  }

  close(): void {
    this.worker.terminate();
  }
}
