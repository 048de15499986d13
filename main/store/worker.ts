import { parentPort, workerData } from 'node:worker_threads';
import { InputError } from '../../shared/core/errors.ts';
import { IllegalRun } from '../../shared/core/run.ts';
import { errorEvent } from './health.ts';
import type { Message, Request } from './messages.ts';
import { createStore } from './store.ts';

const port = parentPort!;
const send = (message: Message) => port.postMessage(message);
const store = createStore(workerData as string, (event) => send({ event }));

async function answer({ call, name, args }: Request): Promise<void> {
  try {
    send({ call, value: await (store[name] as (...args: unknown[]) => Promise<unknown>)(...args) });
  } catch (error) {
    const refused = error instanceof InputError || error instanceof IllegalRun;
    send(refused ? { call, refusal: error.message } : { call, error });
  }
}

port.on('message', (request: Request) => void answer(request));
// The thread may hold the only copy of a run, so it outlives a bug in background work.
process.on('uncaughtException', (error) => send({ event: errorEvent(error) }));
