import type { Size } from '../core/grid.ts';

/** The bits of a cell: which sides can be walked through, and whether it is a solid tile. */
export const OPEN = { N: 1, E: 2, S: 4, W: 8 } as const;
export const SOLID = 16;

export const MAX_ROOMS_A_SIDE = 2000;
export const MAX_TILES_A_SIDE = 2 * MAX_ROOMS_A_SIDE + 1;

/** A cell's index is `y * width + x`, from the top left. */
export interface Maze extends Size {
  /** `rooms` have walls between them; `tiles` are either floor or solid. */
  kind: 'rooms' | 'tiles';
  /** Open sides agree between neighbours, and none leads outside or into a solid tile. */
  cells: Uint8Array;
  start: number;
  /** At least one. The nearest counts. */
  goals: number[];
}
