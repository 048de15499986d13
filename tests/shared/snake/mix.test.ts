import fc from 'fast-check';
import { expect, test } from 'vitest';
import { DIRECTIONS } from '../../../shared/core/grid.ts';
import { turn } from '../../../shared/snake/engine.ts';
import { mix } from '../../../shared/snake/mix.ts';
import { faults, wallFaults } from './soundness.ts';
import { begin, playOn } from './table-top.ts';

const SWITCHES = ['rush', 'portal', 'rubble', 'flip', 'poison', 'wrap'];
const combinations = Array.from({ length: 2 ** SWITCHES.length }, (_, bits) =>
  SWITCHES.filter((_name, bit) => bits & (1 << bit)),
);
const side = fc.integer({ min: 4, max: 9 });
const slips = fc.array(fc.option(fc.constantFrom(...DIRECTIONS)), { maxLength: 8 });

test.each(combinations.map((on) => ({ on })))('a game with $on stays sound', ({ on }) => {
  const switches = Object.fromEntries(SWITCHES.map((name) => [name, on.includes(name) ? 'on' : 'off']));
  const game = fc.property(side, side, fc.nat(), slips, (width, height, seed, strayKeys) => {
    const state = begin(mix, { ...switches, size: `${width}x${height}` }, String(seed));
    expect(state.rules).toEqual(expect.arrayContaining(on));
    const found = faults(state);
    for (const way of [...strayKeys, null]) {
      if (way) turn(state, 0, way);
      playOn(state, way ? 20 : 150, () => found.push(...faults(state)));
    }
    expect([...found, ...wallFaults(state.board)]).toEqual([]);
  });
  fc.assert(game, { seed: 6, numRuns: 12 });
});
