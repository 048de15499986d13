import type { Size } from '../../core/grid.ts';
import { roll } from '../../core/random.ts';
import { generateMaze } from '../../maze/generate.ts';
import { OPEN, type Maze } from '../../maze/maze.ts';
import { createBoard, occupy, vacate, WALL, type Board } from '../board.ts';
import { createSnake } from '../body.ts';
import { lay } from '../items.ts';
import type { Rule } from '../state.ts';

/** Its size is in rooms, each `corridor` cells across. */
interface Arena extends Size {
  corridor: number;
  quota: number;
}

export const ARENAS: readonly Arena[] = [
  { width: 4, height: 3, corridor: 4, quota: 4 },
  { width: 5, height: 3, corridor: 4, quota: 5 },
  { width: 6, height: 4, corridor: 3, quota: 6 },
  { width: 7, height: 4, corridor: 3, quota: 7 },
  { width: 8, height: 5, corridor: 3, quota: 8 },
  { width: 9, height: 6, corridor: 2, quota: 9 },
  { width: 11, height: 7, corridor: 2, quota: 10 },
  { width: 13, height: 8, corridor: 2, quota: 12 },
];

const GROWTH_PER_FOOD = 3;
const BREATHER_MS = 900;

/** Each room has a line of wall cells above it and to its left, which is left out where the maze is open. */
function buildArena(maze: Maze, pitch: number): Board {
  const board = createBoard({ width: maze.width * pitch + 1, height: maze.height * pitch + 1 }, false);
  const isOpen = (x: number, y: number, side: number) =>
    (maze.cells[Math.floor(y / pitch) * maze.width + Math.floor(x / pitch)]! & side) !== 0;
  const isWall = (x: number, y: number): boolean => {
    if (x === 0 || y === 0 || x === board.width - 1 || y === board.height - 1) return true;
    if (x % pitch > 0) return y % pitch === 0 && !isOpen(x, y, OPEN.N);
    if (y % pitch > 0) return !isOpen(x, y, OPEN.W);
    return isWall(x - 1, y) || isWall(x + 1, y) || isWall(x, y - 1) || isWall(x, y + 1);
  };
  for (let y = 0; y < board.height; y++) {
    for (let x = 0; x < board.width; x++) if (isWall(x, y)) occupy(board, y * board.width + x, WALL);
  }
  return board;
}

export const labyrinth: Rule = {
  setUp(state) {
    const { width, height, corridor } = ARENAS[state.stage]!;
    const seed = roll(state, (dice) => String(dice.bits()));
    const maze = generateMaze({ width, height, algorithm: 'backtracker', braid: 1, seed });
    const board = (state.board = buildArena(maze, corridor + 1));
    const middle = (corridor + 1) >> 1;
    state.snakes = [createSnake(board, middle * board.width + middle)];
    state.exit = board.tiles.length - 1 - middle * board.width;
    state.eaten = 0;
  },
  serve(state) {
    if (state.items.length > 0) return;
    const food = lay(state, 'plain');
    if (food) food.growth = GROWTH_PER_FOOD;
  },
  ate(state, _bite, events) {
    if (state.eaten !== ARENAS[state.stage]!.quota) return;
    vacate(state.board, state.exit);
    lay(state, 'exit', state.exit);
    events.push({ type: 'exit-opened', cell: state.exit });
  },
  touched(state) {
    if (state.stage === ARENAS.length - 1) state.ending = 'escaped';
    state.phase = 'between';
    state.hold = Math.round(BREATHER_MS / state.stepMs);
  },
};
