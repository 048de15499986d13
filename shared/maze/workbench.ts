import type { Tool } from '../core/mode.ts';

export const workbench: Tool = {
  id: 'maze/workbench',
  title: 'Workbench',
  tagline: 'Solve any maze',
  rules: [
    'Open, drop or paste any text maze, and A* finds the shortest way through it.',
    'Enter shows the solution. F shows the search as it spreads: Space pauses it and the full stop takes one step.',
    'Arrows walk. Shift and the arrows, or a drag, pan. Plus, minus and the wheel zoom, and 0 fits the maze.',
    '1 and 2 pick up the start and the finish. Move them with the arrows and Enter, or with a click.',
    'G generates a maze, E lists the examples, U fetches a web address, and X exports text, SVG or PNG.',
  ],
  options: {},
  tool: true,
  opensFiles: true,
};
