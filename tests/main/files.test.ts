import { execFileSync } from 'node:child_process';
import {
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { whenReady, writeWhole } from '../../main/files.ts';

let folder: string;
const at = (...names: string[]) => join(folder, ...names);
beforeEach(() => void (folder = mkdtempSync(join(tmpdir(), 'gridcade-files-'))));
afterEach(() => rmSync(folder, { recursive: true }));

test('writing through a link changes the file behind it', () => {
  writeFileSync(at('file'), 'old');
  symlinkSync(at('file'), at('link'));
  writeWhole(at('link'), 'new');
  expect(readFileSync(at('file'), 'utf8')).toBe('new');
});

test('only a file is replaced, and a failure names its cause and leaves nothing behind', () => {
  writeFileSync(at('file'), '');
  execFileSync('mkfifo', [at('pipe')]);
  expect(() => writeWhole(folder, '')).toThrow(`Cannot write ${folder}: it is a folder.`);
  expect(() => writeWhole(at('pipe'), '')).toThrow('it is not a file');
  expect(() => writeWhole(at('file', 'below'), '')).toThrow(/^Cannot write .*: not a directory\.$/);
  expect(statSync(at('pipe')).isFIFO()).toBe(true);
  expect(readdirSync(folder)).toEqual(['file', 'pipe']);
});

test('a pipe that is not ready is waited for, and any other fault is passed on', () => {
  const failing = (code: string) => () => {
    throw Object.assign(new Error(code), { code });
  };
  expect(whenReady(vi.fn(() => 7).mockImplementationOnce(failing('EAGAIN')))).toBe(7);
  expect(() => whenReady(failing('EPIPE'))).toThrow('EPIPE');
});
