import { InputError } from '../core/errors.ts';
import { formatNumber } from '../core/format.ts';
import type { Size } from '../core/grid.ts';
import { seededDice } from '../core/random.ts';
import { backtracker } from './generators/backtracker.ts';
import { braidDeadEnds } from './generators/braid.ts';
import { division } from './generators/division.ts';
import { eller } from './generators/eller.ts';
import { kruskal } from './generators/kruskal.ts';
import { prim } from './generators/prim.ts';
import { Quarry } from './generators/quarry.ts';
import { wilson } from './generators/wilson.ts';
import { MAX_ROOMS_A_SIDE, type Maze } from './maze.ts';

export const ALGORITHMS = ['backtracker', 'prim', 'kruskal', 'wilson', 'eller', 'division'] as const;
export type Algorithm = (typeof ALGORITHMS)[number];

const GENERATORS = { backtracker, prim, kruskal, wilson, eller, division };

export interface Recipe extends Size {
  algorithm: Algorithm;
  /** The share of dead ends that are opened into loops, from 0 to 1. */
  braid: number;
  seed: string;
}

/** A connected maze from the top left to the bottom right. Replays rely on a recipe always giving the same one. */
export function generateMaze({ width, height, algorithm, braid, seed }: Recipe): Maze {
  if (![width, height].every((side) => Number.isInteger(side) && side >= 1 && side <= MAX_ROOMS_A_SIDE)) {
    throw new InputError(`A maze has 1 to ${formatNumber(MAX_ROOMS_A_SIDE)} rooms a side.`);
  }
  if (!(braid >= 0 && braid <= 1)) throw new InputError('The braid share is a number from 0 to 1.');
  const quarry = new Quarry({ width, height }, seededDice(seed));
  GENERATORS[algorithm](quarry);
  if (braid > 0) braidDeadEnds(quarry, braid);
  return { kind: 'rooms', width, height, cells: quarry.cells, start: 0, goals: [width * height - 1] };
}
