import type { Maze } from './maze.ts';

/** The moves from one cell to every other, by breadth-first search; -1 where there is no way. */
export function distancesFrom({ cells, width }: Maze, origin: number): Int32Array {
  const offsets = [-width, 1, width, -1];
  const distances = new Int32Array(cells.length).fill(-1);
  distances[origin] = 0;
  const queue = [origin];
  for (const cell of queue) {
    for (let side = 0; side < 4; side++) {
      const next = cell + offsets[side]!;
      if (!(cells[cell]! & (1 << side)) || distances[next]! >= 0) continue;
      distances[next] = distances[cell]! + 1;
      queue.push(next);
    }
  }
  return distances;
}
