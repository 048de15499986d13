import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { DIRECTIONS, type Direction } from '../../../shared/core/grid.ts';
import { nearest, neighbour } from '../../../shared/rectangles/selection.ts';
import { contacts, fall, overlap, type Block } from '../../../shared/rectangles/physics.ts';
import { everySlide, reach, slide, slideOf } from '../../../shared/rectangles/slides.ts';
import { blocksOf, cellsOf, expectSound, figuresOf } from './boards.ts';

const OPEN = { width: 8, ledges: [] };

const size = fc.integer({ min: 1, max: 3 });
const scattered = fc
  .array(fc.record({ x: fc.nat(5), y: fc.nat(12), width: size, height: size }), { maxLength: 16 })
  .map((rects) => {
    const placed: Block[] = [];
    for (const rect of rects) {
      if (!placed.some((other) => overlap(rect, other))) placed.push({ ...rect, id: placed.length, kind: 0 });
    }
    return { terrain: { width: 8, ledges: placed.slice(0, 2) }, blocks: placed.slice(2) };
  });

describe('gravity', () => {
  test('takes one shared column as support, and a corner as none', () => {
    expect(figuresOf(fall(OPEN, blocksOf('0022 1531')))).toBe('0022 1231');
    expect(figuresOf(fall(OPEN, blocksOf('0022 2531')))).toBe('0022 2031');
  });

  test('does not depend on the order of the list', () => {
    expect(figuresOf(fall(OPEN, blocksOf('0911 0611 0311')))).toBe('0211 0111 0011');
  });

  test('leaves ledges in the air, with room under them', () => {
    expect(figuresOf(fall({ width: 8, ledges: blocksOf('0421') }, blocksOf('0711 1211')))).toBe('0511 1011');
  });

  test('leaves nothing floating or overlapping, and then has nothing to do', () => {
    const settles = fc.property(scattered, ({ terrain, blocks }) => {
      const fallen = fall(terrain, blocks);
      expectSound(terrain, fallen);
      expect(fall(terrain, fallen)).toBe(fallen);
    });
    fc.assert(settles, { seed: 1 });
  });
});

describe('a slide', () => {
  const blocks = blocksOf('2021 6012');

  test('reaches from the wall to the first obstacle', () => {
    expect(reach(OPEN, blocks, blocks[0]!)).toEqual([-2, 2]);
  });

  test('cannot jump, stay put or start from an empty cell', () => {
    expect(slide(OPEN, blocks, slideOf(blocks[1]!, -6))).toBeUndefined();
    expect(slide(OPEN, blocks, slideOf(blocks[1]!, 0))).toBeUndefined();
    expect(slide(OPEN, blocks, { type: 'slide', x: 0, y: 0, by: 1 })).toBeUndefined();
  });

  test('is offered exactly when every cell on its way is free', () => {
    const sweeps = fc.property(scattered, ({ terrain, blocks: all }) => {
      const expected = all.flatMap((block) => {
        const others = [...all, ...terrain.ledges].filter((other) => other !== block);
        const taken = new Set(others.flatMap(cellsOf).map(String));
        const isFree = (by: number) =>
          cellsOf({ ...block, x: block.x + Math.min(0, by), width: block.width + Math.abs(by) }).every(
            ([x, y]) => x >= 0 && x < 8 && !taken.has(String([x, y])),
          );
        const distances = Array.from({ length: 15 }, (_, index) => index - 7);
        return distances.filter((by) => by !== 0 && isFree(by)).map((by) => ({ block, by }));
      });
      expect(everySlide(terrain, all)).toEqual(expected);
    });
    fc.assert(sweeps, { seed: 1 });
  });
});

test.each([
  ['sides over one row', '0022 2122', 1],
  ['corners', '0022 2222', 0],
  ['a top and a bottom', '0022 0222', 0],
  ['a gap', '0022 3022', 0],
  ['three in a row', '0011 1011 2011', 2],
])('lateral contacts of %s', (_, figures, count) => {
  expect(contacts(blocksOf(figures))).toHaveLength(count);
});

describe('the selection', () => {
  test('goes to the closest block straight ahead, and stops at the edge', () => {
    const blocks = blocksOf('0021 2011 5012 0111 1131');
    const walk = (from: number, direction: Direction) => neighbour(blocks, blocks[from]!, direction)?.id;
    expect([walk(0, 'E'), walk(1, 'N'), walk(4, 'E'), walk(3, 'S'), walk(0, 'W')]).toEqual([
      1,
      4,
      2,
      0,
      undefined,
    ]);
    expect(nearest(blocks, { x: 7, y: 7, width: 1, height: 1 })?.id).toBe(2);
  });

  test('can reach every block with the arrows', () => {
    const reachesAll = fc.property(scattered, ({ terrain, blocks }) => {
      const fallen = fall(terrain, blocks);
      for (const start of fallen) {
        const seen = new Set([start]);
        for (const block of seen)
          for (const way of DIRECTIONS) seen.add(neighbour(fallen, block, way) ?? block);
        expect(seen.size).toBe(fallen.length);
      }
    });
    fc.assert(reachesAll, { seed: 1, numRuns: 300 });
  });
});
