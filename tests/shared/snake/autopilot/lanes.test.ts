import { describe, expect, it } from 'vitest';
import { layLanes, wayBetween, type Lanes } from '../../../../shared/snake/autopilot/lanes.ts';

const SIDES = [4, 5, 6, 7, 10, 13];
const SIZES = [...SIDES.flatMap((width) => SIDES.map((height) => [width, height])), [100, 99], [99, 99]];

const pairOf = (lanes: Lanes, table: Int32Array, cell: number) =>
  [...table.subarray(2 * cell, 2 * cell + 2)].filter((other) => other !== lanes.none);

describe.each(SIZES)('the lanes of a %ix%i board', (width, height) => {
  const lanes = layLanes({ width, height });
  const cells = Array.from({ length: lanes.count }, (_, cell) => cell);

  it('give every group of cells with an exit in common as many exits as it has cells', () => {
    const faulty = cells.filter((cell) => {
      const exits = pairOf(lanes, lanes.exits, cell);
      const rivals = exits.flatMap((exit) => pairOf(lanes, lanes.entries, exit));
      const shared = rivals.every((rival) =>
        pairOf(lanes, lanes.exits, rival).every((to) => exits.includes(to)),
      );
      return exits.length === 0 || !shared || new Set(rivals).size !== exits.length;
    });
    expect(faulty).toEqual([]);
  });

  it('lead to every cell but the spare, by single steps and never straight back', () => {
    const reached = new Set([0]);
    const faulty = [];
    for (const cell of reached) {
      for (const exit of pairOf(lanes, lanes.exits, cell)) {
        if (!wayBetween(lanes, cell, exit) || pairOf(lanes, lanes.exits, exit).includes(cell))
          faulty.push(cell);
        reached.add(exit);
      }
    }
    expect(faulty).toEqual([]);
    expect(reached.size).toBe(width * height - ((width * height) % 2));
  });
});

it('lets the spare stand in for its twin', () => {
  const lanes = layLanes({ width: 7, height: 5 });
  const [entries, exits] = [pairOf(lanes, lanes.entries, lanes.twin), pairOf(lanes, lanes.exits, lanes.twin)];
  expect(entries.map((entry) => wayBetween(lanes, entry, lanes.spare))).toEqual(['E']);
  expect(exits.map((exit) => wayBetween(lanes, lanes.spare, exit))).toEqual(['N']);
});
