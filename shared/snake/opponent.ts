import { DIRECTIONS, type Direction } from '../core/grid.ts';
import { BODY, distance, isSolid, neighbour, type Board } from './board.ts';
import { openWays } from './collisions.ts';
import { isFood } from './items.ts';
import type { SnakeState } from './state.ts';

interface Skill {
  /** How many cells it surveys around a move. */
  sight: number;
  /** Whether it tries each reply, and plays for the cells that it would reach first. */
  hunts: boolean;
}

export const SKILLS: Record<string, Skill> = {
  easy: { sight: 1, hunts: false },
  normal: { sight: 60, hunts: false },
  hard: { sight: 1000, hunts: true },
};

/** Worth less than a cell of room, however far the food is. */
const APPETITE = 1 / 256;
/** A hunter gives up this many cells of room for a step towards food. */
const HUNTER_APPETITE = 1.5;
/** A draw is worse than a small lead for the other snake, but better than being shut in. */
const DRAW = -20;

const isClear = (board: Board, cell: number) => !isSolid(board, cell) && board.tiles[cell] !== BODY;

/** Spreads from each head at once. Returns the cells that the first reaches first, less the second's. */
function territory(board: Board, heads: number[], sight: number): number {
  const owners = new Int8Array(board.tiles.length);
  const queue = [...heads];
  heads.forEach((cell, index) => (owners[cell] = index === 0 ? 1 : -1));
  let lead = 0;
  for (let next = 0; next < queue.length && next < sight; next++) {
    const from = queue[next]!;
    lead += owners[from]!;
    for (const way of DIRECTIONS) {
      const cell = neighbour(board, from, way);
      if (!isClear(board, cell) || owners[cell] !== 0) continue;
      owners[cell] = owners[from]!;
      queue.push(cell);
    }
  }
  return lead;
}

/** The computer's turn for a seat, if it wants one. It sees the board, but not the other's queued turns. */
export function chooseTurn(state: SnakeState, seat: number, { sight, hunts }: Skill): Direction | undefined {
  const { board } = state;
  const snake = state.snakes[seat]!;
  const other = state.snakes[1 - seat]!;
  const replies = openWays(state, other).map((way) => neighbour(board, other.head, way));
  const foods = state.items.filter(isFood);
  const worth = (way: Direction) => {
    const cell = neighbour(board, snake.head, way);
    const toFood = Math.min(board.tiles.length, ...foods.map((food) => distance(board, cell, food.cell)));
    if (hunts && replies.length > 0) {
      const leads = replies.map((reply) => (reply === cell ? DRAW : territory(board, [cell, reply], sight)));
      return Math.min(...leads) - toFood * HUNTER_APPETITE;
    }
    return territory(board, [cell], sight) - (replies.includes(cell) ? sight / 2 : 0) - toFood * APPETITE;
  };
  // Going straight on wins a tie, or it would dither.
  const rated = openWays(state, snake).map((way) => ({
    way,
    worth: worth(way),
    straight: way === snake.heading,
  }));
  const [best] = rated.sort((a, b) => b.worth - a.worth || Number(b.straight) - Number(a.straight));
  return best?.straight ? undefined : best?.way;
}
