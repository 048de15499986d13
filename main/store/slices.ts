import { setImmediate } from 'node:timers/promises';
import type { Work } from '../../shared/core/verify.ts';

const SLICE_MS = 4;

/** Does long work a few milliseconds at a time, so that the thread answers other calls in between. */
export async function inSlices<Value>(work: Work<Value>, signal?: AbortSignal): Promise<Value> {
  for (;;) {
    if (signal?.aborted) {
      // Lets the work close its files.
      work.return(undefined as Value);
      throw signal.reason;
    }
    const deadline = performance.now() + SLICE_MS;
    do {
      const step = work.next();
      if (step.done) return step.value;
    } while (performance.now() < deadline);
    await setImmediate();
  }
}
