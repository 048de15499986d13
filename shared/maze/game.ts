import type { Game } from '../core/mode.ts';
import { gauntlet } from './games/gauntlet.ts';
import { hunted } from './games/hunted.ts';
import { sprint } from './games/sprint.ts';
import { workbench } from './workbench.ts';

export const maze: Game = {
  id: 'maze',
  title: 'Maze',
  modes: [sprint, gauntlet, hunted, workbench],
  demo: { mode: 'maze/sprint', options: { size: '16x10' } },
  daily: { mode: 'maze/sprint', options: {} },
};
