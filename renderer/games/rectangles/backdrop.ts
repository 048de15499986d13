import { Sprite } from 'pixi.js';
import { snapTo } from '../../kit/paint.ts';
import type { Surface } from '../../kit/scene.ts';
import type { Grid } from './grid.ts';

/** Paints a still picture that covers `rect`, in the surface's own coordinates. */
export function bakeAt(
  surface: Surface,
  [x, y, width, height]: readonly [number, number, number, number],
  paint: (context: CanvasRenderingContext2D) => void,
): Sprite {
  const snap = snapTo(surface.resolution);
  const texture = surface.bake(Math.ceil(width) + 1, Math.ceil(height) + 1, (context) => {
    context.translate(-snap(x), -snap(y));
    paint(context);
  });
  return new Sprite({ texture, x: snap(x), y: snap(y) });
}

/** In cells: how far the frame stands off the board. */
export const FRAME = 0.14;

/** The empty board: a frame, striped columns to aim by, a warm floor, and a dot at each corner of a cell. */
export function paintWell(
  context: CanvasRenderingContext2D,
  { palette }: Surface,
  grid: Grid,
  stripe = 1,
): void {
  const whole = { x: 0, y: 0, width: grid.columns, height: grid.rows };
  context.beginPath();
  context.roundRect(...grid.box(whole, FRAME), 0.32 * grid.cell);
  context.fillStyle = palette.board;
  context.strokeStyle = palette.line;
  context.lineWidth = Math.max(1.5, 0.05 * grid.cell);
  context.fill();
  context.stroke();
  context.fillStyle = palette.chequer;
  for (let x = stripe; x < grid.columns; x += 2 * stripe)
    context.fillRect(...grid.box({ ...whole, x, width: stripe }));
  const glow = context.createLinearGradient(0, grid.y(0), 0, grid.y(0.6 * grid.rows));
  glow.addColorStop(0, `${palette.orange}17`);
  glow.addColorStop(1, `${palette.orange}00`);
  context.fillStyle = glow;
  context.fill();
  context.fillStyle = `${palette.muted}38`;
  const dot = Math.max(1, Math.round(0.045 * grid.cell));
  for (let x = 1; x < grid.columns; x++) {
    for (let y = 1; y < grid.rows; y++) context.fillRect(grid.x(x) - dot / 2, grid.y(y) - dot / 2, dot, dot);
  }
}

/** The foot of the well and all below it, to lay over rows that have scrolled past the floor. */
export function bakeSill(surface: Surface, grid: Grid): Sprite {
  const below = [0, grid.y(0), surface.width, surface.height - grid.y(0)] as const;
  return bakeAt(surface, below, (context) => {
    context.fillStyle = surface.palette.board;
    context.fillRect(0, 0, surface.width, surface.height);
    paintWell(context, surface, grid);
  });
}
