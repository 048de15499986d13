import fc from 'fast-check';
import { expect, it } from 'vitest';
import { entries, games } from '../../shared/catalog.ts';
import { readChallenge, writeChallenge } from '../../shared/challenge.ts';
import { InputError } from '../../shared/core/errors.ts';
import { isTool } from '../../shared/core/mode.ts';
import { dailySetup } from '../../shared/daily.ts';
import { mutations } from './core/mutations.ts';

const challenge = { mode: 'snake/classic', options: { size: '40x24', speed: 'normal' }, seed: 'k3x9a0qz' };
const code = writeChallenge(challenge);

it('writes the code that earlier versions wrote', () => {
  expect(code).toMatchInlineSnapshot(`"GC-SNAKE-CLASSIC-K3X9A0QZ-40X24-AYS19"`);
});

it('brings back any mode, options and seed', () => {
  const unit = fc.integer({ min: 0, max: 0xffff }).map((value) => String.fromCharCode(value));
  const seed = fc.oneof(fc.string({ minLength: 1 }), fc.string({ unit, minLength: 200, maxLength: 200 }));
  const challenges = entries
    .filter((entry) => !isTool(entry))
    .map(({ id, options }) => {
      const choices = Object.entries(options).map(([name, spec]) => {
        return [name, fc.constantFrom(spec.default, ...spec.choices.map(({ value }) => value))] as const;
      });
      return fc.record({ mode: fc.constant(id), options: fc.record(Object.fromEntries(choices)), seed });
    });
  const roundTrips = fc.property(fc.oneof(...challenges), (given) => {
    expect(readChallenge(writeChallenge(given))).toEqual(given);
  });
  fc.assert(roundTrips, { seed: 1, numRuns: 300 });
});

it.each([
  code.toLowerCase(),
  `  ${code}\r\n`,
  code.replaceAll('-', ' – '),
  `${code.slice(0, 20)}\n${code.slice(20)}`,
  `Beat my well-earned 42: "${code}". Good luck-ish`,
  `try ${code} now, I said ${code}`,
])('finds the code in %j', (text) => {
  expect(readChallenge(text)).toEqual(challenge);
});

it.each([
  ['', 'not a challenge code'],
  [code.replace('K3X9', 'K3X8'), 'mistyped or cut short'],
  [code.slice(0, -1), 'mistyped or cut short'],
  [`${code} or ${writeChallenge({ ...challenge, seed: 'other' })}`, 'more than one'],
  [code.repeat(300), 'too long'],
])('says what is wrong with bad code %#', (text, message) => {
  expect(() => readChallenge(text)).toThrow(message);
});

it('reads a mutated code as the same challenge or not at all', () => {
  const outcomes = new Set<unknown>();
  for (const text of mutations(code, 3000)) {
    try {
      outcomes.add(writeChallenge(readChallenge(text)));
    } catch (error) {
      outcomes.add((error as Error).constructor);
    }
  }
  expect(outcomes).toEqual(new Set([code, InputError]));
});

it.each(games)("sets $title's daily by the date alone", (game) => {
  expect(dailySetup(game, '2027-01-04')).toMatchObject({
    ...game.daily,
    seed: 'daily-2027-01-04',
    origin: 'daily:2027-01-04',
  });
});
