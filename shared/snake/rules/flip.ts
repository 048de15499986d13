import { OPPOSITE } from '../../core/grid.ts';
import { linkedWay } from '../body.ts';
import type { Rule } from '../state.ts';

/** Time to find the new head. */
const HOLD_MS = 450;

export const flip: Rule = {
  ate(state, { seat }, events) {
    const snake = state.snakes[seat]!;
    [snake.head, snake.tail] = [snake.tail, snake.head];
    [snake.ahead, snake.behind] = [snake.behind, snake.ahead];
    snake.heading = OPPOSITE[linkedWay(snake.behind[snake.head]!)];
    snake.turns = [];
    // The end that reached for the food is now the tail, which has so moved backwards.
    snake.headMoved = 0;
    snake.tailMoved = -1;
    state.hold = Math.round(HOLD_MS / state.stepMs);
    events.push({ type: 'flipped' });
  },
};
