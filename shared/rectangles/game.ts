import type { Game, Tool } from '../core/mode.ts';
import { pairs } from './pairs/mode.ts';
import { stack } from './stack/mode.ts';

const sandbox: Tool = {
  id: 'rectangles/sandbox',
  title: 'Sandbox',
  tagline: 'Build and script',
  tool: true,
  rules: [
    'Create, slide and delete up to ten rectangles in a world with gravity, by command, keyboard or mouse.',
    'The world is 80 by 25, with 1,1 at the bottom left. Type help in the console for the commands.',
    'A move is refused if anything is in its way. Rectangles that touch side by side glow.',
    'Scripts can be opened and saved, and the world is kept when you leave.',
    'Esc moves from the console to the world, where the keys at the foot of the screen work, and Enter moves back.',
  ],
  options: {},
};

export const rectangles: Game = {
  id: 'rectangles',
  title: 'Rectangles',
  modes: [stack, pairs, sandbox],
  demo: { mode: stack.id, options: {} },
  daily: { mode: stack.id, options: {} },
};
