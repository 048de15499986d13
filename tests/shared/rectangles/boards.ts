import { expect } from 'vitest';
import { readBoard } from '../../../shared/rectangles/pairs/board.ts';
import type { Blocks, Rect, Terrain } from '../../../shared/rectangles/physics.ts';

/** Blocks from their figures: `0021 3012` is a 2x1 at 0,0 and a 1x2 at 3,0. */
export const blocksOf = (figures: string) =>
  figures ? readBoard(figures.replace(/\b\d/g, '-$&')).blocks : [];

export const figuresOf = (blocks: Blocks) =>
  blocks.map(({ x, y, width, height }) => `${x}${y}${width}${height}`).join(' ');

export function cellsOf({ x, y, width, height }: Rect): [x: number, y: number][] {
  return Array.from({ length: width * height }, (_, index) => [
    x + (index % width),
    y + Math.floor(index / width),
  ]);
}

/** Checks cell by cell, with none of the physics, that nothing overlaps, floats or is outside. */
export function expectSound({ width, ledges }: Terrain, blocks: Blocks, height = Infinity): void {
  const cells = [...blocks, ...ledges].flatMap(cellsOf);
  const taken = new Set(cells.map(String));
  const isSupported = (block: Rect) =>
    block.y === 0 || cellsOf({ ...block, y: block.y - 1, height: 1 }).some((cell) => taken.has(String(cell)));
  expect({
    overlapping: cells.length - taken.size,
    outside: cells.filter(([x, y]) => x < 0 || x >= width || y < 0 || y >= height),
    floating: blocks.filter((block) => !isSupported(block)),
    ids: new Set(blocks.map(({ id }) => id)).size,
  }).toEqual({ overlapping: 0, outside: [], floating: [], ids: blocks.length });
}
