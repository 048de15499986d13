import { OPEN, type Maze } from '../maze.ts';

/** Whether a wall runs east, or south, from the post at the top left of room x,y. */
export function wallEast({ width, height, cells }: Maze, x: number, y: number): boolean {
  return x >= 0 && x < width && (y === height || !(cells[y * width + x]! & OPEN.N));
}

export function wallSouth({ width, height, cells }: Maze, x: number, y: number): boolean {
  return y >= 0 && y < height && (x === width || !(cells[y * width + x]! & OPEN.W));
}

/** Calls `visit` with the ends of each unbroken run of filled steps. */
export function eachRun(
  from: number,
  to: number,
  filled: (step: number) => boolean,
  visit: (first: number, end: number) => void,
): void {
  for (let step = from; step < to; step++) {
    const first = step;
    while (step < to && filled(step)) step++;
    if (step > first) visit(first, step);
  }
}
