import { DIRECTIONS, type Direction } from '../core/grid.ts';
import { BODY, isSolid, neighbour } from './board.ts';
import { cellsOf, isReversal, type Snake } from './body.ts';
import { isFood, itemAt } from './items.ts';
import type { Item, Obstacle, SnakeState } from './state.ts';

/** What one snake is about to do. All moves are judged before any is made, so no seat goes first. */
export interface Move {
  snake: Snake;
  way: Direction;
  cell: number;
  item: Item | undefined;
  keepsTail: boolean;
}

export function planMove(state: SnakeState, snake: Snake, way: Direction): Move {
  const next = neighbour(state.board, snake.head, way);
  const item = isSolid(state.board, next) ? undefined : itemAt(state, next);
  const keepsTail = snake.growth > 0 || (item !== undefined && isFood(item));
  return { snake, way, cell: item?.leadsTo ?? next, item, keepsTail };
}

export function isBlocked({ board }: SnakeState, move: Move, moves: readonly Move[]): boolean {
  if (isSolid(board, move.cell)) return true;
  let blocked = board.tiles[move.cell] === BODY;
  for (const other of moves) {
    if (other !== move && other.cell === move.cell) return true;
    if (other.snake.tail === move.cell && !other.keepsTail) blocked = false;
  }
  return blocked;
}

/** Names what a blocked move runs into. */
export function obstacleOf({ board }: SnakeState, { snake, cell }: Move, moves: readonly Move[]): Obstacle {
  if (isSolid(board, cell)) return 'wall';
  const other = moves.find((move) => move.snake !== snake);
  if (!other || cellsOf(snake).includes(cell)) return 'self';
  const swapping = other.snake.head === cell && other.cell === snake.head;
  return other.cell === cell || swapping ? 'head-on' : 'rival';
}

/** The ways that a snake could go and live, were it the only one to move. */
export function openWays(state: SnakeState, snake: Snake): Direction[] {
  return DIRECTIONS.filter((way) => {
    const move = planMove(state, snake, way);
    return !isReversal(snake, way) && !isBlocked(state, move, [move]);
  });
}
