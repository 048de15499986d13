import * as v from 'valibot';
import { findMode } from './catalog.ts';
import { InputError } from './core/errors.ts';
import { resolveOptions } from './core/options.ts';
import { seedRandom } from './core/random.ts';
import { seedSchema } from './core/run-schema.ts';
import type { RunSetup } from './core/run.ts';

export type Challenge = Pick<RunSetup, 'mode' | 'options' | 'seed'>;

const PREFIX = 'gc';
const CHECK_LENGTH = 5;
const MAX_FIELDS = 16;
const MAX_TEXT = 10_000;

/** Codes are read in either case, so everything but a-z and 0-9 is spelled out. */
function escape(field: string): string {
  return field.replace(/[^a-z0-9]/g, (unit) => `.${unit.charCodeAt(0).toString(16).padStart(4, '0')}`);
}

function unescape(field: string): string {
  return field.replace(/\.([0-9a-f]{4})/g, (_, hex: string) => String.fromCharCode(parseInt(hex, 16)));
}

function checksum(fields: string[]): string {
  const hash = seedRandom(fields.join('-'))[0]! >>> 0;
  return (hash % 36 ** CHECK_LENGTH).toString(36).padStart(CHECK_LENGTH, '0');
}

/** `GC-SNAKE-CLASSIC-K3X9A0QZ-40X24-1B7QD`: mode, seed, options up to the last changed one, checksum. */
export function writeChallenge({ mode: id, options, seed }: Challenge): string {
  const mode = findMode(id);
  const values = Object.entries(resolveOptions(mode, options));
  const needed = values.findLastIndex(([name, value]) => value !== mode.options[name]!.default) + 1;
  const fields = [...id.split('/'), seed, ...values.slice(0, needed).map(([, value]) => value)].map(escape);
  return [PREFIX, ...fields, checksum(fields)].join('-').toUpperCase();
}

/** With the spaces gone, only its checksum says where a code ends and the next word begins. */
function codeAtStart(pieces: string[]): string | undefined {
  const end = pieces.findIndex(
    (piece, index) => index >= 3 && piece.startsWith(checksum(pieces.slice(0, index))),
  );
  return end < 0 ? undefined : pieces.slice(0, end).join('-');
}

function decode(code: string): Challenge {
  const [game, name, seed, ...values] = code.split('-').map(unescape);
  const mode = findMode(`${game}/${name}`);
  const names = Object.keys(mode.options);
  if (values.length > names.length) throw new InputError('This code needs a newer version of Gridcade.');
  if (!v.is(seedSchema, seed)) throw new InputError("The code's seed must have 1 to 200 characters.");
  const given = Object.fromEntries(values.map((value, index) => [names[index]!, value]));
  return { mode: mode.id, options: resolveOptions(mode, given), seed };
}

/** Finds the code in a pasted text, whatever its case, its spaces and the words around it. */
export function readChallenge(text: string): Challenge {
  if (text.length > MAX_TEXT) throw new InputError('That is too long to be a challenge code.');
  const squeezed = text.toLowerCase().replace(/[\s\p{Cf}]/gu, '');
  const pieces = squeezed.split(/\p{Pd}/u);
  const starts = pieces.flatMap((piece, index) => (piece.endsWith(PREFIX) ? [index + 1] : []));
  if (starts.length === 0) throw new InputError('That is not a challenge code. One starts with "GC-".');
  const found = starts.flatMap((start) => codeAtStart(pieces.slice(start, start + MAX_FIELDS)) ?? []);
  const [code, another] = new Set(found);
  if (!code) throw new InputError('The challenge code is mistyped or cut short.');
  if (another) throw new InputError('That holds more than one challenge code. Paste only one.');
  return decode(code);
}
