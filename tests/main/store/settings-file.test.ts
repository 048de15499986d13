import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import * as v from 'valibot';
import { expect, it } from 'vitest';
import { openSettings } from '../../../main/store/settings-file.ts';
import { readSettings } from '../../../main/store/settings-text.ts';
import { DEFAULT_SETTINGS, settingsSchema } from '../../../shared/settings.ts';
import { mutations } from '../../shared/core/mutations.ts';
import { eventually, scratch } from './harness.ts';

const MINE = { player: 'Мария', keys: { hint: ['J'], undo: ['U'] }, volume: 0.25, theme: 'light' };
const TEXT = JSON.stringify(MINE, null, 2);

function open(folder: string) {
  const notices: string[] = [];
  return { settings: openSettings(folder, (text) => notices.push(text)), notices };
}

function folderWith(text: string): string {
  const folder = scratch();
  writeFileSync(join(folder, 'settings.json'), text);
  return folder;
}

it('starts from the defaults, and saves changes by itself', async () => {
  const folder = join(scratch(), 'not yet');
  const { settings, notices } = open(folder);
  expect(settings.current).toEqual(DEFAULT_SETTINGS);
  settings.change({ volume: 0.5 });
  settings.change({ player: 'Bo', theme: undefined });
  const expected = { ...DEFAULT_SETTINGS, volume: 0.5, player: 'Bo' };
  expect(settings.current).toEqual(expected);
  await eventually(() => expect(open(folder).settings.current).toEqual(expected));
  expect([readdirSync(folder), notices]).toEqual([['settings.json'], []]);
});

it('ends with the last change when writes overlap', async () => {
  const folder = scratch();
  const { settings } = open(folder);
  await Promise.all([0.1, 0.2, 0.3].map((volume) => (settings.change({ volume }), settings.flush())));
  expect(open(folder).settings.current.volume).toBe(0.3);
});

it.each<[string, string, object, string | undefined]>([
  ['a BOM and CRLF', `\uFEFF${TEXT.replaceAll('\n', '\r\n')}`, MINE, undefined],
  ['one bad value', TEXT.replace('0.25', '"loud"'), { ...MINE, volume: 0.7 }, '"volume"'],
  ['one bad key', TEXT.replace('"undo"', '"jump"'), { ...MINE, keys: { hint: ['J'] } }, '"keys"'],
  ['a comment and a last comma', `// mine\n${TEXT.replace('"light"', '"light",')}`, MINE, 'not valid JSON'],
  ['its end cut off', TEXT.slice(0, -6), { ...MINE, theme: 'dark' }, 'not valid JSON'],
  ['nothing', '', {}, 'not valid JSON'],
  ['zeros', '\0'.repeat(300), {}, 'not valid JSON'],
  ['deep nesting', '['.repeat(100_000) + ']'.repeat(100_000), {}, 'not valid JSON'],
  ['two megabytes', ' '.repeat(2 ** 21), {}, 'could not be read'],
])('keeps the good values and the original of a file with %s', async (_, text, good, notice) => {
  const folder = folderWith(text);
  const { settings, notices } = open(folder);
  expect(settings.current).toEqual({ ...DEFAULT_SETTINGS, ...good });
  expect(notices).toEqual(notice ? [expect.stringContaining(notice)] : []);
  await settings.flush();
  expect(readFileSync(join(folder, 'settings.json.damaged-1'), 'utf8')).toBe(text);
  expect(open(folder)).toMatchObject({ settings: { current: settings.current }, notices: [] });
});

it('sets aside a folder that is in its place', async () => {
  const folder = scratch();
  mkdirSync(join(folder, 'settings.json'));
  await open(folder).settings.flush();
  expect(readdirSync(folder)).toEqual(['settings.json', 'settings.json.damaged-1']);
});

it('writes back the settings that only a newer version knows', async () => {
  const folder = folderWith('{"hologram":{"depth":3}}');
  const { settings } = open(folder);
  settings.change({ muted: true });
  await settings.flush();
  const saved = JSON.parse(readFileSync(join(folder, 'settings.json'), 'utf8'));
  expect(saved).toMatchObject({ hologram: { depth: 3 }, muted: true });
});

it('gives valid settings for every mutation of a file', () => {
  for (const text of mutations(JSON.stringify({ ...DEFAULT_SETTINGS, ...MINE }, null, 2), 1000)) {
    expect(v.is(settingsSchema, readSettings(text).settings), text).toBe(true);
  }
});
