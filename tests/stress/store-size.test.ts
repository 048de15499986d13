import { readdirSync, readFileSync, rmSync, truncateSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { FILLED_TABLE, fillDataFolder } from '../bench/fill-data-folder.ts';
import { contentsOf, Desk, scratch } from '../main/store/harness.ts';

const TIMEOUT_MS = 1_800_000;

async function filled(count: number): Promise<Desk> {
  const folder = scratch();
  await fillDataFolder(folder, count);
  return new Desk(folder);
}

it(
  'exports 100,000 runs, imports them elsewhere, and restores them from their files',
  { timeout: TIMEOUT_MS },
  async () => {
    const [home, away] = [await filled(100_000), new Desk()];
    const [sent, restored] = [join(scratch(), 'sent'), join(scratch(), 'restored')];
    expect(await home.store.exportAll(sent)).toBe(100_000);
    expect(await away.store.importAll(sent)).toEqual({ added: 100_000, updated: 0, known: 0, refused: 0 });
    await away.restart(() => rmSync(away.database));
    await away.store.exportAll(restored);
    expect(readFileSync(restored).equals(readFileSync(sent))).toBe(true);
    expect(await away.store.table(FILLED_TABLE, 'Ada')).toEqual(await home.store.table(FILLED_TABLE, 'Ada'));
  },
);

it(
  'finds files that were damaged in place within one start for each 500 runs',
  { timeout: TIMEOUT_MS },
  async () => {
    const desk = await filled(2200);
    const replays = join(desk.folder, 'replays');
    const before = contentsOf(replays);
    await desk.close();
    for (const name of readdirSync(replays).filter((_, index) => index % 50 === 0))
      truncateSync(join(replays, name), 9);
    for (let start = 0; start < 5; start++) {
      await desk.restart();
      await desk.mended();
    }
    expect(contentsOf(replays)).toEqual(before);
  },
);
