import type { Direction } from '../../core/grid.ts';
import { distancesFrom } from '../distances.ts';
import { firstMove } from './bot.ts';
import { hunterSpeed, type Hunter } from './hunters.ts';
import { isMoving, ROOM } from './mover.ts';
import type { MazeState } from './rules.ts';
import { RUN_SPEED } from './runner.ts';

type Chase = MazeState & { hunters: Hunter[]; gems: number[]; level: number };

/** The ticks until the first hunter could have each room within its reach. */
function dangerTimes({ maze, hunters, level }: Chase): number[] {
  const times = Array.from(maze.cells, () => Infinity);
  for (const hunter of hunters) {
    const [ahead, behind] = [distancesFrom(maze, hunter.to), distancesFrom(maze, hunter.from)];
    for (const room of times.keys()) {
      const way = Math.min((ahead[room]! + 1) * ROOM - hunter.gone, behind[room]! * ROOM + hunter.gone);
      times[room] = Math.min(times[room]!, hunter.asleep + (way - ROOM) / hunterSpeed(level));
    }
  }
  return times;
}

/** A* to the nearest gem or the exit, through rooms that the runner reaches before any hunter; failing that, away. */
export function evade(state: Chase): Direction | undefined {
  const { maze, runner, gems } = state;
  const danger = dangerTimes(state);
  const toArrive = isMoving(runner) ? ROOM - runner.gone : 0;
  const moves = distancesFrom(maze, runner.to);
  const isSafe = (room: number) => (toArrive + moves[room]! * ROOM) / RUN_SPEED < danger[room]!;
  const safe = {
    ...maze,
    cells: maze.cells.map((sides, room) => (isSafe(room) || room === runner.to ? sides : 0)),
  };
  const towards = (rooms: number[]) => {
    const goals = rooms.filter((room) => room !== runner.to && isSafe(room));
    return goals.length > 0 ? firstMove({ ...safe, goals }, runner.to) : undefined;
  };
  const refuges = [...danger.keys()].filter(isSafe).sort((one, other) => danger[other]! - danger[one]!);
  return towards(gems.length > 0 ? gems : maze.goals) ?? towards(refuges.slice(0, 2));
}
