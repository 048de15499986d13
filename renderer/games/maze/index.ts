import type { GameUi } from '../../kit/game-ui.ts';
import { gauntletStyle } from './views/gauntlet.ts';
import { huntedStyle } from './views/hunted.ts';
import { createMazeView } from './views/maze-view.ts';
import { sprintStyle } from './views/sprint.ts';

const ui: GameUi = {
  createView(mode, context) {
    if (mode === 'maze/gauntlet') return createMazeView(context, gauntletStyle);
    if (mode === 'maze/hunted') return createMazeView(context, huntedStyle);
    return createMazeView(context, sprintStyle);
  },
  tools: { 'maze/workbench': async () => (await import('./workbench/index.tsx')).default },
};

export default ui;
