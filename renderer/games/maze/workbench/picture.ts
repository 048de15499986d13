import type { Maze } from '../../../../shared/maze/maze.ts';

/** What is drawn, apart from the figures. */
export interface Drawing {
  maze: Maze;
  /** A search's open and closed sets. */
  marks: Uint8Array | undefined;
  /** A route that is still to be walked. */
  ahead: Int32Array | undefined;
  /** The way that has been walked, as far as the move `reached`. */
  trail: { cells: ArrayLike<number>; reached: number };
}

/** Where it is drawn, in whole device pixels but for `cell`. */
export interface Window {
  width: number;
  height: number;
  /** The maze's top left corner. */
  x: number;
  y: number;
  /** The side of a cell. */
  cell: number;
}

export const WALL_SHARE = 0.13;
export const TRAIL_SHARE = 0.18;

/** How much of its colour each thing has, over the floor. */
export const STRENGTH = { closed: 0.3, ahead: 0.4 };

/** The cells that show, with `right` and `bottom` just past them. */
export function cellsInView({ width, height }: Maze, view: Window) {
  return {
    left: Math.max(0, Math.floor(-view.x / view.cell)),
    top: Math.max(0, Math.floor(-view.y / view.cell)),
    right: Math.min(width, Math.ceil((view.width - view.x) / view.cell)),
    bottom: Math.min(height, Math.ceil((view.height - view.y) / view.cell)),
  };
}

/** Calls `visit` with the ends, in pixels, of every `stride`th move of a route that may be in view. */
export function traceRoute(
  maze: Maze,
  view: Window,
  { cells, reached }: Drawing['trail'],
  stride: number,
  visit: (fromX: number, fromY: number, toX: number, toY: number) => void,
): void {
  const { left, top, right, bottom } = cellsInView(maze, view);
  const { width } = maze;
  for (let move = 0; move < reached;) {
    const y = (cells[move]! / width) | 0;
    const x = cells[move]! - y * width;
    // A route that is some cells out of view needs as many moves to come back.
    const outside = Math.max(left - x, x - right, top - y, y - bottom) - 1;
    if (outside <= 0) {
      const step = cells[move + 1]! - cells[move]!;
      const length = Math.sign(step) * view.cell * Math.min(1, reached - move);
      const fromX = view.x + (x + 0.5) * view.cell;
      const fromY = view.y + (y + 0.5) * view.cell;
      if (Math.abs(step) === width) visit(fromX, fromY, fromX, fromY + length);
      else visit(fromX, fromY, fromX + length, fromY);
    }
    move += Math.max(stride, outside);
  }
}
