import type { PointData } from 'pixi.js';
import type { Size } from '../../../shared/core/grid.ts';
import { columnOf, rowOf } from '../../../shared/snake/board.ts';
import { snapTo } from '../../kit/paint.ts';
import type { Surface } from '../../kit/scene.ts';

/** Where a board lies on its surface. Its `width` and `height` are in cells, all else in pixels. */
export interface Layout extends Size {
  cell: number;
  left: number;
  top: number;
  /** The room for the frame, on each side. */
  rim: number;
}

/** As large as fits, with every cell on whole device pixels. */
export function fitBoard(surface: Surface, { width, height }: Size): Layout {
  const snap = snapTo(surface.resolution);
  const rim = snap(Math.max(4, Math.min(surface.width, surface.height) / 70));
  const fitting = Math.min((surface.width - 2 * rim) / width, (surface.height - 2 * rim) / height);
  const cell = Math.max(1 / surface.resolution, snap(fitting));
  const left = snap((surface.width - width * cell) / 2);
  return { width, height, cell, rim, left, top: snap((surface.height - height * cell) / 2) };
}

/** In pixels from the board's top left corner. */
export function centreOf(layout: Layout, cell: number): PointData {
  return { x: (columnOf(layout, cell) + 0.5) * layout.cell, y: (rowOf(layout, cell) + 0.5) * layout.cell };
}
