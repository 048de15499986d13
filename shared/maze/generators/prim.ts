import type { Quarry } from './quarry.ts';

/** Grows from one room, through a random wall of its edge each time: many short dead ends. */
export function prim(quarry: Quarry): void {
  const { cells, dice } = quarry;
  const walls: number[] = [];
  const addWallsOf = (cell: number) => {
    const sides = quarry.innerSides(cell) & ~cells[cell]!;
    for (let side = 0; side < 4; side++) if (sides & (1 << side)) walls.push(cell * 4 + side);
  };
  addWallsOf(dice.below(cells.length));
  while (walls.length > 0) {
    const index = dice.below(walls.length);
    const wall = walls[index]!;
    walls[index] = walls.at(-1)!;
    walls.pop();
    if (cells[quarry.beyond(wall >> 2, wall & 3)] === 0) addWallsOf(quarry.carve(wall >> 2, wall & 3));
  }
}
