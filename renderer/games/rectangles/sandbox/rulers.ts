import type { Sprite } from 'pixi.js';
import { WORLD } from '../../../../shared/rectangles/sandbox/world.ts';
import type { Surface } from '../../../kit/scene.ts';
import { FONTS } from '../../../kit/theme.ts';
import { bakeAt, paintWell } from '../backdrop.ts';
import type { Grid, Margins } from '../grid.ts';

export const RULER_MARGINS: Margins = { side: 2.4, top: 0.5, bottom: 2.2 };
const LABEL_EVERY = 5;

/** The empty world, with every cell ticked and every fifth numbered as commands count them. */
export function ruledWorld(surface: Surface, grid: Grid): Sprite {
  return bakeAt(surface, [0, 0, surface.width, surface.height], (context) => {
    paintWell(context, surface, grid, LABEL_EVERY);
    const { cell } = grid;
    context.fillStyle = surface.palette.muted;
    context.font = `${Math.max(10, 0.8 * cell)}px "${FONTS.figures}"`;
    context.textBaseline = 'middle';
    for (let number = 1; number <= WORLD.width; number++) {
      const labelled = number === 1 || number % LABEL_EVERY === 0;
      const tick = (labelled ? 0.4 : 0.18) * cell;
      const [x, y] = [Math.round(grid.x(number - 0.5)), Math.round(grid.y(number - 0.5))];
      context.textAlign = 'center';
      context.fillRect(x, grid.y(-0.3), 1, tick);
      if (labelled) context.fillText(String(number), x, grid.y(-1.5));
      if (number > WORLD.height) continue;
      context.textAlign = 'right';
      context.fillRect(grid.x(-0.3) - tick, y, tick, 1);
      if (labelled) context.fillText(String(number), grid.x(-0.9), y + 1);
    }
  });
}
