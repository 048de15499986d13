import { picklist } from 'valibot';
import { DIRECTIONS, OPPOSITE, type Direction } from '../../core/grid.ts';
import type { Maze } from '../maze.ts';
import { isOpen, neighbour } from '../moves.ts';
import { advance, isMoving, ROOM, setOff, standingIn, type Mover } from './mover.ts';

/** A direction's key going down, or coming up. */
export type KeyInput = `${'+' | '-'}${Direction}`;
export const keyInput = picklist(DIRECTIONS.flatMap((way): KeyInput[] => [`+${way}`, `-${way}`]));

/** Divides `ROOM`, so that the runner always stops in the middle of a room. */
export const RUN_SPEED = 20;
const MAX_PRESSES = 4;

export interface Runner extends Mover {
  /** The keys that are down, newest first. */
  held: Direction[];
  /** Presses not yet acted on, oldest first, so that a quick tap is never lost. */
  presses: Direction[];
  /** Every room entered in this maze, after the start. */
  route: number[];
}

export type RunnerEvent = { type: 'stepped' } | { type: 'bumped'; direction: Direction };

export function newRunner(room: number, held: Direction[] = []): Runner {
  return { ...standingIn(room), held, presses: [], route: [] };
}

/** Notes which keys are down. Returns the direction, if its key has just been pressed. */
export function trackKey(runner: Runner, input: KeyInput): Direction | undefined {
  const direction = input[1] as Direction;
  runner.held = runner.held.filter((other) => other !== direction);
  if (input[0] === '-') return undefined;
  runner.held.unshift(direction);
  return direction;
}

/** Acts at once if it can: a standing runner sets off, and a running one may turn round. */
export function steer(maze: Maze, runner: Runner, direction: Direction): RunnerEvent[] {
  if (isMoving(runner) && runner.presses.length === 0 && direction === OPPOSITE[runner.facing]) {
    if (runner.gone > 0) {
      [runner.from, runner.to] = [runner.to, runner.from];
      runner.gone = ROOM - runner.gone;
      runner.facing = direction;
      return [];
    }
    runner.to = runner.from;
  }
  if (runner.presses.length < MAX_PRESSES) runner.presses.push(direction);
  return isMoving(runner) ? [] : chooseWay(maze, runner, false);
}

/** One tick. After `stepped`, the runner is in the middle of room `from`. */
export function run(maze: Maze, runner: Runner): RunnerEvent[] {
  if (!isMoving(runner)) chooseWay(maze, runner, false);
  if (!advance(runner, RUN_SPEED)) return [];
  if (runner.from !== (runner.route.at(-1) ?? maze.start)) runner.route.push(runner.from);
  return [{ type: 'stepped' }, ...chooseWay(maze, runner, true)];
}

export function halt(runner: Runner): void {
  runner.to = runner.from;
}

function chooseWay(maze: Maze, runner: Runner, hasJustArrived: boolean): RunnerEvent[] {
  const { from, facing, held, presses } = runner;
  const canGo = (direction: Direction) => isOpen(maze, from, direction);
  let blocked = hasJustArrived ? held[0] : undefined;
  let way: Direction | undefined;
  while (!way && presses[0]) {
    const wanted = presses[0];
    if (canGo(wanted)) way = presses.shift();
    // A turn pressed a room early carries the runner on to its opening.
    else if (hasJustArrived && canGo(facing) && isOpen(maze, neighbour(maze, from, facing), wanted))
      way = facing;
    else blocked = presses.shift();
  }
  // Of two opposite keys only the newer counts, or the runner would bounce between walls.
  way ??= held.find((key, age) => canGo(key) && !held.slice(0, age).includes(OPPOSITE[key]));
  if (way) setOff(maze, runner, way);
  if (way || !blocked) return [];
  runner.facing = blocked;
  return [{ type: 'bumped', direction: blocked }];
}
