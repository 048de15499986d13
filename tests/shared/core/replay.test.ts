import { expect, it } from 'vitest';
import { InputError } from '../../../shared/core/errors.ts';
import { parseReplay, runOf, writeReplay } from '../../../shared/core/replay.ts';
import { MAX_INPUTS } from '../../../shared/core/run-schema.ts';
import { IllegalRun } from '../../../shared/core/run.ts';
import { withoutPause } from '../../../shared/core/verify.ts';
import { readingReplay } from '../../../shared/read-replay.ts';
import { play, replayOf, scoring, tableOf } from '../../main/store/playing.ts';
import { mutations } from './mutations.ts';

const run = scoring(3);
const replay = replayOf(run);
const text = writeReplay(replay);
const pretty = JSON.stringify(replay, null, 2);
const turnBased = replayOf(play(tableOf('rectangles/stack'), (session) => session.position.applied > 2));
const read = (file: string) => withoutPause(readingReplay(file));
const changed = (change: object, base = replay) => JSON.stringify({ ...base, ...change });

it.each([
  ['as it was written', text],
  ['with a BOM and CRLF', `\uFEFF${pretty.replaceAll('\n', '\r\n')}`],
  ['with blank lines around it', `\n\n${text}\n\n`],
  [
    'with its keys sorted',
    JSON.stringify(Object.fromEntries(Object.entries(replay).sort(([a], [b]) => a.localeCompare(b)))),
  ],
  ['with a field that we do not know', changed({ comment: ['my "inputs": [best]'] })],
  ['with its id and options in capitals', changed({ id: run.id.toUpperCase(), options: { size: '18X8' } })],
])('reads a replay %s', (_, file) => {
  expect(read(file)).toEqual(replay);
  expect(runOf(read(file))).toEqual(run);
});

it.each([
  ['nothing', ' \n', 'The file is empty.'],
  ['a picture', '\x89PNG\r\n', 'not a Gridcade replay'],
  ['an export', '{"gridcade":"export"}', 'an export, not a replay'],
  ['other JSON', '{"name":"left-pad"}', '"format" is missing'],
  ['a newer format', changed({ format: 2, seed: 7 }), 'needs a newer version'],
  ['a cut-off file', text.slice(0, -9), 'cut short at line 1'],
  ['a missing comma', pretty.replace('"revision": 1,', '"revision": 1'), 'not valid JSON at line 5'],
  ['deep nesting', `{"inputs":${'['.repeat(1e6)}`, 'Line 1 is nested too deeply'],
  ['deep nesting elsewhere', `{"seed":${'['.repeat(1e6)}`, 'too much beside its inputs'],
  [
    'too many inputs',
    text.replace('"inputs":[', `"inputs":[${'0,'.repeat(MAX_INPUTS)}`),
    'at most 1,000,000',
  ],
  ['a huge input', changed({ inputs: [[0, Array(99).fill(0)]] }), 'Item 1 of "inputs" is too large'],
  ['10^12 ticks', changed({ end: 1e12 }), 'limit of 20,000,000 ticks'],
  ['10^12 milliseconds', changed({ end: 1e12 }, turnBased), 'limit of 1,000 hours'],
  [
    'a score in quotes',
    changed({ result: { ...replay.result, score: '3' } }),
    '"result.score" is missing or not valid',
  ],
  ['a seed that is a number', changed({ seed: 7 }), '"seed"'],
  ['a path for an id', changed({ id: '../../settings' }), '"id"'],
  ['an unknown mode', changed({ mode: 'pong/classic' }), 'no mode "pong/classic"'],
  ['an impossible board', changed({ options: { size: '9999x9999' } }), 'cannot have size'],
  ['an input without a time', changed({ inputs: ['N'] }), 'Input 1 is not a pair'],
  ['a tombstone', changed({ deleted: true }), 'was deleted'],
])('finds %s unreadable', (_, file, message) => {
  expect(() => read(file)).toThrow(InputError);
  expect(() => read(file)).toThrow(message);
});

it.each([
  ['a better score', { result: { ...replay.result, score: 4 } }, /states score 4 .* but gives score 3/],
  ['a shorter time', { result: { ...replay.result, ms: replay.result.ms - 1 } }, /states/],
  ['a win', { result: { ...replay.result, won: true } }, /states/],
  ['a move that the mode lacks', { inputs: [[0, 'jump']] }, /Input 1 is not a move in Classic/],
  ['inputs before the start', { inputs: [[-1, 'N']] }, /out of order/],
  ['play after the end', { end: replay.end + 1 }, /after its game has ended/],
])('finds a replay that claims %s illegal', (_, change, message) => {
  expect(() => read(changed(change))).toThrow(IllegalRun);
  expect(() => read(changed(change))).toThrow(message);
});

it.each([0, 1, 4096, 4097, 10_000])('reads all of %i inputs, which it parses in pieces', (length) => {
  const inputs = Array.from({ length }, (_, at) => [at, { to: [at, '],"'] }]);
  expect(parseReplay(changed({ inputs })).inputs).toEqual(inputs);
});

it('names the line of a slip that follows the inputs', () => {
  const file = `{"inputs": [\n[0, "N"],\n[1, "E"]\n],\n"format": 1\n"id": 1}`;
  expect(() => parseReplay(file)).toThrow('at line 6');
});

it.each([replay, turnBased])(
  'gives a verdict or a message for every mutation of a replay of $mode',
  (original) => {
    const outcomes = new Set<unknown>();
    for (const file of mutations(writeReplay(original), 2000)) {
      try {
        outcomes.add(read(file).mode);
      } catch (error) {
        outcomes.add([InputError, IllegalRun].find((kind) => error instanceof kind) ?? error);
      }
    }
    expect(outcomes).toEqual(new Set([original.mode, InputError, IllegalRun]));
  },
);

it('refuses inputs that are few enough, but would fill the memory', () => {
  const fat = `[0,[${'[],'.repeat(50)}0]],`.repeat(50_000);
  expect(() => parseReplay(`{"format":1,"inputs":[${fat}0]}`)).toThrow('The list "inputs" is too large.');
});
