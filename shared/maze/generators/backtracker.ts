import { OPEN } from '../maze.ts';
import type { Quarry } from './quarry.ts';

/** Each room's sides that have a room behind them, after one spare row and before another. */
function paddedInnerSides(quarry: Quarry): Uint8Array {
  const { width, height } = quarry;
  const sides = new Uint8Array((height + 2) * width);
  for (let y = 0; y < height; y++) {
    const row = (y + 1) * width;
    // All the rows between the first and the last are alike.
    if (y > 1 && y < height - 1) sides.copyWithin(row, row - width, row);
    else for (let x = 0; x < width; x++) sides[row + x] = quarry.innerSides(y * width + x);
  }
  return sides;
}

/** Tunnels on until it is stuck, then backs up: long winding corridors with few junctions. */
export function backtracker(quarry: Quarry): void {
  const { width, cells } = quarry;
  // The sides that lead to a room not yet visited. Keeping them up to date is twice as fast as looking
  // round, and with the spare rows it needs no checks for the edge.
  const fresh = paddedInnerSides(quarry);
  // Only a room that had a choice is worth coming back to.
  const forks = new Int32Array(cells.length);
  let depth = 0;
  let cell = quarry.dice.below(cells.length);
  for (let left = cells.length - 1; left > 0; left--) {
    fresh[cell]! &= ~OPEN.S;
    fresh[width + cell - 1]! &= ~OPEN.E;
    fresh[width + cell + 1]! &= ~OPEN.W;
    fresh[2 * width + cell]! &= ~OPEN.N;
    while (fresh[width + cell] === 0) cell = forks[--depth]!;
    const sides = fresh[width + cell]!;
    forks[depth] = cell;
    // One more if there are several sides, without a branch that the processor would guess wrong.
    depth += -(sides & (sides - 1)) >>> 31;
    cell = quarry.carve(cell, quarry.pickSide(sides));
  }
}
