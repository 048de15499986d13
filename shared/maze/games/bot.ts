import { OPPOSITE, type Direction } from '../../core/grid.ts';
import type { Bot } from '../../core/mode.ts';
import type { Maze } from '../maze.ts';
import { directionTo } from '../moves.ts';
import { solve } from '../search.ts';
import { isMoving } from './mover.ts';
import type { MazeState } from './rules.ts';
import type { KeyInput } from './runner.ts';

/** The first move of A*'s path from a room, if there is one to make. */
export function firstMove(maze: Maze, start: number): Direction | undefined {
  const next = solve({ ...maze, start }).path?.[1];
  return next === undefined ? undefined : directionTo(maze, start, next);
}

export function wayOut({ maze, runner }: MazeState): Direction | undefined {
  return firstMove(maze, runner.to);
}

/** Works the keys as a player would. `plan` says where to go from the room that the runner is entering. */
export function keyBot<State extends MazeState>(
  plan: (state: State) => Direction | undefined,
): Bot<State, KeyInput> {
  let planned: { room: number; way: Direction | undefined } | undefined;
  return {
    choose(state) {
      const { runner } = state;
      if (planned?.room !== runner.to || !isMoving(runner)) planned = { room: runner.to, way: plan(state) };
      // Pressed now, the opposite key would turn the runner round short of the room.
      const way = isMoving(runner) && planned.way === OPPOSITE[runner.facing] ? undefined : planned.way;
      if (way && runner.held[0] !== way) return `+${way}`;
      const spare = runner.held.find((key) => key !== way);
      return spare && `-${spare}`;
    },
  };
}
