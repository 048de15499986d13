import fc from 'fast-check';
import * as v from 'valibot';
import { expect, test } from 'vitest';
import { findMode } from '../../../shared/catalog.ts';
import { messageOf } from '../../../shared/core/errors.ts';
import { formatNumber, formatResult, formatTime, plural } from '../../../shared/core/format.ts';
import { describeOptions, resolveOptions } from '../../../shared/core/options.ts';
import { roll, seededDice, seedRandom } from '../../../shared/core/random.ts';
import { entersTable, tableKey } from '../../../shared/core/table.ts';
import { CALLS } from '../../../shared/protocol.ts';
import { DEFAULT_SETTINGS, playerNameSchema, rememberChoice } from '../../../shared/settings.ts';

const classic = findMode('snake/classic');

test('figures are written as players read them', () => {
  const result = { score: 12_480, ms: 81_357, won: true };
  expect(['score', 'time', 'stars'].map((ranking) => formatResult(ranking, { ...result }))).toEqual([
    '12,480',
    '1:21.35',
    '12480 ★',
  ]);
  expect([formatTime(59_999), formatNumber(1_234_567), plural(1, 'run'), plural(2, 'run')]).toEqual([
    '0:59',
    '1,234,567',
    '1 run',
    '2 runs',
  ]);
  expect([messageOf(new Error('a')), messageOf('b')]).toEqual(['a', 'b']);
});

test('options take any spelling and name what they expected', () => {
  const options = resolveOptions(classic, { speed: ' FAST', size: '30 X 20' });
  expect(options).toEqual({ size: '30x20', speed: 'fast' });
  expect(describeOptions(classic, options)).toEqual(['30 × 20', 'Fast']);
  expect(() => resolveOptions(classic, { speed: 'warp' })).toThrow('slow, normal, fast');
  expect(() => resolveOptions(classic, { colour: 'red' })).toThrow('no option "colour"');
});

test('each option set, chosen seed and daily has a table of its own', () => {
  const table = { mode: classic.id, options: resolveOptions(classic), seed: 'a', origin: 'fresh' };
  const others = [
    { options: resolveOptions(classic, { speed: 'fast' }) },
    { origin: 'chosen' },
    { origin: 'chosen', seed: 'b' },
    { origin: 'daily:2027-01-01' },
  ];
  const keys = [{}, ...others].map((change) => tableKey(classic, { ...table, ...change }));
  expect(new Set(keys).size).toBe(keys.length);
  expect(tableKey(classic, { ...table, seed: 'b' })).toBe(keys[0]);
  expect(['score', 'time'].map((ranking) => entersTable(ranking, { score: 0, ms: 5, won: false }))).toEqual([
    true,
    false,
  ]);
});

test('random numbers follow their seed, and carry on from a cloned state', () => {
  const property = fc.property(fc.string(), fc.integer({ min: 1, max: 1000 }), (seed, limit) => {
    const dice = seededDice(seed);
    const state = { random: seedRandom(seed) };
    expect(roll(state, (own) => own.below(limit))).toBe(dice.below(limit));
    expect(roll(structuredClone(state), (own) => own.shuffle([1, 2, 3, 4]))).toEqual(
      dice.shuffle([1, 2, 3, 4]),
    );
    expect(seedRandom(`${seed}0`)).not.toEqual(seedRandom(seed));
  });
  fc.assert(property, { seed: 1 });
});

test('a name is up to 16 characters as people count them', () => {
  const accepted = (name) => v.is(playerNameSchema, name);
  expect(['Ада', '👩‍👩‍👧‍👦'.repeat(16), '<img src=x>', 'x'.repeat(16)].map(accepted)).toEqual([
    true,
    true,
    true,
    true,
  ]);
  expect(['', '  ', 'x'.repeat(17), 'a\nb'].map(accepted)).toEqual([false, false, false, false]);
});

test('the launcher remembers a mode for each game', () => {
  const first = { ...DEFAULT_SETTINGS, ...rememberChoice(DEFAULT_SETTINGS, 'snake/rush', { speed: 'fast' }) };
  expect(rememberChoice(first, 'maze/hunted', {})).toMatchObject({
    game: 'maze',
    modes: { snake: 'snake/rush', maze: 'maze/hunted' },
  });
});

test('a call cannot name a path or an unknown origin', () => {
  expect(v.is(CALLS.saveFile, { name: '../x', extension: 'txt', content: new Uint8Array() })).toBe(false);
  expect(v.is(CALLS.table, { mode: 'snake/classic', options: {}, seed: 'a', origin: 'elsewhere' })).toBe(
    false,
  );
  expect(v.is(CALLS.keep, { id: crypto.randomUUID(), inputs: 'none', end: 0 })).toBe(false);
});
