import { setTimeout as sleep } from 'node:timers/promises';
import { BARE, Desktop } from './desktop.ts';
import { median, type Figure } from './measure.ts';

const KEYS_TIMED = 12;
const FRAME_MS = 17;

const game = (name: string, mode: string) => ['--game', name, '--mode', mode];

/** Screens that are still until a key comes: how to get there, the keys to time, and how to be still again. */
const SCREENS = [
  { name: 'launcher', args: [], keys: ['Down', 'Right'] },
  { name: 'settings', args: [], first: ['comma'], keys: ['Down', 'Up'] },
  { name: 'pause menu', args: game('snake', 'classic'), first: ['Up', 'p'], keys: ['Down', 'Up'] },
  { name: 'Snake', args: game('snake', 'classic'), keys: ['Up'], reset: ['p', 'r'] },
  { name: 'Stack', args: game('rectangles', 'stack'), keys: ['space', 'Escape'] },
  { name: 'Sprint', args: game('maze', 'sprint'), keys: ['Right'], reset: ['p', 'r'] },
  { name: 'workbench', args: game('maze', 'workbench'), keys: ['plus', 'minus'] },
];

async function visit(desktop: Desktop, args: string[], { first = [], keys, reset = [] }) {
  await desktop.start(args);
  await sleep(1500);
  await desktop.press(...first);
  const times = [];
  for (let count = 0; count < KEYS_TIMED; count++) {
    times.push(await desktop.timeKey(keys[count % keys.length]));
    await desktop.press(...reset);
  }
  const cpu = await desktop.idleCpu();
  await desktop.stop();
  return { cpu, keyMs: median(times) };
}

function over(what: string, unit: string, ours: number, value: number, margin: number): Figure {
  const target = `at most ${margin} ${unit} over`;
  return { what, unit, ours, baseline: { name: 'bare', value }, target, met: ours <= value + margin };
}

export default async function (): Promise<Figure[]> {
  const desktop = await new Desktop().open();
  try {
    const bare = await visit(desktop, BARE, { keys: ['a'] });
    const [keys, idle] = [[], []];
    for (const screen of SCREENS) {
      // The launcher is still only when its demo is off.
      const settings = { named: true, motion: screen.args.length === 0 ? 'reduced' : 'full' };
      const { cpu, keyMs } = await visit(
        desktop,
        [...desktop.arcade(screen.name, settings), ...screen.args],
        screen,
      );
      keys.push(over(`Key to pixel: ${screen.name}`, 'ms', keyMs, bare.keyMs, FRAME_MS));
      idle.push(over(`CPU when still: ${screen.name}`, '%', cpu, bare.cpu, 1));
    }
    return [...keys, ...idle];
  } finally {
    desktop.close();
  }
}
