import type { Game } from '../core/mode.ts';

export const rectangles: Game = {
  id: 'rectangles',
  title: 'Rectangles',
  modes: [],
  demo: { mode: 'rectangles/stack', options: {} },
  daily: { mode: 'rectangles/stack', options: {} },
};
