import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, afterEach, expect, it, vi } from 'vitest';
import verify from '../../main/cli/commands/replay-verify.ts';
import autoplay from '../../main/cli/commands/snake-autoplay.ts';
import { print, printError } from '../../main/cli/output.ts';
import { InputError } from '../../shared/core/errors.ts';
import { parseReplay } from '../../shared/core/replay.ts';

vi.mock('../../main/cli/output.ts');

const folder = mkdtempSync(join(tmpdir(), 'gridcade-autoplay-'));
afterAll(() => rmSync(folder, { recursive: true }));
afterEach(() => {
  vi.restoreAllMocks();
  vi.clearAllMocks();
});

function output(...args: string[]): string {
  expect(autoplay.run(['--size', '6x5', ...args])).toBe(0);
  return String(vi.mocked(print).mock.lastCall?.[0]);
}

const figures = (...args: string[]) => JSON.parse(output('--json', ...args));

it('prints the figures of its games as JSON', () => {
  const { steps, ...rest } = figures('--games', '2', '--seed', 'a');
  expect(rest).toEqual({ games: 2, won: 2, meanSteps: (steps[0] + steps[1]) / 2, size: '6x5', seed: 'a' });
  expect(steps).toEqual([...figures('--seed', 'a').steps, ...figures('--seed', 'a-2').steps]);
});

it('names the seed that it drew, so that the game can be repeated', () => {
  const first = figures();
  expect(figures('--seed', first.seed)).toEqual(first);
});

it('sums up in words', () => {
  expect(output('--seed', 'a')).toMatch(/^Board 6x5, seed a\nWon 1 of 1 game in \d+ steps\.\n$/);
  expect(output('--games', '3')).toMatch(/Won 3 of 3 games in \d+ steps on average, from \d+ to \d+\./);
});

it.each(['a', 'long'.repeat(50)])('saves its shortest game as a replay that verifies', (seed) => {
  const file = join(folder, 'best.gridcade');
  const { steps } = figures('--games', '8', '--seed', seed, '--save', file);
  expect(parseReplay(readFileSync(file, 'utf8'))).toMatchObject({ origin: 'bot', end: Math.min(...steps) });
  expect(verify.run([file])).toBe(0);
});

it('shows progress on a terminal only, and clears it', () => {
  const isatty = vi.spyOn(process.getBuiltinModule('node:tty'), 'isatty').mockReturnValue(false);
  output();
  expect(printError).not.toHaveBeenCalled();
  isatty.mockReturnValue(true);
  output('--games', '2');
  expect(printError).toHaveBeenCalledWith(expect.stringContaining('Game 2 of 2'));
  expect(printError).toHaveBeenLastCalledWith('\r\u001B[K');
});

it.each([
  [['--size', '3x9'], '4x4 to 100x100'],
  [['--size', '101x100'], '4x4 to 100x100'],
  [['--games', '0'], 'whole number'],
  [['--games', '1.5'], 'whole number'],
  [['--games', '100001'], 'whole number'],
  [['--seed', ''], 'at least one character'],
  [['--save', ''], 'name of a file'],
  [['--size', '4x4', '--save', join(folder, 'missing', 'run.gridcade')], 'Cannot write'],
  [['extra'], 'Unexpected argument'],
])('refuses %j', (args, reason) => {
  expect(() => autoplay.run(args)).toThrow(InputError);
  expect(() => autoplay.run(args)).toThrow(reason);
  expect(print).not.toHaveBeenCalled();
});
