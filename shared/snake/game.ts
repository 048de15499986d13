import type { Game } from '../core/mode.ts';

export const snake: Game = {
  id: 'snake',
  title: 'Snake',
  modes: [],
  demo: { mode: 'snake/classic', options: {} },
  daily: { mode: 'snake/classic', options: {} },
};
