import type { Game } from '../core/mode.ts';
import { stack } from './stack/mode.ts';

export const rectangles: Game = {
  id: 'rectangles',
  title: 'Rectangles',
  modes: [stack],
  demo: { mode: 'rectangles/stack', options: {} },
  daily: { mode: 'rectangles/stack', options: {} },
};
