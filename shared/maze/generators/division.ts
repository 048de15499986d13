import { EAST, SOUTH, type Quarry } from './quarry.ts';

/** Splits each chamber in two by a wall with one door, until only rooms are left: long straight walls. */
export function division(quarry: Quarry): void {
  const { dice } = quarry;
  const chambers = [{ corner: 0, width: quarry.width, height: quarry.height }];
  for (let chamber = chambers.pop(); chamber; chamber = chambers.pop()) {
    const { corner, width, height } = chamber;
    if (width === 1 && height === 1) continue;
    if (width === height ? dice.chance(0.5) : width > height) {
      const left = 1 + dice.below(width - 1);
      quarry.carve(corner + dice.below(height) * quarry.width + left - 1, EAST);
      chambers.push({ corner, width: left, height }, { corner: corner + left, width: width - left, height });
    } else {
      const above = 1 + dice.below(height - 1);
      const below = corner + above * quarry.width;
      quarry.carve(below - quarry.width + dice.below(width), SOUTH);
      chambers.push({ corner, width, height: above }, { corner: below, width, height: height - above });
    }
  }
}
