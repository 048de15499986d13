import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { ROOT } from '../e2e/arcade.ts';
import { Desktop } from './desktop.ts';
import { fillDataFolder } from './fill-data-folder.ts';
import { median, type Figure } from './measure.ts';

const BARE = [join(import.meta.dirname, 'empty-window.cjs')];
const STARTS = 9;
const KEYS_TIMED = 12;
const FRAME_MS = 17;

/** Screens that are still until a key comes: how to get there, the keys to time, and how to be still again. */
const SCREENS = [
  { name: 'launcher', args: [], keys: ['Down', 'Right'] },
  { name: 'settings', args: [], first: ['comma'], keys: ['Down', 'Up'] },
  { name: 'Snake', args: ['--game', 'snake'], keys: ['Up'], reset: ['p', 'r'] },
  { name: 'Stack', args: ['--game', 'rectangles'], keys: ['space', 'Escape'] },
  { name: 'Maze', args: ['--game', 'maze'], keys: ['Right'], reset: ['p', 'r'] },
  { name: 'pause menu', args: ['--game', 'snake'], first: ['Up', 'p'], keys: ['Down', 'Up'] },
];

function arcade(desktop: Desktop, name: string, settings = {}) {
  const dataDir = join(desktop.folder, name);
  mkdirSync(dataDir, { recursive: true });
  writeFileSync(join(dataDir, 'settings.json'), JSON.stringify(settings));
  return [ROOT, '--data-dir', dataDir];
}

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

async function starting(desktop: Desktop) {
  const full = arcade(desktop, 'full');
  await fillDataFolder(full[2], 100_000);
  const programs = [BARE, arcade(desktop, 'empty'), full];
  const times = programs.map(() => []);
  for (let round = 0; round <= STARTS; round++) {
    for (const [index, args] of programs.entries()) {
      times[index].push(await desktop.start(args));
      // The first start fills Chromium's caches.
      await sleep(round === 0 ? 4000 : 300);
      await desktop.stop();
    }
  }
  const [bare, empty, stored] = times.map((each) => median(each.slice(1)));
  return [
    ratio('Launch to a usable launcher', 'ms', empty, 'bare', bare, 1.25),
    ratio('Launch with 100,000 runs stored', 'ms', stored, 'none stored', empty, 1.1),
  ];
}

async function visit(desktop: Desktop, args: string[], { first = [], keys, reset = [] }) {
  await desktop.start(args);
  await sleep(1500);
  await desktop.press(...first);
  const cpu = await desktop.idleCpu();
  const { megabytes } = desktop.usage();
  const times = [];
  for (let count = 0; count < KEYS_TIMED; count++) {
    times.push(await desktop.timeKey(keys[count % keys.length]));
    await desktop.press(...reset);
  }
  await desktop.stop();
  return { cpu, megabytes, keyMs: median(times) };
}

export default async function (): Promise<Figure[]> {
  const desktop = await new Desktop().open();
  try {
    const figures = await starting(desktop);
    const bare = await visit(desktop, BARE, { keys: ['a'] });
    await desktop.start(arcade(desktop, 'empty'));
    await sleep(6000);
    figures.push(
      ratio(
        'Memory at the launcher, demo playing',
        'MB',
        desktop.usage().megabytes,
        'bare',
        bare.megabytes,
        1.35,
      ),
    );
    await desktop.stop();

    for (const screen of SCREENS) {
      // The launcher is still only when its demo is off.
      const settings = { named: true, motion: screen.args.length === 0 ? 'reduced' : 'full' };
      const { cpu, keyMs } = await visit(
        desktop,
        [...arcade(desktop, screen.name, settings), ...screen.args],
        screen,
      );
      const over = (what, unit, ours, value, margin) => ({
        what,
        unit,
        ours,
        baseline: { name: 'bare', value },
        target: `at most ${margin} ${unit} over`,
        met: ours <= value + margin,
      });
      figures.push(
        over(`Key to pixel: ${screen.name}`, 'ms', keyMs, bare.keyMs, FRAME_MS),
        over(`CPU when still: ${screen.name}`, '%', cpu, bare.cpu, 1),
      );
    }
    return figures;
  } finally {
    desktop.close();
  }
}
