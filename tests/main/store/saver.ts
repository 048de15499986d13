// A process that saves through the store's thread until it is killed, and prints what was acknowledged.
import { randomUUID } from 'node:crypto';
import { print, printError } from '../../../main/cli/output.ts';
import { openStore } from '../../../main/store/client.ts';
import { scoring, started } from './playing.ts';

const store = openStore(process.argv[2]!, (event) => {
  if (event.type !== 'changed') printError(`${JSON.stringify(event)}\n`);
});
const whole = scoring(2);
const part = started(1, { seed: whole.seed });

async function saveForEver(): Promise<never> {
  for (let count = 0; ; count++) {
    const id = randomUUID();
    await store.keep({ ...part, id }, 'Ada');
    print(`${id} kept\n`);
    await store.finish({ ...whole, id }, 'Ada');
    print(`${id} finished\n`);
    await store.rename(id, 'Bo');
    print(`${id} renamed\n`);
    if (count % 2 === 0) continue;
    print(`${id} removing\n`);
    await store.remove(id);
    print(`${id} removed\n`);
  }
}

void saveForEver();
