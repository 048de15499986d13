import { OPEN } from '../maze.ts';
import type { Quarry } from './quarry.ts';

/** Tunnels on until it is stuck, then backs up: long winding corridors with few junctions. */
export function backtracker(quarry: Quarry): void {
  const { width, cells } = quarry;
  const trail = new Uint8Array(cells.length);
  // The sides of each room that lead to one not yet visited. Keeping them up to date is twice as fast as
  // looking round, and a spare row at each end spares it the checks for the edge.
  const fresh = new Uint8Array(cells.length + 2 * width);
  for (let cell = 0; cell < cells.length; cell++) fresh[width + cell] = quarry.innerSides(cell);
  let depth = 0;
  let cell = quarry.dice.below(cells.length);
  for (let left = cells.length - 1; left > 0; left--) {
    fresh[cell]! &= ~OPEN.S;
    fresh[width + cell - 1]! &= ~OPEN.E;
    fresh[width + cell + 1]! &= ~OPEN.W;
    fresh[2 * width + cell]! &= ~OPEN.N;
    while (fresh[width + cell] === 0) cell = quarry.beyond(cell, trail[--depth]! ^ 2);
    const side = quarry.pickSide(fresh[width + cell]!);
    trail[depth++] = side;
    cell = quarry.carve(cell, side);
  }
}
