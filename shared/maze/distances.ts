import type { Maze } from './maze.ts';
import { exits, neighbour } from './moves.ts';

/** The moves from one cell to every other, by breadth-first search; -1 where there is no way. */
export function distancesFrom(maze: Maze, origin: number): Int32Array {
  const distances = new Int32Array(maze.cells.length).fill(-1);
  distances[origin] = 0;
  const queue = [origin];
  for (const cell of queue) {
    for (const direction of exits(maze, cell)) {
      const next = neighbour(maze, cell, direction);
      if (distances[next]! >= 0) continue;
      distances[next] = distances[cell]! + 1;
      queue.push(next);
    }
  }
  return distances;
}
