import { createSnake } from '../body.ts';
import { lay, removeItems } from '../items.ts';
import type { Rule } from '../state.ts';

export const FEAST_TARGET = 2000;
/** In the order in which they get the last free cells. */
const MENU = ['special', 'special', 'plain', 'plain', 'plain'] as const;

export const feast: Rule = {
  setUp(state) {
    const { width, height } = state.board;
    state.snakes = [createSnake(state.board, (height >> 1) * width + (width >> 1))];
  },
  serve(state) {
    if (state.phase === 'ready') return;
    removeItems(state, () => true);
    for (const kind of MENU) lay(state, kind);
  },
  stepped(state) {
    if (state.score >= FEAST_TARGET) state.ending ??= 'sated';
  },
};
