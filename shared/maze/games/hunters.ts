import type { Maze } from '../maze.ts';
import { isOpen, neighbour } from '../moves.ts';
import { firstMove } from './bot.ts';
import { advance, isMoving, placeOf, ROOM, setOff, standingIn, TICKS_A_SECOND, type Mover } from './mover.ts';

const MAX_HUNTERS = 6;
const FIRST_WAKES_AFTER = 2 * TICKS_A_SECOND;
const NEXT_WAKES_AFTER = 2 * TICKS_A_SECOND;
const AMBUSH_ROOMS = 4;
const REACH = ROOM / 2;

export interface Hunter extends Mover {
  /** Ticks until it wakes. It is harmless until then. */
  asleep: number;
  /** From afar, heads for where the runner is going instead of where it is. */
  ambushes: boolean;
}

/** From 30% of the runner's speed, 5% more each level. */
export function hunterSpeed(level: number): number {
  return 5 + level;
}

/** The corners, where hunters start. */
export function dens({ width, cells }: Maze): number[] {
  return [0, cells.length - 1, width - 1, cells.length - width];
}

export function newHunters(maze: Maze, level: number): Hunter[] {
  const corners = dens(maze);
  return Array.from({ length: Math.min(MAX_HUNTERS, Math.ceil(level / 2)) }, (_, index) => ({
    ...standingIn(corners[index % corners.length]!),
    asleep: FIRST_WAKES_AFTER + index * NEXT_WAKES_AFTER,
    ambushes: index % 2 === 1,
  }));
}

/** Along the two axes, whatever walls are between. */
function gap(maze: Maze, one: Mover, other: Mover): number {
  const [here, there] = [placeOf(maze, one), placeOf(maze, other)];
  return Math.abs(here.x - there.x) + Math.abs(here.y - there.y);
}

function targetOf(maze: Maze, hunter: Hunter, prey: Mover): number {
  let room = prey.to;
  if (hunter.ambushes && gap(maze, hunter, prey) > (AMBUSH_ROOMS + 1) * ROOM) {
    for (let ahead = 0; ahead < AMBUSH_ROOMS && isOpen(maze, room, prey.facing); ahead++) {
      room = neighbour(maze, room, prey.facing);
    }
  }
  return room === hunter.from ? prey.from : room;
}

/** One tick of a waking hunter. It runs A* afresh in every room. */
export function chase(maze: Maze, hunter: Hunter, prey: Mover, speed: number): void {
  advance(hunter, speed);
  if (isMoving(hunter)) return;
  const way = firstMove({ ...maze, goals: [targetOf(maze, hunter, prey)] }, hunter.from);
  if (way) setOff(maze, hunter, way);
}

/** Passages that do not meet are a whole room apart, so nobody is caught through a wall. */
export function hasCaught(maze: Maze, hunter: Hunter, prey: Mover): boolean {
  return hunter.asleep === 0 && gap(maze, hunter, prey) < REACH;
}
