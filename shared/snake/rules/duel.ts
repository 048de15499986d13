import { createBoard, neighbour } from '../board.ts';
import { createSnake, pushHead } from '../body.ts';
import { lay } from '../items.ts';
import type { Rule, SnakeState } from '../state.ts';

export const ROUNDS_TO_WIN = 3;
const FOODS = 2;
const GROWTH_PER_FOOD = 4;
/** Both snakes also grow by themselves, so that no round lasts for ever. */
const STEPS_PER_GROWTH = 6;
const BREATHER_MS = 1300;

export const isTwoPlayer = (state: SnakeState) => state.rival === 'human';

export const duel: Rule = {
  /** Each seat's place is the other's, turned half round. The arrows are on the right, as on the keyboard. */
  setUp(state) {
    const board = (state.board = createBoard(state.board, false));
    const left = Math.floor(board.height / 3) * board.width + Math.floor(board.width / 10);
    const seats = [[board.tiles.length - 1 - left, 'W'] as const, [left, 'E'] as const];
    state.snakes = seats.map(([cell, way]) => {
      const snake = createSnake(board, cell, way);
      while (snake.length < Math.min(3, board.width >> 1)) {
        pushHead(board, snake, neighbour(board, snake.head, way), way);
      }
      return snake;
    });
    state.steps = 0;
  },
  serve(state) {
    while (state.items.length < FOODS && state.board.freeCount > 0) {
      Object.assign(lay(state, 'plain')!, { points: 0, growth: GROWTH_PER_FOOD });
    }
  },
  stepped(state) {
    if (state.steps % STEPS_PER_GROWTH === 0) for (const snake of state.snakes) snake.growth++;
  },
  crashed(state, crashes, events) {
    const winner = crashes.length === 1 ? 1 - crashes[0]!.seat : undefined;
    events.push(...crashes, { type: 'round-over', winner });
    state.crashes = crashes;
    state.phase = 'between';
    state.hold = Math.round(BREATHER_MS / state.stepMs);
    if (winner === undefined) return;
    state.wins[winner]!++;
    state.score = state.wins[0]!;
    if (isTwoPlayer(state)) {
      if (state.wins[winner] === ROUNDS_TO_WIN) state.ending = 'match';
    } else if (winner === 1) state.ending = crashes[0]!.obstacle;
  },
};
