import { mkdtempSync, rmSync, truncateSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, afterEach, describe, expect, test, vi } from 'vitest';
import rectangles from '../../main/cli/commands/rectangles.ts';
import { print } from '../../main/cli/output.ts';
import { ask, isTerminal } from '../../main/cli/terminal.ts';
import { InputError } from '../../shared/core/errors.ts';
import { SCENARIOS } from '../../shared/rectangles/sandbox/self-test.ts';

vi.mock('../../main/cli/output.ts');
vi.mock('../../main/cli/terminal.ts');

const folder = mkdtempSync(join(tmpdir(), 'gridcade-rectangles-'));
afterAll(() => rmSync(folder, { recursive: true }));
afterEach(() => vi.resetAllMocks());

function file(content: string | Uint8Array): string {
  const path = join(folder, 'script.txt');
  writeFileSync(path, content);
  return path;
}

function run(...args: string[]) {
  const code = rectangles.run(args);
  return { code, text: vi.mocked(print).mock.calls.join('') };
}

test('confirms each command of a script and follows it with the picture', () => {
  const { code, text } = run(file('\uFEFFcreate 10,5+8,4\r\n'));
  const id = /Created rectangle (\d)/.exec(text)?.[1];
  expect(text).toContain(` 4|         xxxxxxxx\n 3|         x++${id}+++x\n`);
  expect(code).toBe(0);
});

test('prints JSON, and exits 1 if a command was refused', () => {
  const { code, text } = run(file('# two\ncreate 1,9+2,2\n\ncreate 3,1+1,1\ndelete 70,1'), '--json');
  const report = JSON.parse(text);
  expect(report).toMatchObject({
    rectangles: [
      { x: 1, y: 1, width: 2, height: 2 },
      { x: 3, y: 1, width: 1, height: 1 },
    ],
    results: [
      { line: 2, ok: true },
      { line: 4, ok: true },
      { line: 5, ok: false, message: 'Refused: nothing at that point (70,1).' },
    ],
  });
  const ids = report.rectangles.map(({ id }: { id: number }) => id);
  expect(report.contacts).toEqual([[Math.min(...ids), Math.max(...ids)]]);
  expect(code).toBe(1);
});

test('narrates the demo', () => {
  expect(run('--demo').text).toMatch(
    /loses its support\.\n> moveleft 12,7\+3\nMoved rectangle \d left by 3, to 6,6\./,
  );
});

test('shows each verdict of the self-test', () => {
  const { code, text } = run('--self-test');
  expect(text.match(/^PASS/gm)).toHaveLength(SCENARIOS.length);
  expect(code).toBe(0);
});

test.each([
  ['--demo', 'scenes'],
  ['--self-test', 'verdicts'],
])('%s --json prints only JSON', (flag, key) => {
  expect(Object.keys(JSON.parse(run(flag, '--json').text))).toEqual([key]);
});

describe('on a terminal', () => {
  function converse(...lines: string[]) {
    vi.mocked(isTerminal).mockReturnValue(true);
    vi.mocked(ask).mockImplementation(() => lines.shift());
    return { ...run(), unread: lines };
  }

  test('offers the menu, lists the commands and obeys them up to exit', () => {
    const { code, text, unread } = converse(
      '7\n',
      '2\n',
      'create 1,1+3,3\n',
      '\n',
      'jump\n',
      'exit\n',
      'clear\n',
    );
    expect(text).toMatch(
      /1 {2}Demo.*2 {2}Interactive.*3 {2}Self-test.*moveright x,y\+n.*Created.*xxx.*unknown command/s,
    );
    expect([code, unread]).toEqual([0, ['clear\n']]);
  });

  test.each([
    [['1\n'], 'Demo 1 of'],
    [['3\n'], 'scenarios passed'],
    [['2\n'], 'Commands:'],
    [[], 'Self-test'],
  ])('answers %j and the end of input', (lines, shown) => {
    expect(converse(...lines)).toMatchObject({ code: 0, text: expect.stringContaining(shown) });
  });
});

function hugeFile(): string {
  const path = file('');
  truncateSync(path, 200 * 2 ** 20);
  return path;
}

test.each([
  ['an empty file', () => [file('')], 'empty'],
  [
    'a picture',
    () => [file(Uint8Array.of(0x89, 0x50, 0x4e, 0x47, 13, 10, 26, 10, 0, 0, 0, 13))],
    'not a script',
  ],
  ['UTF-16', () => [file(Buffer.from('\uFEFFclear', 'utf16le'))], 'UTF-8'],
  ['a folder', () => [folder], 'it is a folder'],
  ['200 MB', () => [hugeFile()], 'larger than 1 MiB'],
  ['a missing file', () => [join(folder, 'none')], 'no such file'],
  ['two ways at once', () => ['--demo', '--self-test'], 'only one'],
])('refuses %s before it prints anything', (_, args, cause) => {
  expect(() => run(...args())).toThrow(InputError);
  expect(() => run(...args())).toThrow(cause);
  expect(print).not.toHaveBeenCalled();
});
