import type { Direction } from '../../core/grid.ts';
import type { Maze } from '../maze.ts';
import { neighbour } from '../moves.ts';

export const TICK_MS = 20;
export const TICKS_A_SECOND = 1000 / TICK_MS;
/** The way from one room to the next, in the whole units in which speeds are counted. */
export const ROOM = 140;

/** Someone on the way between two rooms, or standing in one if they are the same. */
export interface Mover {
  from: number;
  to: number;
  /** How much of the way is behind it. */
  gone: number;
  facing: Direction;
}

export function standingIn(room: number): Mover {
  return { from: room, to: room, gone: 0, facing: 'S' };
}

export function isMoving({ from, to }: Mover): boolean {
  return from !== to;
}

export function setOff(maze: Maze, mover: Mover, direction: Direction): void {
  mover.facing = direction;
  mover.to = neighbour(maze, mover.from, direction);
}

/** Returns whether it has just arrived in a room. What is left of the step stays in `gone`. */
export function advance(mover: Mover, speed: number): boolean {
  if (!isMoving(mover)) return false;
  mover.gone += speed;
  if (mover.gone < ROOM) return false;
  mover.gone -= ROOM;
  mover.from = mover.to;
  return true;
}

/** Where it is, or will be after `further` units, measured from the middle of the top left room. */
export function placeOf({ width }: Maze, { from, to, gone }: Mover, further = 0): { x: number; y: number } {
  const between = (start: number, end: number) =>
    start * ROOM + (end - start) * Math.min(ROOM, gone + further);
  return {
    x: between(from % width, to % width),
    y: between(Math.floor(from / width), Math.floor(to / width)),
  };
}
