import { join } from 'node:path';
import { Worker } from 'node:worker_threads';
import { InputError, messageOf } from '../../shared/core/errors.ts';
import type { Message, Request } from './messages.ts';
import type { Store, StoreApi, StoreEvent } from './store-api.ts';

/** The store runs in a thread of its own, started by the first call, and again after it dies. */
export function openStore(dataDir: string, onEvent: (event: StoreEvent) => void): Store {
  const waiting = new Map<number, PromiseWithResolvers<unknown>>();
  let calls = 0;
  let worker: Worker | undefined;

  function receive(message: Message): void {
    if ('event' in message) return onEvent(message.event);
    const caller = waiting.get(message.call);
    waiting.delete(message.call);
    if ('value' in message) caller?.resolve(message.value);
    else caller?.reject('refusal' in message ? new InputError(message.refusal) : message.error);
  }

  function start(): Worker {
    // Node announces on standard error that node:sqlite is experimental.
    const options = { workerData: dataDir, execArgv: ['--disable-warning=ExperimentalWarning'] };
    return new Worker(join(__dirname, 'store-worker.cjs'), options)
      .on('message', receive)
      .on('error', (error) => onEvent({ type: 'error', detail: `The store stopped: ${messageOf(error)}` }))
      .on('exit', () => {
        worker = undefined;
        for (const caller of waiting.values()) caller.reject(new Error('The store has stopped.'));
        waiting.clear();
      });
  }

  async function ask(name: keyof StoreApi, args: unknown[]): Promise<unknown> {
    const request: Request = { call: ++calls, name, args };
    const caller = Promise.withResolvers();
    const thread = (worker ??= start());
    thread.postMessage(request);
    waiting.set(request.call, caller);
    const value = await caller.promise;
    if (name === 'close') await thread.terminate();
    return value;
  }

  return new Proxy({} as Store, {
    // Having no `then` lets the store itself be returned from an async function.
    get: (_, name) =>
      name === 'then' ? undefined : (...args: unknown[]) => ask(name as keyof StoreApi, args),
  });
}
