// Sets up positions and plays Snake for the tests and the benchmark.
import { DIRECTIONS, type Direction } from '../../../shared/core/grid.ts';
import type { Options } from '../../../shared/core/mode.ts';
import { resolveOptions } from '../../../shared/core/options.ts';
import { BODY, createBoard, isSolid, neighbour } from '../../../shared/snake/board.ts';
import { createSnake, pushHead } from '../../../shared/snake/body.ts';
import { openWays, planMove } from '../../../shared/snake/collisions.ts';
import { tick, turn } from '../../../shared/snake/engine.ts';
import { itemAt, lay } from '../../../shared/snake/items.ts';
import type { SnakeMode } from '../../../shared/snake/mode.ts';
import type { ItemKind, SnakeEvent, SnakeState } from '../../../shared/snake/state.ts';

export function begin<Input>(mode: SnakeMode<Input>, options: Options = {}, seed = 'test'): SnakeState {
  return mode.start(resolveOptions(mode, options), seed);
}

export const at = ({ board }: SnakeState, x: number, y: number) => y * board.width + x;

/** Clears the board and lays moving snakes on it, each from its tail's place along a string of `NESW`. */
export function arrange(state: SnakeState, ...snakes: [x: number, y: number, ways: string][]): SnakeState {
  const board = (state.board = createBoard(state.board, state.board.wraps));
  state.items = [];
  state.phase = 'moving';
  state.snakes = snakes.map(([x, y, ways]) => {
    const snake = createSnake(board, at(state, x, y));
    for (const way of ways as Iterable<Direction>)
      pushHead(board, snake, neighbour(board, snake.head, way), way);
    return snake;
  });
  return state;
}

/** Lays an item straight ahead of the first snake, and steps onto it. */
export function feed(state: SnakeState, kind: ItemKind = 'plain'): SnakeEvent[] {
  const { head, heading } = state.snakes[0]!;
  const cell = neighbour(state.board, head, heading);
  if (!itemAt(state, cell)) lay(state, kind, cell);
  return tick(state);
}

/** One step for each letter, turning that way first. */
export function steer(state: SnakeState, ways: string): SnakeEvent[] {
  return Array.from(ways).flatMap((way) => {
    turn(state, 0, way as Direction);
    return tick(state);
  });
}

/** A simulated player that takes the shortest clear way to food or the exit, with no thought for afterwards. */
export function forage(state: SnakeState): Direction {
  const { board } = state;
  const snake = state.snakes[0]!;
  const open = openWays(state, snake);
  const firstWays = new Map(open.map((way) => [neighbour(board, snake.head, way), way]));
  for (const [cell, first] of firstWays) {
    const item = itemAt(state, cell);
    if (item?.kind === 'poison') continue;
    if (item) return first;
    for (const way of DIRECTIONS) {
      const next = neighbour(board, cell, way);
      if (!isSolid(board, next) && board.tiles[next] !== BODY && !firstWays.has(next))
        firstWays.set(next, first);
    }
  }
  return open.find((way) => !planMove(state, snake, way).item) ?? open[0] ?? snake.heading;
}

/** Lets the forager play until the game ends or `ticks` have passed, calling `watch` after each. */
export function playOn(state: SnakeState, ticks: number, watch?: (events: SnakeEvent[]) => void): SnakeState {
  for (let passed = 0; passed < ticks && !state.ending; passed++) {
    if (state.snakes[0]!.turns.length === 0) turn(state, 0, forage(state));
    const events = tick(state);
    watch?.(events);
  }
  return state;
}

/** The way round a circuit of every cell of a board with an even height: rows in turn, and back up the left. */
export function circuitWay({ board: { width, height } }: SnakeState, cell: number): Direction {
  const [x, y] = [cell % width, Math.floor(cell / width)];
  if (x === 0) return y === 0 ? 'E' : 'N';
  if (y % 2 === 0) return x === width - 1 ? 'S' : 'E';
  return x === 1 && y < height - 1 ? 'S' : 'W';
}
