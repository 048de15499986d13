import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { race, type Figure } from './measure.ts';

const FIXTURES = join(import.meta.dirname, '../fixtures');
const GRIDCADE = join(import.meta.dirname, '../../scripts/gridcade.cjs');
const COMMANDS = {
  'maze solve': [join(FIXTURES, 'mazes/posts.txt')],
  'maze generate': ['--size', '10x10'],
  rectangles: ['-'],
  'snake autoplay': ['--size', '6x6'],
  'replay verify': [join(FIXTURES, 'golden/snake-classic.gridcade')],
};

const node = (...args: string[]) =>
  execFileSync('node', args, { input: 'create 1,3+12,5\nmoveright 1,1+4\n' });

export default async function (): Promise<Figure[]> {
  const commands = Object.entries(COMMANDS);
  const runs = commands.map(
    ([name, args]) =>
      () =>
        node(GRIDCADE, ...name.split(' '), ...args),
  );
  const [value, ...times] = await race(21, () => node('-e', '0'), ...runs);
  return times.map((ours, index) => ({
    what: `${commands[index][0]}, small input`,
    unit: 'ms',
    ours,
    baseline: { name: 'node -e 0', value },
    target: 'at most 2x',
    met: ours <= 2 * value,
  }));
}
