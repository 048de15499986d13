import * as v from 'valibot';
import { blockAt, clearance, shift, type Block, type Blocks, type Terrain } from './physics.ts';

const between = (min: number, max: number) =>
  v.pipe(v.number(), v.integer(), v.minValue(min), v.maxValue(max));

/** An input names its block by a cell that the block covers. */
export function cellEntries(width: number, height: number) {
  return { x: between(0, width - 1), y: between(0, height - 1) };
}

export function slideSchema(width: number, height: number) {
  const by = between(1 - width, width - 1);
  return v.strictObject({ type: v.literal('slide'), ...cellEntries(width, height), by });
}

/** `by` is in columns, positive to the right. */
export type Slide = v.InferOutput<ReturnType<typeof slideSchema>>;

export function slideOf({ x, y }: Block, by: number): Slide {
  return { type: 'slide', x, y, by };
}

/** The furthest that a block can slide to the left (a negative number) and to the right. */
export function reach(terrain: Terrain, blocks: Blocks, block: Block): [min: number, max: number] {
  return [0 - clearance(terrain, blocks, block, -1).free, clearance(terrain, blocks, block, 1).free];
}

/** The position after a slide and before gravity, or `undefined` if there is no such slide. */
export function slide(terrain: Terrain, blocks: Blocks, { x, y, by }: Slide): Blocks | undefined {
  const block = blockAt(blocks, x, y);
  if (!block || by === 0) return undefined;
  const [min, max] = reach(terrain, blocks, block);
  return by >= min && by <= max ? shift(blocks, block, by) : undefined;
}

export function everySlide(terrain: Terrain, blocks: Blocks): { block: Block; by: number }[] {
  const slides = [];
  for (const block of blocks) {
    const [min, max] = reach(terrain, blocks, block);
    for (let by = min; by <= max; by++) if (by !== 0) slides.push({ block, by });
  }
  return slides;
}
