import { mkdtempSync, rmSync, truncateSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, test, vi } from 'vitest';
import { runCommandLine } from '../../main/cli/index.ts';

const printed = vi.hoisted(() => ({ out: '', error: '' }));
vi.mock('../../main/cli/output.ts', () => ({
  print: (text: string) => (printed.out += text),
  printError: (text: string) => (printed.error += text),
}));

const folder = mkdtempSync(join(tmpdir(), 'gridcade-maze-'));
afterAll(() => rmSync(folder, { recursive: true }));

function maze(...args: string[]) {
  printed.out = printed.error = '';
  return { exit: runCommandLine(['maze', ...args]), ...printed };
}

function saved(text: string, name = 'maze.txt') {
  writeFileSync(join(folder, name), text);
  return join(folder, name);
}

const HOOK = '+--+--+\n|     |\n+--+  +\n|     |\n+--+--+\n';

test('solve draws the path', () => {
  expect(maze('solve', saved(HOOK), '--to', '0,1')).toEqual({
    exit: 0,
    out: '+--+--+\n|S  * |\n+--+  +\n|G  * |\n+--+--+\n3 moves from 0,0 to 0,1\n',
    error: '',
  });
});

test('solve --json describes the answer', () => {
  expect(JSON.parse(maze('solve', saved(HOOK), '--json').out)).toEqual({
    format: 'posts',
    width: 2,
    height: 2,
    start: [0, 0],
    goals: [[1, 1]],
    moves: 2,
    path: 'ES',
    warnings: [],
  });
});

test('a start on the goal is no moves', () => {
  expect(JSON.parse(maze('solve', saved(HOOK), '--from', '1,1', '--json').out)).toMatchObject({
    moves: 0,
    path: '',
  });
});

test('no path exits with 1 and shows what can be reached', () => {
  const file = saved('######\n#  # #\n######\n');
  expect(maze('solve', file)).toMatchObject({ exit: 1, out: expect.stringContaining('#S~#G#') });
  expect(JSON.parse(maze('solve', file, '--json').out)).toMatchObject({ moves: null, path: null });
});

test.each([
  ['inside a wall', ['--from', '0,0']],
  ['outside the maze', ['--to', '4,1']],
  ['expected X,Y', ['--to', '1']],
  ['line 1, column 1', ['--format', 'box']],
  ['expected one of posts', ['--format', 'png']],
])('solve refuses: %s', (message, flags) => {
  const answer = maze('solve', saved('####\n#  #\n####\n'), ...flags);
  expect(answer).toEqual({ exit: 2, out: '', error: expect.stringContaining(message) });
});

test('solve refuses a folder, an empty file and a huge one', () => {
  const file = saved('');
  expect(maze('solve', folder).error).toContain('it is a folder');
  expect(maze('solve', file).error).toContain('empty');
  truncateSync(file, 200e6);
  expect(maze('solve', file).error).toContain('larger than 64 MiB');
});

test('generate repeats itself for a seed, and solve reads it', () => {
  const recipe = ['generate', '--size', '7x5', '--algorithm', 'Wilson', '--braid', '.5', '--format', 'box'];
  const { out } = maze(...recipe, '--seed', 'a');
  expect(maze(...recipe, '--seed', 'a').out).toBe(out);
  expect(maze(...recipe).out).not.toBe(maze(...recipe).out);
  expect(JSON.parse(maze('solve', saved(out), '--json').out)).toMatchObject({
    format: 'box',
    width: 7,
    height: 5,
  });
});

test.each([
  ['--size WxH', []],
  ['2,000 rooms', ['--size', '2001x1']],
  ['from 0 to 1', ['--size', '2x2', '--braid', 'half']],
  ['one of backtracker', ['--size', '2x2', '--algorithm', 'mine']],
])('generate refuses: %s', (message, flags) => {
  expect(maze('generate', ...flags)).toEqual({ exit: 2, out: '', error: expect.stringContaining(message) });
});
