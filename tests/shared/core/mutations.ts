import { seededDice } from '../../../shared/core/random.ts';

const SPLINTERS = [
  ...'[]{}",:\\-.0 9\n\0é'.split(''),
  'null',
  '1e999',
  '999999999999',
  '"__proto__"',
  '\uD800',
];

/** Seeded copies of a text, each with a few characters dropped, repeated, swapped or added. */
export function* mutations(original: string, count: number): Generator<string> {
  const dice = seededDice('mutations');
  for (let made = 0; made < count; made++) {
    let text = original;
    for (let edits = 1 + dice.below(3); edits > 0; edits--) {
      const from = dice.below(text.length + 1);
      const to = from + dice.pick([0, 1, 1, 2, 8, 60]);
      const middle = dice.pick([
        '',
        text.slice(from, to).repeat(2),
        dice.pick(SPLINTERS),
        dice.pick(original),
      ]);
      text = text.slice(0, from) + middle + text.slice(to);
    }
    yield text;
  }
}
