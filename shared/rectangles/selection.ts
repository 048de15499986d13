import { DX, DY, type Direction } from '../core/grid.ts';
import { rightOf, topOf, type Block, type Blocks, type Rect } from './physics.ts';

export function centreOf({ x, y, width, height }: Rect) {
  return { x: x + width / 2, y: y + height / 2 };
}

function least(blocks: Blocks, cost: (block: Block) => number): Block | undefined {
  return blocks.toSorted((a, b) => cost(a) - cost(b))[0];
}

export function nearest(blocks: Blocks, to: Rect): Block | undefined {
  const { x, y } = centreOf(to);
  return least(blocks, (block) => Math.hypot(centreOf(block).x - x, centreOf(block).y - y));
}

/** The block that an arrow key leads to: the closest one that way, preferably straight ahead. */
export function neighbour(blocks: Blocks, from: Block, direction: Direction): Block | undefined {
  const offset = (block: Block) => {
    const [dx, dy] = [centreOf(block).x - centreOf(from).x, centreOf(block).y - centreOf(from).y];
    // Between the facing edges; negative where the two share columns or rows.
    const gapX = Math.max(block.x - rightOf(from), from.x - rightOf(block));
    const gapY = Math.max(block.y - topOf(from), from.y - topOf(block));
    return DX[direction]
      ? { ahead: dx * DX[direction], gap: gapX, aside: gapY, drift: Math.abs(dy) }
      : { ahead: -dy * DY[direction], gap: gapY, aside: gapX, drift: Math.abs(dx) };
  };
  return least(
    blocks.filter(
      (block) => offset(block).ahead > 0 && offset(block).gap >= Math.min(0, offset(block).aside),
    ),
    (block) => {
      const { gap, aside, drift } = offset(block);
      return Math.abs(gap) + 1.5 * Math.max(0, aside + 1) + drift / 100;
    },
  );
}
