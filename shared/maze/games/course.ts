import type { Size } from '../../core/grid.ts';
import { generateMaze } from '../generate.ts';
import type { Maze } from '../maze.ts';
import { solve } from '../search.ts';

/** A few loops, so that there is more than one route to choose from. */
const BRAID = 0.15;

/** The straight distance between the corners plus an eighth of the rooms, which is a common length at any size. */
export function shortestMoves({ width, height }: Size): number {
  // A detour always adds an even number of moves.
  return width + height - 2 + 2 * Math.round((width * height) / 16);
}

/** A maze to race through. All of one size have the same shortest path, so that results compare. */
export function layCourse(size: Size, seed: string): Maze {
  for (let attempt = 0; ; attempt++) {
    const maze = generateMaze({
      ...size,
      algorithm: 'backtracker',
      braid: BRAID,
      seed: `${seed}/${attempt}`,
    });
    if (solve(maze).path!.length - 1 === shortestMoves(size)) return maze;
  }
}
