import { dropTail } from '../body.ts';
import { openWays } from '../collisions.ts';
import type { Rule } from '../state.ts';

export const zen: Rule = {
  crashed(state, _crashes, events) {
    const snake = state.snakes[0]!;
    snake.turns = [];
    if (openWays(state, snake).length > 0) {
      state.phase = 'blocked';
      events.push({ type: 'stopped' });
      return;
    }
    // Boxed in, it would wait for ever: its tail draws in until a way opens.
    dropTail(state.board, snake);
    snake.tailMoved = 1;
  },
};
