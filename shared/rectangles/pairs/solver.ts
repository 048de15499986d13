import { shift, type Blocks, type Terrain } from '../physics.ts';
import { everySlide, slideOf, type Slide } from '../slides.ts';
import { isSolved, resolve, SIDE, stranded } from './board.ts';

interface Node {
  blocks: Blocks;
  from?: { node: Node; slide: Slide };
}

/** Each block is one digit of a number: its cell, or 0 once it has vanished. Eight blocks would still fit. */
const PLACE_VALUES = Array.from({ length: 8 }, (_, id) => (SIDE * SIDE + 1) ** id);

export function keyOf(blocks: Blocks): number {
  return blocks.reduce((key, { id, x, y }) => key + (1 + x + SIDE * y) * PLACE_VALUES[id]!, 0);
}

function pathTo({ from }: Node): Slide[] {
  return from ? [...pathTo(from.node), from.slide] : [];
}

/**
 * A shortest solution, by breadth-first search, or `undefined` if there is none or `limit` positions hold none.
 * Positions already in `seen` are skipped.
 */
export function solve(
  terrain: Terrain,
  start: Blocks,
  { limit = Infinity, seen = new Set<number>() } = {},
): Slide[] | undefined {
  if (isSolved(start)) return [];
  seen.add(keyOf(start));
  const queue: Node[] = [{ blocks: start }];
  for (const node of queue) {
    if (seen.size > limit) return undefined;
    if (stranded(node.blocks).length > 0) continue;
    for (const { block, by } of everySlide(terrain, node.blocks)) {
      const slid = shift(node.blocks, block, by);
      // Most slides end at rest in a known position, and need no resolving.
      if (seen.has(keyOf(slid))) continue;
      const blocks = resolve(terrain, slid);
      const key = keyOf(blocks);
      if (seen.has(key)) continue;
      seen.add(key);
      const next = { blocks, from: { node, slide: slideOf(block, by) } };
      if (isSolved(blocks)) return pathTo(next);
      queue.push(next);
    }
  }
  return undefined;
}

/** The next slide of a shortest solution, or how many moves to undo to reach a position that has one. */
export type Hint = { slide: Slide; moves: number } | { undo: number };

/** `positions` runs from the level's start to the present. */
export function findHint(terrain: Terrain, positions: readonly Blocks[]): Hint {
  // All that a failed search saw is hopeless, so the next one need not look at it again.
  const seen = new Set<number>();
  const solution = solve(terrain, positions.at(-1)!, { seen });
  if (solution?.[0]) return { slide: solution[0], moves: solution.length };
  const hopeful = positions.findLastIndex(
    (blocks) => !seen.has(keyOf(blocks)) && solve(terrain, blocks, { seen }),
  );
  return { undo: positions.length - 1 - hopeful };
}
