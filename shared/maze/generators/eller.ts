import { OPEN } from '../maze.ts';
import type { Quarry } from './quarry.ts';

/** Builds one row at a time, remembering only which of its rooms are already joined. */
export function eller({ width, height, cells, dice }: Quarry): void {
  // Joined rooms form a ring, from left to right. Passages cannot cross, so two
  // neighbours are joined exactly when one follows the other in a ring.
  const next = new Int32Array(width).map((_, x) => x);
  const previous = next.slice();
  let coins = 0;
  for (let y = 0; y < height; y++) {
    const isLastRow = y === height - 1;
    for (let x = 0, cell = y * width; x < width; x++, cell++) {
      coins = x % 16 === 0 ? dice.bits() : coins >> 2;
      if (x < width - 1 && next[x] !== x + 1 && (coins & 1 || isLastRow)) {
        next[previous[x + 1]!] = next[x]!;
        previous[next[x]!] = previous[x + 1]!;
        next[x] = x + 1;
        previous[x + 1] = x;
        cells[cell]! |= OPEN.E;
        cells[cell + 1]! |= OPEN.W;
      }
      if (isLastRow) continue;
      // The last room of a ring must lead down, or its part of the maze would be cut off.
      if (next[x] === x || coins & 2) {
        cells[cell]! |= OPEN.S;
        cells[cell + width] = OPEN.N;
      } else {
        next[previous[x]!] = next[x]!;
        previous[next[x]!] = previous[x]!;
        next[x] = previous[x] = x;
      }
    }
  }
}
