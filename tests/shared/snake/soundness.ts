import { DIRECTIONS } from '../../../shared/core/grid.ts';
import { BODY, FREE, isSolid, ITEM, neighbour, WALL, type Board } from '../../../shared/snake/board.ts';
import { cellsOf } from '../../../shared/snake/body.ts';
import type { SnakeState } from '../../../shared/snake/state.ts';

export const cellsWith = ({ tiles }: Board, tile: number) =>
  [...tiles.keys()].filter((cell) => tiles[cell] === tile);

const openBeside = (board: Board, cell: number) =>
  DIRECTIONS.map((way) => neighbour(board, cell, way)).filter((next) => !isSolid(board, next));

/** What is wrong with the walls: a cell that is sealed off, or a dead end. */
export function wallFaults(board: Board): string[] {
  const floor = [...board.tiles.keys()].filter((cell) => board.tiles[cell] !== WALL);
  const reached = new Set(floor.slice(0, 1));
  for (const cell of reached) for (const next of openBeside(board, cell)) reached.add(next);
  return floor.flatMap((cell) => {
    if (!reached.has(cell)) return [`${cell} is sealed off`];
    return openBeside(board, cell).length < 2 ? [`${cell} is a dead end`] : [];
  });
}

/** What is wrong with a position. Each cell must hold one thing, the one that its tile says. */
export function faults({ board, snakes, items, ending, score, phase }: SnakeState): string[] {
  const holds = (tile: number, cells: Iterable<number>) =>
    String(cellsWith(board, tile)) === String([...cells].sort((a, b) => a - b));
  const checks = {
    'bodies overlap something': holds(BODY, snakes.flatMap(cellsOf)),
    'items overlap something': holds(
      ITEM,
      items.map(({ cell }) => cell),
    ),
    'the free list is wrong': holds(FREE, board.free.subarray(0, board.freeCount)),
    'a tail is lost': snakes.every((snake) => cellsOf(snake).at(-1) === snake.tail),
    'there is no food': ending !== undefined || phase === 'ready' || items.some(({ growth }) => growth > 0),
    'the score is negative': score >= 0,
  };
  return Object.entries(checks).flatMap(([fault, sound]) => (sound ? [] : [fault]));
}
