import { randomUUID } from 'node:crypto';
import { mkdtempSync, rmSync } from 'node:fs';
import { createRequire } from 'node:module';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import type * as Client from '../../main/store/client.ts';
import type { Store } from '../../main/store/store-api.ts';
import { createStore } from '../../main/store/store.ts';
import { bundleWithWorker } from '../main/store/bundle.ts';
import { scoring, started } from '../main/store/playing.ts';
import { FILLED_TABLE, fillDataFolder } from './fill-data-folder.ts';
import { race, type Figure } from './measure.ts';

const SMALL = 200;
const open = (folder: string) => createStore(folder, () => undefined);
const show = (store: Store) => store.table(FILLED_TABLE, 'Ada');

function besideSmall(what: string, [ours, value]: number[]): Figure {
  const baseline = { name: `${SMALL} runs`, value: value! };
  return { what, unit: 'ms', ours: ours!, baseline, target: 'within 10%', met: ours! <= value! * 1.1 };
}

function under(what: string, ours: number, limit: number): Figure {
  return { what, unit: 'ms', ours, target: `under ${limit} ms`, met: ours < limit };
}

async function startUp(store: Store): Promise<void> {
  const calls = [store.leaders([FILLED_TABLE]), store.listUnfinished(), store.daily('2027-01-01', 'Ada')];
  await Promise.all([show(store), store.players(), store.hasPlayed(FILLED_TABLE.mode), ...calls]);
  await store.close();
}

async function cpuMsOver(ms: number): Promise<number> {
  const before = process.cpuUsage();
  await setTimeout(ms);
  const { user, system } = process.cpuUsage(before);
  return (user + system) / 1000;
}

export default async function (): Promise<Figure[]> {
  const root = mkdtempSync(join(tmpdir(), 'gridcade-bench-'));
  try {
    const folders = [join(root, 'large'), join(root, 'small')] as const;
    await fillDataFolder(folders[0], 100_000);
    await fillDataFolder(folders[1], SMALL);
    const client = await bundleWithWorker('main/store/client.ts', join(root, 'built'));
    const { openStore } = createRequire(import.meta.url)(client) as typeof Client;
    const opening = await race(
      61,
      ...folders.map((folder) => () => startUp(openStore(folder, () => undefined))),
    );

    const large = open(folders[0]);
    const checking = await cpuMsOver(4000);
    const small = open(folders[1]);
    const showing = await race(
      1001,
      () => show(large),
      () => show(small),
    );
    // A score of 0 has the most runs to count for its rank.
    const { options } = FILLED_TABLE;
    const [worst, going] = [scoring(0, { options }), started(100, { options })];
    const [saving, keeping] = await race(
      41,
      () => large.finish({ ...worst, id: randomUUID() }, 'Ada').then(() => show(large)),
      () => large.keep(going, 'Ada'),
    );
    await Promise.all([large.close(), small.close()]);
    return [
      besideSmall('Store: start its thread and fill the launcher, 100,000 runs', opening),
      besideSmall('Store: read a table of 100,000 runs', showing),
      under('Store: save a run, rank it last of 100,000 and read its table', saving!, 20),
      under('Store: keep an unfinished run', keeping!, 20),
      under('Store: CPU for the check after each start, 100,000 runs', checking, 250),
    ];
  } finally {
    rmSync(root, { recursive: true });
  }
}
