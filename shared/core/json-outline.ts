import { InputError } from './errors.ts';

const MAX_DEPTH = 8;
const MAX_VALUES_IN_ITEM = 64;
/** Commas and opening brackets, each of which costs memory once parsed. */
const MAX_PARTS = 5_000_000;
const ITEMS_IN_PIECE = 4096;
const code = (character: string) => character.charCodeAt(0);
const [QUOTE, BACKSLASH, COMMA] = [code('"'), code('\\'), code(',')];
const [OPEN_LIST, CLOSE_LIST, OPEN_OBJECT, CLOSE_OBJECT] = [code('['), code(']'), code('{'), code('}')];

/** Where a list lies in a JSON text, and how much it holds. */
export interface ListSpan {
  start: number;
  end: number;
  items: number;
  /** Its brackets and some of its commas. What lies between two of them can be parsed by itself. */
  cuts: number[];
}

export function lineAt(text: string, position: number): number {
  let line = 1;
  for (let at = text.indexOf('\n'); at >= 0 && at < position; at = text.indexOf('\n', at + 1)) line++;
  return line;
}

/**
 * Finds one list of a top-level object without building anything. `JSON.parse` has no limits of its own,
 * and would spend gigabytes on a file of brackets before any schema saw it.
 */
export function findList(text: string, key: string): ListSpan | undefined {
  const introduction = new RegExp(`"${key}"\\s*:\\s*\\[`).exec(text);
  if (!introduction) return undefined;
  const start = introduction.index + introduction[0].length - 1;
  const cuts = [start];
  let [depth, items, values, parts] = [0, 1, 0, 0];
  for (let at = start; at < text.length; at++) {
    const character = text.charCodeAt(at);
    if (character === QUOTE) {
      for (at++; at < text.length && text.charCodeAt(at) !== QUOTE; at++) {
        if (text.charCodeAt(at) === BACKSLASH) at++;
      }
    } else if (character === COMMA) {
      if (++parts > MAX_PARTS) throw new InputError(`The list "${key}" is too large.`);
      values = depth === 1 ? 0 : values + 1;
      if (values > MAX_VALUES_IN_ITEM) throw new InputError(`Item ${items} of "${key}" is too large.`);
      if (depth === 1 && items++ % ITEMS_IN_PIECE === 0) cuts.push(at);
    } else if (character === OPEN_LIST || character === OPEN_OBJECT) {
      parts++;
      if (++depth > MAX_DEPTH) throw new InputError(`Line ${lineAt(text, at)} is nested too deeply.`);
    } else if ((character === CLOSE_LIST || character === CLOSE_OBJECT) && --depth === 0) {
      return { start, end: at + 1, items, cuts: [...cuts, at] };
    }
  }
  throw new InputError(`The file is cut short at line ${lineAt(text, text.length)}.`);
}
