import { DisjointSets } from './disjoint-sets.ts';
import { EAST, SOUTH, type Quarry } from './quarry.ts';

/** Opens walls in random order, except those that would make a loop. */
export function kruskal(quarry: Quarry): void {
  const { cells, dice } = quarry;
  const sets = new DisjointSets(cells.length);
  // Two to a room: its east wall and its south wall.
  const walls = new Int32Array(2 * cells.length).map((_, wall) => wall);
  for (const wall of dice.shuffle(walls)) {
    const cell = wall >> 1;
    const side = wall & 1 ? SOUTH : EAST;
    const isInner = quarry.innerSides(cell) & (1 << side);
    if (isInner && sets.join(cell, quarry.beyond(cell, side))) quarry.carve(cell, side);
  }
}
