import { setTimeout as sleep } from 'node:timers/promises';
import { BARE, Desktop } from './desktop.ts';
import { fillDataFolder } from './fill-data-folder.ts';
import { median, type Figure } from './measure.ts';

const STARTS = 15;
const SETTLED_MS = 6000;

function ratio(what: string, unit: string, ours: number, name: string, value: number, limit: number): Figure {
  return {
    what,
    unit,
    ours,
    baseline: { name, value },
    target: `at most ${limit}x`,
    met: ours <= limit * value,
  };
}

/** The median of each program's figure. They take turns, so that their ratios hold on a noisy machine. */
async function inTurns(
  desktop: Desktop,
  programs: string[][],
  rounds: number,
  read: (startMs: number) => Promise<number>,
) {
  const figures = programs.map(() => []);
  for (let round = 0; round < rounds; round++) {
    for (const [index, args] of programs.entries()) {
      figures[index].push(await read(await desktop.start(args)));
      await desktop.stop();
    }
  }
  return figures.map(median);
}

export default async function (): Promise<Figure[]> {
  const desktop = await new Desktop().open();
  try {
    const [empty, full] = [desktop.arcade('empty'), desktop.arcade('full')];
    await fillDataFolder(full[2], 100_000);
    // Memory goes first, and so also fills Chromium's caches.
    const memory = () => sleep(SETTLED_MS).then(() => desktop.usage().megabytes);
    const still = desktop.arcade('still', { motion: 'reduced' });
    const [bareMb, demoMb, stillMb] = await inTurns(desktop, [BARE, empty, still, full], 3, memory);
    const [bareMs, emptyMs, fullMs] = await inTurns(desktop, [BARE, empty, full], STARTS, (ms) =>
      sleep(300, ms),
    );
    return [
      ratio('Launch to a usable launcher', 'ms', emptyMs, 'bare', bareMs, 1.25),
      ratio('Launch with 100,000 runs stored', 'ms', fullMs, 'none stored', emptyMs, 1.1),
      ratio('Memory at the launcher, no demo', 'MB', stillMb, 'bare', bareMb, 1.35),
      ratio('Memory at the launcher, demo playing', 'MB', demoMb, 'bare', bareMb, 1.35),
    ];
  } finally {
    desktop.close();
  }
}
