import type { Game } from '../core/mode.ts';

export const maze: Game = {
  id: 'maze',
  title: 'Maze',
  modes: [],
  demo: { mode: 'maze/sprint', options: {} },
  daily: { mode: 'maze/sprint', options: {} },
};
