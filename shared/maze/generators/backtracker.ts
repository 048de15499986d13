import type { Quarry } from './quarry.ts';

/** Tunnels on until it is stuck, then backs up: long winding corridors with few junctions. */
export function backtracker(quarry: Quarry): void {
  const trail = new Uint8Array(quarry.cells.length);
  let depth = 0;
  let cell = quarry.dice.below(quarry.cells.length);
  for (let left = quarry.cells.length - 1; left > 0;) {
    const sides = quarry.uncarvedSides(cell);
    if (sides) {
      const side = quarry.pickSide(sides);
      trail[depth++] = side;
      cell = quarry.carve(cell, side);
      left--;
    } else {
      cell = quarry.beyond(cell, trail[--depth]! ^ 2);
    }
  }
}
