import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { DX, DY, OPPOSITE } from '../../../shared/core/grid.ts';
import { distancesFrom } from '../../../shared/maze/distances.ts';
import { ALGORITHMS, generateMaze } from '../../../shared/maze/generate.ts';
import type { Maze } from '../../../shared/maze/maze.ts';
import { exits, isDeadEnd, isOpen, neighbour } from '../../../shared/maze/moves.ts';

const side = fc.integer({ min: 1, max: 24 });
const doors = (maze: Maze) => maze.cells.reduce((sum, _, cell) => sum + exits(maze, cell).length, 0) / 2;
const deadEnds = (maze: Maze) => maze.cells.filter(isDeadEnd).length;

function isSound(maze: Maze, cell: number) {
  return exits(maze, cell).every((direction) => {
    const x = (cell % maze.width) + DX[direction];
    const y = Math.floor(cell / maze.width) + DY[direction];
    const isInside = x >= 0 && x < maze.width && y >= 0 && y < maze.height;
    return isInside && isOpen(maze, neighbour(maze, cell, direction), OPPOSITE[direction]);
  });
}

describe.each(ALGORITHMS)('%s', (algorithm) => {
  const recipe = { width: 30, height: 20, algorithm, braid: 0, seed: 'a' };

  test('gives a connected maze, with no loop unless it is braided', () => {
    const property = fc.property(side, side, fc.constantFrom(0, 0.4, 1), fc.string(), (...drawn) => {
      const [width, height, braid, seed] = drawn;
      const maze = generateMaze({ width, height, algorithm, braid, seed });
      expect(maze.cells.every((_, cell) => isSound(maze, cell))).toBe(true);
      expect(distancesFrom(maze, 0)).not.toContain(-1);
      if (braid === 0) expect(doors(maze)).toBe(width * height - 1);
    });
    fc.assert(property, { seed: 1 });
  });

  test('depends on the seed alone', () => {
    expect(generateMaze(recipe)).toEqual(generateMaze(recipe));
    expect(generateMaze({ ...recipe, seed: 'b' })).not.toEqual(generateMaze(recipe));
  });

  test('opens the share of dead ends that was asked for', () => {
    const left = deadEnds(generateMaze({ ...recipe, braid: 0.25 }));
    expect(Math.abs(left - 0.75 * deadEnds(generateMaze(recipe)))).toBeLessThan(2);
    expect(deadEnds(generateMaze({ ...recipe, braid: 1 }))).toBe(0);
  });

  test('makes a corridor as long as the limit', () => {
    expect(doors(generateMaze({ ...recipe, width: 1, height: 2000 }))).toBe(1999);
  });
});

test("Wilson's algorithm gives each of the 15 mazes of 3 x 2 rooms equally often", () => {
  const mazes = Array.from({ length: 6000 }, (_, seed) =>
    generateMaze({ width: 3, height: 2, algorithm: 'wilson', braid: 0, seed: `${seed}` }).cells.join(),
  );
  const counts = [...Map.groupBy(mazes, String).values()].map((same) => same.length);
  expect(counts).toHaveLength(15);
  for (const count of counts) expect(Math.abs(count - 400)).toBeLessThan(70);
});

test.each([
  [{ width: 0 }, '1 to 2,000 rooms'],
  [{ height: 2001 }, '1 to 2,000 rooms'],
  [{ width: 2.5 }, '1 to 2,000 rooms'],
  [{ braid: 1.1 }, 'from 0 to 1'],
  [{ braid: NaN }, 'from 0 to 1'],
])('refuses %o', (fault, message) => {
  const recipe = { width: 5, height: 5, algorithm: 'prim', braid: 0, seed: '', ...fault } as const;
  expect(() => generateMaze(recipe)).toThrow(message);
});
