import { plural } from '../../core/format.ts';
import { parseSize } from '../../core/grid.ts';
import { distancesFrom } from '../distances.ts';
import { keyBot, wayOut } from './bot.ts';
import { layCourse, shortestMoves } from './course.ts';
import { TICKS_A_SECOND } from './mover.ts';
import { running, RUNNING_RULE, type MazeEvent, type MazeMode, type MazeState } from './rules.ts';
import { halt, newRunner, run } from './runner.ts';

const LIMIT_MINUTES = 10;

export interface SprintState extends MazeState {
  fog: boolean;
  /** The moves from each room to the flag. */
  toGo: Int32Array;
  ticksLeft: number;
}

export function hasFinished({ maze, runner }: SprintState): boolean {
  return runner.route.at(-1) === maze.goals[0];
}

function tick(state: SprintState): MazeEvent[] {
  state.ticksLeft--;
  const events = run(state.maze, state.runner);
  if (!hasFinished(state)) return events;
  halt(state.runner);
  return [{ type: 'finished' }];
}

export const sprint: MazeMode<SprintState> = {
  id: 'maze/sprint',
  title: 'Sprint',
  tagline: 'Fastest way out',
  rules: [
    'Reach the flag as fast as you can.',
    'Your first key shows the maze and starts the clock.',
    RUNNING_RULE,
    'Every maze of one size has the same shortest path, so times compare.',
  ],
  options: {
    size: {
      label: 'Size',
      key: 'B',
      choices: ['16x10', '24x14', '36x20'].map((value) => ({ value, label: value.replace('x', ' × ') })),
      default: '24x14',
    },
    fog: {
      label: 'Fog',
      key: 'F',
      choices: [
        { value: 'off', label: 'No fog' },
        { value: 'on', label: 'Fog' },
      ],
      default: 'off',
    },
  },
  ...running(tick),
  start(options, seed) {
    const maze = layCourse(parseSize(options.size!)!, seed);
    return {
      maze,
      runner: newRunner(maze.start),
      started: false,
      fog: options.fog === 'on',
      toGo: distancesFrom(maze, maze.goals[0]!),
      ticksLeft: LIMIT_MINUTES * 60 * TICKS_A_SECOND,
    };
  },
  // Time decides the rank. The score is how near the route came to the shortest, in percent.
  score: (state) =>
    hasFinished(state) ? Math.floor((100 * shortestMoves(state.maze)) / state.runner.route.length) : 0,
  progress: {
    unit: 'room',
    of: ({ maze, runner, toGo }) => shortestMoves(maze) - toGo[runner.route.at(-1) ?? maze.start]!,
  },
  readouts: ({ maze, runner }) => [
    { label: 'Moves', value: runner.route.length },
    { label: 'Shortest', value: shortestMoves(maze) },
  ],
  outcome(state) {
    if (!hasFinished(state)) {
      if (state.ticksLeft > 0) return undefined;
      return {
        won: false,
        headline: 'Out of time',
        note: `A sprint lasts at most ${LIMIT_MINUTES} minutes.`,
      };
    }
    const moves = state.runner.route.length;
    const extra = moves - shortestMoves(state.maze);
    return extra === 0
      ? { won: true, headline: 'Perfect route', note: `${plural(moves, 'move')}: A* finds none shorter.` }
      : { won: true, headline: 'You made it', note: `${plural(moves, 'move')}, ${extra} more than A*.` };
  },
  ranking: () => 'time',
  bot: () => keyBot(wayOut),
};
