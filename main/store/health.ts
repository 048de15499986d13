import { NewerFormat } from '../../shared/core/replay.ts';
import { plainReason } from './database-file.ts';
import { reasonOf } from '../files.ts';
import type { StoreEvent } from './store-api.ts';

const FIRST_RETRY_MS = 250;
const LAST_RETRY_MS = 4000;

export function errorEvent(error: unknown): StoreEvent {
  return { type: 'error', detail: (error instanceof Error && error.stack) || String(error) };
}

function explain(fault: unknown): string {
  if (fault instanceof NewerFormat) {
    return (
      'Your scores were saved by a newer version of Gridcade, so this one leaves them as they are. ' +
      'You can play, and save new runs elsewhere when you quit.'
    );
  }
  const reason = plainReason(fault) ?? reasonOf(fault);
  return `Gridcade cannot save to its data folder: ${reason}. Play on: your runs are kept, and saved as soon as they can be.`;
}

/** Tells the player once when saving fails and when it works again, and has it retried only in between. */
export class Health {
  private fault: unknown;
  private timer: NodeJS.Timeout | undefined;
  private delay = FIRST_RETRY_MS;

  constructor(
    private readonly emit: (event: StoreEvent) => void,
    private readonly retry: () => void,
  ) {}

  get failing(): boolean {
    return this.fault !== undefined;
  }

  /** `fault` is what stops data from being saved, or `undefined` if nothing does. */
  report(fault: unknown): void {
    const isNews =
      !fault !== !this.fault || fault instanceof NewerFormat !== this.fault instanceof NewerFormat;
    this.fault = fault;
    if (isNews && fault) {
      this.emit(errorEvent(fault));
      this.emit({ type: 'notice', text: explain(fault), lasting: true });
    } else if (isNews) this.emit({ type: 'recovered' });
    if (!fault || fault instanceof NewerFormat) return this.stop();
    this.timer ??= setTimeout(() => {
      this.timer = undefined;
      this.delay = Math.min(this.delay * 2, LAST_RETRY_MS);
      this.retry();
    }, this.delay);
  }

  stop(): void {
    clearTimeout(this.timer);
    this.timer = undefined;
    this.delay = FIRST_RETRY_MS;
  }
}
