import { rmSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { expect, it } from 'vitest';
import type * as Client from '../../../main/store/client.ts';
import type { StoreEvent } from '../../../main/store/store-api.ts';
import { bundleWithWorker } from './bundle.ts';
import { scratch } from './harness.ts';
import { expectToSurviveKills } from './killing.ts';
import { scoring, SNAKE } from './playing.ts';

async function builtClient() {
  const path = await bundleWithWorker('main/store/client.ts', scratch());
  const built = createRequire(import.meta.url)(path) as typeof Client;
  return { ...built, worker: join(dirname(path), 'store-worker.cjs') };
}

it('carries answers, events and refusals across the thread', async () => {
  const { openStore } = await builtClient();
  const events: StoreEvent[] = [];
  const store = openStore(scratch(), (event) => events.push(event));
  const run = scoring(2);
  const [placing, stored] = await Promise.all([store.finish(run, 'Ada'), store.get(run.id)]);
  expect([placing.rank, stored.run, events]).toEqual([1, run, [{ type: 'changed' }]]);
  const refusals = [store.readReplay(''), store.finish({ ...run, end: run.end + 1 }, 'Ada')];
  // The bundle has its own copy of the class, so it is known by name.
  const kinds = await Promise.all(refusals.map((call) => call.catch((error) => error.constructor.name)));
  expect(kinds).toEqual(['InputError', 'InputError']);
  await store.close();
});

it('answers with an error, not silence, if the thread cannot run', async () => {
  const { openStore, worker } = await builtClient();
  rmSync(worker);
  const events: StoreEvent[] = [];
  const store = openStore(scratch(), (event) => events.push(event));
  await expect(store.table(SNAKE, 'Ada')).rejects.toThrow('The store has stopped.');
  expect(events).toMatchObject([{ type: 'error' }]);
});

it('has every acknowledged run, once, after kill -9', () => expectToSurviveKills(6));
