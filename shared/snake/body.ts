import { DIRECTIONS, OPPOSITE, type Direction } from '../core/grid.ts';
import { BODY, NOWHERE, occupy, vacate, type Board } from './board.ts';

/** A list linked both ways through the cells, so that moving and turning round cost the same at any length. */
export interface Snake {
  head: number;
  tail: number;
  length: number;
  /** For each cell of the body, the link to the next one towards the head, and towards the tail. */
  ahead: Uint16Array;
  behind: Uint16Array;
  /** The way it last moved. */
  heading: Direction;
  /** Turns waiting for their step, first first. */
  turns: Direction[];
  /** Cells still to be gained, one a step. */
  growth: number;
  /**
   * How far each end moved towards the front in the last tick, for drawing between steps. After a tail's 1,
   * `behind[tail]` is still the link to the cell that it left.
   */
  headMoved: number;
  tailMoved: number;
}

/** A link holds the way as well as the cell: across an edge or a portal, one does not tell the other. */
const link = (cell: number, way: Direction) => cell * 4 + DIRECTIONS.indexOf(way);
export const linkedCell = (packed: number) => packed >> 2;
export const linkedWay = (packed: number) => DIRECTIONS[packed & 3]!;

export function createSnake(board: Board, cell: number, heading: Direction = 'E'): Snake {
  occupy(board, cell, BODY);
  const behind = new Uint16Array(board.tiles.length);
  behind[cell] = link(cell, OPPOSITE[heading]);
  return {
    head: cell,
    tail: cell,
    length: 1,
    ahead: new Uint16Array(board.tiles.length),
    behind,
    heading,
    turns: [],
    growth: 0,
    headMoved: 0,
    tailMoved: 0,
  };
}

/** Its cells, head first. */
export function cellsOf(snake: Snake): number[] {
  const cells = [snake.head];
  while (cells.length < snake.length) cells.push(linkedCell(snake.behind[cells.at(-1)!]!));
  return cells;
}

/** Moves the head to a free cell. */
export function pushHead(board: Board, snake: Snake, cell: number, way: Direction): void {
  occupy(board, cell, BODY);
  snake.ahead[snake.head] = link(cell, way);
  snake.behind[cell] = link(snake.head, OPPOSITE[way]);
  if (snake.length++ === 0) snake.tail = cell;
  snake.head = cell;
  snake.heading = way;
}

export function dropTail(board: Board, snake: Snake): void {
  vacate(board, snake.tail);
  snake.tail = --snake.length > 0 ? linkedCell(snake.ahead[snake.tail]!) : NOWHERE;
}

/** Swaps head and tail, and heads away from the body. It needs two cells or more. */
export function turnRound(snake: Snake): void {
  snake.ahead[snake.head] = link(snake.head, snake.heading);
  [snake.head, snake.tail] = [snake.tail, snake.head];
  [snake.ahead, snake.behind] = [snake.behind, snake.ahead];
  [snake.headMoved, snake.tailMoved] = [0, -snake.headMoved];
  snake.heading = OPPOSITE[linkedWay(snake.behind[snake.head]!)];
  snake.turns = [];
}

/** Whether going that way would fold it onto its own neck. */
export function isReversal(snake: Snake, way: Direction, from = snake.heading): boolean {
  return snake.length > 1 && way === OPPOSITE[from];
}
