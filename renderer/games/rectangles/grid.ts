import type { Rect } from '../../../shared/rectangles/physics.ts';
import { snapTo } from '../../kit/paint.ts';
import type { Surface } from '../../kit/scene.ts';

/** Cells of free space around a board. */
export interface Margins {
  side: number;
  top: number;
  bottom: number;
}

/** Places a board of cells, whose y grows upwards, in the middle of a surface. */
export class Grid {
  /** In CSS pixels, and a whole number of device pixels. */
  readonly cell: number;
  private readonly left: number;
  private readonly floor: number;

  constructor(
    { width, height, resolution }: Surface,
    readonly columns: number,
    readonly rows: number,
    { side, top, bottom }: Margins,
  ) {
    const snap = snapTo(resolution);
    this.cell = Math.max(1, snap(Math.min(width / (columns + 2 * side), height / (rows + top + bottom))));
    this.left = snap((width - columns * this.cell) / 2);
    this.floor = snap((height + (rows + top - bottom) * this.cell) / 2);
  }

  x(column: number): number {
    return this.left + column * this.cell;
  }

  y(row: number): number {
    return this.floor - row * this.cell;
  }

  /** In pixels, grown on every side by `outset` cells. */
  box({ x, y, width, height }: Rect, outset = 0): [x: number, y: number, width: number, height: number] {
    const { cell } = this;
    return [
      this.x(x - outset),
      this.y(y + height + outset),
      (width + 2 * outset) * cell,
      (height + 2 * outset) * cell,
    ];
  }

  centre({ x, y, width, height }: Rect): [x: number, y: number] {
    return [this.x(x + width / 2), this.y(y + height / 2)];
  }

  cellAt(point: { x: number; y: number }): { x: number; y: number } {
    return {
      x: Math.floor((point.x - this.left) / this.cell),
      y: Math.floor((this.floor - point.y) / this.cell),
    };
  }
}
