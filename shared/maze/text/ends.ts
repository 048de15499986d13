import { InputError } from '../../core/errors.ts';
import { SOLID, type Maze } from '../maze.ts';

export type Point = [x: number, y: number];
type Floor = Pick<Maze, 'width' | 'height' | 'cells'>;

export function pointOf({ width }: Floor, cell: number): Point {
  return [cell % width, Math.floor(cell / width)];
}

/** The cell of a start or a goal that the user named. */
export function cellAt({ width, height, cells }: Floor, [x, y]: Point, what: string): number {
  if (x >= width || y >= height) {
    throw new InputError(
      `The ${what} ${x},${y} is outside the maze, which ends at ${width - 1},${height - 1}.`,
    );
  }
  if (cells[y * width + x]! & SOLID) throw new InputError(`The ${what} ${x},${y} is inside a wall.`);
  return y * width + x;
}

/** The open cells nearest the top left and the bottom right corner. */
export function defaultEnds({ width, height, cells }: Floor): { start: number; goal: number } {
  const nearest = (mirror: (cell: number) => number) => {
    for (let distance = 0; distance < width + height - 1; distance++) {
      for (let y = Math.max(0, distance - width + 1); y <= Math.min(distance, height - 1); y++) {
        const cell = mirror(y * width + distance - y);
        if (!(cells[cell]! & SOLID)) return cell;
      }
    }
    throw new InputError('The maze is all wall: there is nowhere to start.');
  };
  return { start: nearest((cell) => cell), goal: nearest((cell) => cells.length - 1 - cell) };
}

export function hasDefaultEnds(maze: Maze): boolean {
  const { start, goal } = defaultEnds(maze);
  return maze.start === start && maze.goals.length === 1 && maze.goals[0] === goal;
}

/** A line under the maze, for the formats that have no room for S and G. */
export function writeCaption(maze: Maze): string {
  const [start, ...goals] = [maze.start, ...maze.goals].map((cell) => pointOf(maze, cell).join(','));
  return `start ${start} goal ${goals.join(' ')}`;
}

export const CAPTION = /^ *start \d+,\d+ goal \d+,\d+[\d, ]*$/i;

export function readCaption(floor: Floor, line: string): Pick<Maze, 'start' | 'goals'> {
  const [start, ...goals] = [...line.matchAll(/ (\d+),(\d+)/g)].map(([, x, y], index) =>
    cellAt(floor, [Number(x), Number(y)], index === 0 ? 'start' : 'goal'),
  );
  return { start: start!, goals };
}
