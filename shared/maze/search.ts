import { OPEN, type Maze } from './maze.ts';

/** Bits of a cell's mark. A cell with neither has not been seen. */
export const IN_OPEN_SET = 16;
export const IN_CLOSED_SET = 32;
// Below them are two bits for the side by which the cell was entered, and two for its bucket.
const GOAL = 64;

/**
 * A* in one byte a cell. The estimate is the distance to the box around the goals, so a move raises
 * distance plus estimate by 0, 1 or 2, and three stacks used in rotation take the place of a heap.
 */
export class Search {
  /** For each cell, `IN_OPEN_SET` or `IN_CLOSED_SET` among other bits. */
  readonly marks: Uint8Array;
  /** The size of the closed set. */
  searched = 0;
  /** The cell closed last: the nearest goal, once `found`. */
  current: number;
  found = false;
  done = false;
  private readonly buckets: number[][];
  private lowest = 0;
  private readonly box = { left: Infinity, right: 0, top: Infinity, bottom: 0 };

  constructor(private readonly maze: Maze) {
    const { box } = this;
    this.marks = new Uint8Array(maze.cells.length);
    for (const goal of maze.goals) {
      this.marks[goal] = GOAL;
      box.left = Math.min(box.left, goal % maze.width);
      box.right = Math.max(box.right, goal % maze.width);
      box.top = Math.min(box.top, Math.floor(goal / maze.width));
      box.bottom = Math.max(box.bottom, Math.floor(goal / maze.width));
    }
    this.marks[maze.start]! |= IN_OPEN_SET;
    this.current = maze.start;
    this.buckets = [[maze.start], [], []];
  }

  /** Closes up to `count` more cells. */
  step(count = 1): void {
    const { marks } = this;
    const { cells, width } = this.maze;
    const { left, right, top, bottom } = this.box;
    for (let closed = 0; closed < count && !this.done; closed++) {
      const cell = this.takeBest();
      if (cell < 0) {
        this.done = true;
        return;
      }
      this.current = cell;
      this.searched++;
      marks[cell]! ^= IN_OPEN_SET | IN_CLOSED_SET;
      if (marks[cell]! & GOAL) {
        this.done = this.found = true;
        return;
      }
      const sides = cells[cell]!;
      const y = (cell / width) | 0;
      const x = cell - y * width;
      if (sides & OPEN.N) this.offer(cell - width, 0, y > bottom ? 0 : y > top ? 1 : 2);
      if (sides & OPEN.W) this.offer(cell - 1, 3, x > right ? 0 : x > left ? 1 : 2);
      if (sides & OPEN.S) this.offer(cell + width, 2, y < top ? 0 : y < bottom ? 1 : 2);
      if (sides & OPEN.E) this.offer(cell + 1, 1, x < left ? 0 : x < right ? 1 : 2);
    }
  }

  /** The cells of a shortest path from the start to `current`, with both ends. */
  path(): Int32Array {
    const { start, width } = this.maze;
    const offsets = [-width, 1, width, -1];
    const before = (cell: number) => cell - offsets[this.marks[cell]! & 3]!;
    let moves = 0;
    for (let cell = this.current; cell !== start; cell = before(cell)) moves++;
    const path = new Int32Array(moves + 1);
    for (let cell = this.current; moves >= 0; cell = before(cell)) path[moves--] = cell;
    return path;
  }

  /** The newest of the most promising open cells, or -1 if there is none. */
  private takeBest(): number {
    for (let emptied = 0; emptied < 3; emptied++) {
      const bucket = this.buckets[this.lowest]!;
      while (bucket.length > 0) {
        const cell = bucket.pop()!;
        // A cell that was offered again by a shorter way is closed by now.
        if (this.marks[cell]! & IN_OPEN_SET) return cell;
      }
      this.lowest = (this.lowest + 1) % 3;
    }
    return -1;
  }

  private offer(cell: number, side: number, rise: number): void {
    const mark = this.marks[cell]!;
    if (mark & IN_CLOSED_SET) return;
    if (mark & IN_OPEN_SET && (((mark >> 2) & 3) + 3 - this.lowest) % 3 <= rise) return;
    const bucket = (this.lowest + rise) % 3;
    this.marks[cell] = (mark & GOAL) | IN_OPEN_SET | (bucket << 2) | side;
    this.buckets[bucket]!.push(cell);
  }
}

export interface Solution {
  /** The cells from the start to the nearest goal, with both ends; `undefined` if no goal can be reached. */
  path: Int32Array | undefined;
  searched: number;
  /** With no path, the cells marked `IN_CLOSED_SET` are all that the start can reach. */
  marks: Uint8Array;
}

export function solve(maze: Maze): Solution {
  const search = new Search(maze);
  search.step(maze.cells.length + 1);
  return { path: search.found ? search.path() : undefined, searched: search.searched, marks: search.marks };
}
