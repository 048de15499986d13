import { isDeadEnd } from '../moves.ts';
import type { Quarry } from './quarry.ts';

/** Opens a share of the dead ends into a neighbour, which makes loops. */
export function braidDeadEnds(quarry: Quarry, share: number): void {
  const { cells, dice } = quarry;
  const deadEnds: number[] = [];
  for (let cell = 0; cell < cells.length; cell++) if (isDeadEnd(cells[cell]!)) deadEnds.push(cell);
  let left = Math.round(share * deadEnds.length);
  for (const cell of dice.shuffle(deadEnds)) {
    if (left <= 0) return;
    const walls = quarry.innerSides(cell) & ~cells[cell]!;
    if (!walls || !isDeadEnd(cells[cell]!)) continue;
    const side = quarry.pickSide(walls);
    left -= isDeadEnd(cells[quarry.beyond(cell, side)]!) ? 2 : 1;
    quarry.carve(cell, side);
  }
}
