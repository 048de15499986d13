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

/** Returns a function that starts each task only when the ones before it have ended. */
export function makeQueue(): <Value>(task: () => Value | Promise<Value>) => Promise<Value> {
  let last: Promise<unknown> = Promise.resolve();
  return (task) => {
    const result = last.then(task);
    last = result.catch(() => undefined);
    return result;
  };
}
