import { truncateSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it, vi } from 'vitest';
import { runCommandLine } from '../../../main/cli/index.ts';
import { print, printError } from '../../../main/cli/output.ts';
import { writeReplay } from '../../../shared/core/replay.ts';
import { scratch } from './harness.ts';
import { replayOf, scoring } from './playing.ts';

vi.mock('../../../main/cli/output.ts');

const replay = replayOf(scoring(2));

function fileWith(text: string, size = Buffer.byteLength(text)): string {
  const path = join(scratch(), 'run.gridcade');
  writeFileSync(path, text);
  truncateSync(path, size);
  return path;
}

function verify(...args: string[]) {
  vi.clearAllMocks();
  const exit = runCommandLine(['replay', 'verify', ...args]);
  return {
    exit,
    out: vi.mocked(print).mock.calls.join(''),
    error: vi.mocked(printError).mock.calls.join(''),
  };
}

it('exits 0 for a replay that gives its result', () => {
  const path = fileWith(writeReplay(replay));
  expect(verify(path)).toEqual({
    exit: 0,
    out: expect.stringMatching(/^Verified: snake.classic by Ada, score 2 in/),
    error: '',
  });
  expect(JSON.parse(verify(path, '--json').out)).toMatchObject({
    valid: true,
    reason: null,
    result: replay.result,
  });
});

it('exits 1 for one that does not, and says why', () => {
  const path = fileWith(writeReplay({ ...replay, result: { ...replay.result, score: 50 } }));
  expect(verify(path)).toMatchObject({ exit: 1, out: expect.stringContaining('states score 50') });
  expect(JSON.parse(verify(path, '--json').out)).toMatchObject({ valid: false, reason: expect.any(String) });
});

it.each<[string, () => string[]]>([
  ['Name the replay file', () => []],
  ['The file is empty', () => [fileWith('')]],
  ['it is a folder', () => [scratch()]],
  ['larger than 64 MiB', () => [fileWith('{', 200e6)]],
  ['longer than the limit', () => [fileWith(writeReplay({ ...replay, end: 1e12 }))]],
])('exits 2 with the one line "%s"', (message, args) => {
  expect(verify(...args())).toEqual({
    exit: 2,
    out: '',
    error: expect.stringMatching(`^gridcade: .*${message}.*\n$`),
  });
});
