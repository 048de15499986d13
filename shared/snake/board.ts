import { DX, DY, type Direction, type Size } from '../core/grid.ts';
import type { Dice } from '../core/random.ts';

export const FREE = 0;
export const BODY = 1;
export const WALL = 2;
export const ITEM = 3;
type Taken = typeof BODY | typeof WALL | typeof ITEM;

/** In place of a cell: beyond the edge, or none at all. */
export const NOWHERE = -1;

/** A cell's index is `y * width + x`, from the top left. */
export interface Board extends Size {
  wraps: boolean;
  tiles: Uint8Array;
  /** Its first `freeCount` entries are the free cells, so that one is drawn without a search. */
  free: Uint16Array;
  freeCount: number;
  /** Where each free cell stands in `free`. */
  slots: Uint16Array;
}

export function createBoard({ width, height }: Size, wraps: boolean): Board {
  const freeCount = width * height;
  const free = new Uint16Array(freeCount).map((_, cell) => cell);
  return { width, height, wraps, tiles: new Uint8Array(freeCount), free, freeCount, slots: free.slice() };
}

export const columnOf = (board: Size, cell: number) => cell % board.width;
export const rowOf = (board: Size, cell: number) => Math.floor(cell / board.width);

/** Takes a free cell. */
export function occupy(board: Board, cell: number, tile: Taken): void {
  const slot = board.slots[cell]!;
  const last = board.free[--board.freeCount]!;
  board.free[slot] = last;
  board.slots[last] = slot;
  board.tiles[cell] = tile;
}

export function vacate(board: Board, cell: number): void {
  board.free[board.freeCount] = cell;
  board.slots[cell] = board.freeCount++;
  board.tiles[cell] = FREE;
}

export function offset(board: Board, cell: number, right: number, down: number): number {
  const { width, height } = board;
  const x = columnOf(board, cell) + right;
  const y = rowOf(board, cell) + down;
  if (x >= 0 && x < width && y >= 0 && y < height) return y * width + x;
  return board.wraps ? ((y + height) % height) * width + ((x + width) % width) : NOWHERE;
}

export function neighbour(board: Board, cell: number, way: Direction): number {
  return offset(board, cell, DX[way], DY[way]);
}

export function isSolid(board: Board, cell: number): boolean {
  return cell === NOWHERE || board.tiles[cell] === WALL;
}

/** Steps between two cells, were nothing in the way. */
export function distance(board: Board, from: number, to: number): number {
  const across = Math.abs(columnOf(board, from) - columnOf(board, to));
  const down = Math.abs(rowOf(board, from) - rowOf(board, to));
  if (!board.wraps) return across + down;
  return Math.min(across, board.width - across) + Math.min(down, board.height - down);
}

/** A random free cell that `suits`, or `NOWHERE`. It looks at each at most once, so it always ends. */
export function findFree(board: Board, dice: Dice, suits?: (cell: number) => boolean): number {
  const first = board.freeCount > 0 ? dice.below(board.freeCount) : 0;
  for (let tried = 0; tried < board.freeCount; tried++) {
    const cell = board.free[(first + tried) % board.freeCount]!;
    if (!suits || suits(cell)) return cell;
  }
  return NOWHERE;
}
