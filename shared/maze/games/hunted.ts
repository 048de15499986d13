import { plural } from '../../core/format.ts';
import { seededDice } from '../../core/random.ts';
import { generateMaze } from '../generate.ts';
import { keyBot } from './bot.ts';
import { evade } from './evade.ts';
import { chase, dens, hasCaught, hunterSpeed, newHunters, type Hunter } from './hunters.ts';
import { running, RUNNING_RULE, type MazeEvent, type MazeMode, type MazeState } from './rules.ts';
import { newRunner, run } from './runner.ts';

const WIDTH = 19;
const HEIGHT = 11;
const MIDDLE = (WIDTH * HEIGHT - 1) / 2;
const LIVES = 3;
export const GEMS = 8;
const GEM_POINTS = 10;
const EXIT_POINTS = 100;
export const STUN_TICKS = 50;

export interface HuntedState extends MazeState {
  seed: string;
  level: number;
  score: number;
  lives: number;
  /** The rooms of the gems that are left. */
  gems: number[];
  hunters: Hunter[];
  stunned: number;
}

function layLevel(seed: string, level: number) {
  // With no dead end left there is always a second way out.
  const rooms = generateMaze({
    width: WIDTH,
    height: HEIGHT,
    algorithm: 'kruskal',
    braid: 1,
    seed: `${seed}/${level}`,
  });
  const exit = MIDDLE + ((level % 2 === 1 ? 1 : -1) * (WIDTH - 1)) / 2;
  const maze = { ...rooms, start: MIDDLE, goals: [exit] };
  const taken = [MIDDLE, exit, ...dens(maze)];
  const free = [...maze.cells.keys()].filter((room) => !taken.includes(room));
  const gems = seededDice(`${seed}/${level}/gems`).shuffle(free).slice(0, GEMS);
  return { level, maze, gems, runner: newRunner(MIDDLE), hunters: newHunters(maze, level) };
}

function collectGem(state: HuntedState, room: number): MazeEvent[] {
  if (!state.gems.includes(room)) return [];
  state.gems = state.gems.filter((gem) => gem !== room);
  const gem = { type: 'gem', room, points: GEM_POINTS * state.level } as const;
  state.score += gem.points;
  return state.gems.length > 0 ? [gem] : [gem, { type: 'unlocked' }];
}

function takeExit(state: HuntedState): MazeEvent {
  const points = EXIT_POINTS * state.level;
  state.score += points;
  Object.assign(state, layLevel(state.seed, state.level + 1));
  return { type: 'exited', points };
}

function recover(state: HuntedState): MazeEvent[] {
  if (--state.stunned > 0) return [];
  state.runner = newRunner(state.maze.start, state.runner.held);
  state.hunters = newHunters(state.maze, state.level);
  return [{ type: 'revived' }];
}

function tick(state: HuntedState): MazeEvent[] {
  if (state.stunned > 0) return recover(state);
  const { maze, runner, hunters } = state;
  const events: MazeEvent[] = run(maze, runner);
  if (events.some(({ type }) => type === 'stepped')) {
    if (state.gems.length === 0 && runner.from === maze.goals[0]) return [takeExit(state)];
    events.push(...collectGem(state, runner.from));
  }
  for (const hunter of hunters) {
    if (hunter.asleep === 0) chase(maze, hunter, runner, hunterSpeed(state.level));
    else if (--hunter.asleep === 0) events.push({ type: 'woke', room: hunter.from });
  }
  if (!hunters.some((hunter) => hasCaught(maze, hunter, runner))) return events;
  state.lives--;
  state.stunned = STUN_TICKS;
  return [...events, { type: 'caught' }];
}

export const hunted: MazeMode<HuntedState> = {
  id: 'maze/hunted',
  title: 'Hunted',
  tagline: 'Gems and hunters',
  rules: [
    'Collect every gem, then reach the exit, while hunters chase you.',
    `A gem scores ${GEM_POINTS} and an exit ${EXIT_POINTS}, times the level.`,
    `You have ${LIVES} lives. Hunters grow in number and speed, but there are no dead ends.`,
    RUNNING_RULE,
  ],
  options: {},
  ...running(tick),
  start: (_, seed) => ({ ...layLevel(seed, 1), started: false, seed, score: 0, lives: LIVES, stunned: 0 }),
  score: (state) => state.score,
  readouts: ({ score, level, lives, gems }) => [
    { label: 'Score', value: score },
    { label: 'Level', value: level },
    { label: 'Gems', value: `${GEMS - gems.length}/${GEMS}` },
    { label: 'Lives', value: lives },
  ],
  outcome({ lives, level, gems }) {
    if (lives > 0) return undefined;
    const left = gems.length > 0 ? `${plural(gems.length, 'gem')} to go` : 'the exit open';
    return { won: false, headline: 'Caught', note: `On level ${level}, with ${left}.` };
  },
  ranking: () => 'score',
  bot: () => keyBot(evade),
};
