import type { Dice } from '../../core/random.ts';
import type { Block, Blocks, Terrain } from '../physics.ts';

export const WELL: Terrain = { width: 8, ledges: [] };

/** A block's `kind` is its place in this list. */
const SHAPES = [
  { width: 1, height: 1, from: 1 },
  { width: 2, height: 1, from: 1 },
  { width: 3, height: 1, from: 1 },
  { width: 1, height: 2, from: 1 },
  { width: 2, height: 2, from: 1 },
  { width: 4, height: 1, from: 2 },
  { width: 3, height: 2, from: 3 },
  { width: 1, height: 3, from: 4 },
  { width: 2, height: 3, from: 5 },
  { width: 4, height: 2, from: 6 },
  { width: 3, height: 3, from: 7 },
  { width: 5, height: 2, from: 8 },
].map((shape, kind) => ({ ...shape, kind }));

type Shape = (typeof SHAPES)[number];

/** The 2x1 is in the bag twice, and so is the 1x1 until level 9. */
export function shapesAt(level: number): Shape[] {
  return [...SHAPES.slice(level < 9 ? 0 : 1, 2), ...SHAPES.filter(({ from }) => from <= level)];
}

/** Blocks side by side with y = 0. One column always stays empty, so that a wave never fills a row alone. */
export function drawWave(dice: Dice, level: number, firstId: number): Blocks {
  const bag = shapesAt(level);
  const drawn: Shape[] = [];
  let empty = WELL.width;
  for (let area = 0; area < level + 2;) {
    const shape = dice.pick(bag);
    if (shape.width >= empty) break;
    drawn.push(shape);
    empty -= shape.width;
    area += shape.width * shape.height;
  }
  const wave: Block[] = [];
  let x = 0;
  for (const slot of dice.shuffle([...drawn, ...Array.from({ length: empty }, () => undefined)])) {
    if (slot) {
      const { width, height, kind } = slot;
      wave.push({ id: firstId + wave.length, x, y: 0, width, height, kind });
    }
    x += slot?.width ?? 1;
  }
  return wave;
}
