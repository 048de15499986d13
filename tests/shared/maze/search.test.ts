import fc from 'fast-check';
import { expect, test } from 'vitest';
import { DIRECTIONS, DX, DY } from '../../../shared/core/grid.ts';
import { seededDice } from '../../../shared/core/random.ts';
import { distancesFrom } from '../../../shared/maze/distances.ts';
import { ALGORITHMS, generateMaze } from '../../../shared/maze/generate.ts';
import { OPEN, SOLID, type Maze } from '../../../shared/maze/maze.ts';
import { directionTo, isOpen, neighbour } from '../../../shared/maze/moves.ts';
import { IN_CLOSED_SET, IN_OPEN_SET, Search, solve } from '../../../shared/maze/search.ts';

/** A field of scattered rocks, which has many equal ways and often none. */
function rocks(width: number, height: number, density: number, seed: string): Maze {
  const dice = seededDice(seed);
  const floor = Array.from({ length: height }, () =>
    Array.from({ length: width }, () => !dice.chance(density)),
  );
  const cells = floor.flatMap((row, y) =>
    row.map((isFloor, x) => {
      const ways = DIRECTIONS.filter((way) => floor[y + DY[way]]?.[x + DX[way]]);
      return isFloor ? ways.reduce((bits, way) => bits | OPEN[way], 0) : SOLID;
    }),
  );
  return { kind: 'tiles', width, height, cells: Uint8Array.from(cells), start: 0, goals: [cells.length - 1] };
}

const side = fc.integer({ min: 1, max: 20 });
const share = fc.constantFrom(0, 0.2, 0.35, 1);
const layouts = fc.oneof(
  fc.tuple(side, side, share, fc.string()).map((drawn) => rocks(...drawn)),
  fc
    .record({
      width: side,
      height: side,
      algorithm: fc.constantFrom(...ALGORITHMS),
      braid: share,
      seed: fc.string(),
    })
    .map(generateMaze),
);
const mazes = layouts.chain((maze) => {
  const cell = fc.nat(maze.cells.length - 1);
  const goals = fc.array(cell, { minLength: 1, maxLength: 4 });
  return fc.record({ start: cell, goals }).map((ends) => ({ ...maze, ...ends }));
});
const marked = (marks: Uint8Array, bit: number) => [...marks.keys()].filter((cell) => marks[cell] & bit);

test('A* equals breadth-first search', () => {
  const property = fc.property(mazes, (maze) => {
    const distances = distancesFrom(maze, maze.start);
    const reachable = maze.goals.map((goal) => distances[goal]).filter((moves) => moves >= 0);
    const { path, searched, marks } = solve(maze);
    expect(marked(marks, IN_CLOSED_SET)).toHaveLength(searched);
    expect(path !== undefined).toBe(reachable.length > 0);
    if (!path) {
      expect(marked(marks, IN_CLOSED_SET)).toEqual(
        [...distances.keys()].filter((cell) => distances[cell] >= 0),
      );
      return;
    }
    expect(path).toHaveLength(Math.min(...reachable) + 1);
    expect(path[0]).toBe(maze.start);
    expect(maze.goals).toContain(path.at(-1));
    const isWalkable = path.subarray(1).every((cell, index) => {
      const way = directionTo(maze, path[index], cell);
      return isOpen(maze, path[index], way) && neighbour(maze, path[index], way) === cell;
    });
    expect(isWalkable).toBe(true);
  });
  fc.assert(property, { seed: 1, numRuns: 1500 });
});

test('a search taken step by step ends as one taken at once', () => {
  const property = fc.property(mazes, (maze) => {
    const search = new Search(maze);
    while (!search.done) search.step();
    expect({ ...solve(maze), path: undefined }).toEqual({ searched: search.searched, marks: search.marks });
  });
  fc.assert(property, { seed: 1 });
});

test('the first step closes the start and opens its neighbours', () => {
  const search = new Search(rocks(3, 3, 0, ''));
  search.step();
  expect(marked(search.marks, IN_CLOSED_SET)).toEqual([0]);
  expect(marked(search.marks, IN_OPEN_SET)).toEqual([1, 3]);
});

test('in the open it searches nothing but the path', () => {
  expect(solve(rocks(50, 40, 0, '')).searched).toBe(89);
});

test('follows a path of tens of thousands of rooms', () => {
  const maze = generateMaze({ width: 700, height: 700, algorithm: 'backtracker', braid: 0, seed: 'long' });
  expect(solve(maze).path?.length).toBeGreaterThan(20_000);
});
