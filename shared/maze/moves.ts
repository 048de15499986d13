import { DIRECTIONS, DX, DY, type Direction } from '../core/grid.ts';
import { OPEN, type Maze } from './maze.ts';

export function isOpen({ cells }: Maze, cell: number, direction: Direction): boolean {
  return (cells[cell]! & OPEN[direction]) !== 0;
}

export function exits(maze: Maze, cell: number): Direction[] {
  return DIRECTIONS.filter((direction) => isOpen(maze, cell, direction));
}

export function neighbour({ width }: Maze, cell: number, direction: Direction): number {
  return cell + DY[direction] * width + DX[direction];
}

/** The way from a cell to the one beside it. */
export function directionTo({ width }: Maze, from: number, to: number): Direction {
  if (Math.abs(to - from) === width) return to > from ? 'S' : 'N';
  return to > from ? 'E' : 'W';
}

/** Whether a cell's bits have exactly one open side. */
export function isDeadEnd(bits: number): boolean {
  return bits === OPEN.N || bits === OPEN.E || bits === OPEN.S || bits === OPEN.W;
}
