import { plural } from '../../core/format.ts';
import type { Maze } from '../maze.ts';
import { keyBot, wayOut } from './bot.ts';
import { layCourse, shortestMoves } from './course.ts';
import { TICKS_A_SECOND } from './mover.ts';
import { running, RUNNING_RULE, type MazeEvent, type MazeMode, type MazeState } from './rules.ts';
import { newRunner, run } from './runner.ts';

const START_SECONDS = 40;
const EXIT_SECONDS = 8;
const EXIT_POINTS = 100;
export const WARNING_SECONDS = 5;

export interface GauntletState extends MazeState {
  seed: string;
  level: number;
  score: number;
  ticksLeft: number;
}

function mazeOf(seed: string, level: number): Maze {
  const maze = layCourse({ width: 7 + 2 * level, height: 5 + level }, `${seed}/${level}`);
  // Every other maze is run backwards, so that each starts in the corner where the last one ended.
  return level % 2 === 1 ? maze : { ...maze, start: maze.goals[0]!, goals: [maze.start] };
}

function takeExit(state: GauntletState): MazeEvent {
  const [shortest, moves] = [shortestMoves(state.maze), state.runner.route.length];
  const points = Math.round((EXIT_POINTS * state.level * shortest * shortest) / (moves * moves));
  state.score += points;
  state.ticksLeft += EXIT_SECONDS * TICKS_A_SECOND;
  state.maze = mazeOf(state.seed, ++state.level);
  // Keys are let go, or the one that led to the exit would run on into a maze not yet seen.
  state.runner = newRunner(state.maze.start);
  return { type: 'exited', points, seconds: EXIT_SECONDS };
}

function tick(state: GauntletState): MazeEvent[] {
  const events = run(state.maze, state.runner);
  state.ticksLeft--;
  if (state.runner.route.at(-1) === state.maze.goals[0]) return [takeExit(state)];
  const seconds = state.ticksLeft / TICKS_A_SECOND;
  const isWarning = Number.isInteger(seconds) && seconds > 0 && seconds <= WARNING_SECONDS;
  return isWarning ? [...events, { type: 'countdown', seconds }] : events;
}

export const gauntlet: MazeMode<GauntletState> = {
  id: 'maze/gauntlet',
  title: 'Gauntlet',
  tagline: 'Beat the clock',
  rules: [
    'Get through ever larger mazes before the clock runs out.',
    `You start with ${START_SECONDS} seconds, and each exit adds ${EXIT_SECONDS}.`,
    `An exit scores up to ${EXIT_POINTS} times the level: the shorter your route, the more.`,
    RUNNING_RULE,
  ],
  options: {},
  ...running(tick),
  start(_, seed) {
    const maze = mazeOf(seed, 1);
    const ticksLeft = START_SECONDS * TICKS_A_SECOND;
    return { maze, runner: newRunner(maze.start), started: false, seed, level: 1, score: 0, ticksLeft };
  },
  score: (state) => state.score,
  readouts: ({ score, level, ticksLeft }) => [
    { label: 'Score', value: score },
    { label: 'Level', value: level },
    { label: 'Seconds left', value: Math.ceil(ticksLeft / TICKS_A_SECOND) },
  ],
  outcome: ({ ticksLeft, level }) =>
    ticksLeft > 0
      ? undefined
      : { won: false, headline: 'Out of time', note: `${plural(level - 1, 'maze')} cleared.` },
  ranking: () => 'score',
  bot: () => keyBot(wayOut),
};
