import type { Quarry } from './quarry.ts';

const JOINED = 4;

/** Joins each room to the maze by a random walk with its loops erased: every maze is equally likely. */
export function wilson(quarry: Quarry): void {
  const { width, height } = quarry;
  // The side by which a walk last left each room. Overwriting it is what erases a loop.
  const leftBy = new Uint8Array(width * height);
  // Any room would do, but the first walk finds the middle soonest.
  leftBy[(height >> 1) * width + (width >> 1)] = JOINED;
  for (let first = 0; first < leftBy.length; first++) {
    for (let cell = first; leftBy[cell] !== JOINED;) {
      const side = quarry.pickSide(quarry.innerSides(cell));
      leftBy[cell] = side;
      cell = quarry.beyond(cell, side);
    }
    for (let cell = first; leftBy[cell] !== JOINED;) {
      const side = leftBy[cell]!;
      leftBy[cell] = JOINED;
      cell = quarry.carve(cell, side);
    }
  }
}
