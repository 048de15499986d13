import { DX, DY, type Direction } from '../../../../shared/core/grid.ts';
import type { Rect } from '../../../../shared/rectangles/physics.ts';
import { WORLD } from '../../../../shared/rectangles/sandbox/world.ts';
import { clamp } from '../../../kit/easing.ts';

export type Cell = Pick<Rect, 'x' | 'y'>;

/** A draft is the outline of a rectangle that is about to be created. */
export const FIRST_DRAFT: Rect = { x: 36, y: 17, width: 8, height: 4 };

export function moved(draft: Rect, direction: Direction): Rect {
  return {
    ...draft,
    x: clamp(draft.x + DX[direction], 0, WORLD.width - draft.width),
    y: clamp(draft.y - DY[direction], 0, WORLD.height - draft.height),
  };
}

export function resized(draft: Rect, direction: Direction): Rect {
  return {
    ...draft,
    width: clamp(draft.width + DX[direction], 1, WORLD.width - draft.x),
    height: clamp(draft.height - DY[direction], 1, WORLD.height - draft.y),
  };
}

export function intoWorld({ x, y }: Cell): Cell {
  return { x: clamp(x, 0, WORLD.width - 1), y: clamp(y, 0, WORLD.height - 1) };
}

export function spanning(a: Cell, b: Cell): Rect {
  return {
    x: Math.min(a.x, b.x),
    y: Math.min(a.y, b.y),
    width: Math.abs(a.x - b.x) + 1,
    height: Math.abs(a.y - b.y) + 1,
  };
}
