import { Graphics } from 'pixi.js';
import { centreOf } from '../../../shared/rectangles/selection.ts';
import type { Rect, Side } from '../../../shared/rectangles/physics.ts';
import { CORNER, INSET } from './block-art.ts';
import type { Grid } from './grid.ts';

/** Outlines, washes and arrows over a board, drawn anew for each frame. */
export class Marks {
  readonly shape = new Graphics();
  private readonly pen: number;

  constructor(private readonly grid: Grid) {
    this.pen = Math.max(1.5, grid.cell * 0.06);
  }

  wash(rect: Rect, color: string, alpha: number, outset = -INSET): void {
    this.shape
      .roundRect(...this.grid.box(rect, outset), (CORNER + INSET + outset) * this.grid.cell)
      .fill({ color, alpha });
  }

  /** With a dark rim, so that it shows on any colour of block. */
  ring(rect: Rect, color: string, rim: string, weight: number): void {
    const outline = () => this.shape.roundRect(...this.grid.box(rect), (CORNER + INSET) * this.grid.cell);
    outline().stroke({ color: rim, width: this.pen * (weight + 1.4) });
    outline().stroke({ color, width: this.pen * weight });
  }

  /** Where something will be: a faint block with a dashed edge. */
  ghost(rect: Rect, color: string): void {
    this.wash(rect, color, 0.16);
    const [left, top, width, height] = this.grid.box(rect, -2 * INSET);
    const dashes = (length: number, dash: (from: number, to: number) => void) => {
      const count = Math.max(2, Math.round(length / Math.max(9, this.grid.cell / 3.2)));
      for (let index = 0; index < count; index++)
        dash(((index + 0.28) * length) / count, ((index + 0.72) * length) / count);
    };
    for (const y of [top, top + height])
      dashes(width, (from, to) => this.shape.moveTo(left + from, y).lineTo(left + to, y));
    for (const x of [left, left + width])
      dashes(height, (from, to) => this.shape.moveTo(x, top + from).lineTo(x, top + to));
    this.shape.stroke({ color, width: this.pen * 0.8, cap: 'round' });
  }

  /** An arrowhead in the middle of a rectangle. */
  chevron(rect: Rect, side: Side, color: string): void {
    const [x, y] = this.grid.centre(rect);
    const size = Math.max(4, this.grid.cell * 0.15);
    this.shape
      .moveTo(x - (side * size) / 2, y - size)
      .lineTo(x + (side * size) / 2, y)
      .lineTo(x - (side * size) / 2, y + size)
      .stroke({ color, width: this.pen * 1.1, cap: 'round', join: 'round' });
  }

  /** A disc with an exclamation mark, in the middle of a rectangle. */
  warning(rect: Rect, color: string, ink: string, radius: number): void {
    const centre = centreOf(rect);
    const [x, y, size] = [this.grid.x(centre.x), this.grid.y(centre.y), radius * this.grid.cell];
    this.shape
      .circle(x, y, size)
      .fill(color)
      .stroke({ color: ink, width: size / 7 });
    this.shape.roundRect(x - size * 0.13, y - size * 0.6, size * 0.26, size * 0.75, size * 0.13).fill(ink);
    this.shape.circle(x, y + size * 0.48, size * 0.16).fill(ink);
  }
}
