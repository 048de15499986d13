import type { Direction } from '../../core/grid.ts';
import type { Bot } from '../../core/mode.ts';
import { cellsOf } from '../body.ts';
import type { SnakeState } from '../state.ts';
import { layLanes, wayBetween, type Lanes } from './lanes.ts';
import { Planner } from './planner.ts';

/** The planner knows a spare cell only as its twin. On the way to food on either, the snake passes by the other. */
function routeTo(food: number, body: number[], lanes: Lanes, planner: Planner): number[] {
  const { spare, twin } = lanes;
  const onLanes = (cell: number) => (cell === spare ? twin : cell);
  if (body.includes(spare)) body[body.indexOf(spare)] = twin;
  const between = planner.plan(body, onLanes(food)).slice(1, -1);
  return [...between.map((cell) => (cell === food ? spare : cell)), food];
}

/** Plays one game of Classic from its first step, seeing only the board's size, the snake and the food. */
export function createAutopilot(): Bot<SnakeState, Direction> {
  let lanes: Lanes | undefined;
  let planner: Planner | undefined;
  /** The cells still to be entered, the next one last. */
  let ahead: number[] = [];
  return {
    choose({ board, snakes, items, phase }) {
      const snake = snakes[0]!;
      lanes ??= layLanes(board);
      planner ??= new Planner(lanes);
      if (ahead.length === 0) ahead = routeTo(items[0]!.cell, cellsOf(snake), lanes, planner).reverse();
      const way = wayBetween(lanes, snake.head, ahead.pop()!);
      return way === snake.heading && phase === 'moving' ? undefined : way;
    },
  };
}
