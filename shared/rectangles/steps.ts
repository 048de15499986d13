import { fall, type Blocks, type Terrain } from './physics.ts';

/** One thing that happened to a board, with the position that it left. A turn is a list of these. */
export type Step = { blocks: Blocks } & (
  | { type: 'slide' | 'fall' | 'add' | 'remove' | 'rewind' | 'hint' }
  | { type: 'rows'; rows: number[]; chain: number; streak: number; points: number }
  | { type: 'match'; chain: number }
);

/** Gravity, noted as a step if it moves anything. */
export function settle(terrain: Terrain, blocks: Blocks, steps?: Step[]): Blocks {
  const fallen = fall(terrain, blocks);
  if (fallen !== blocks) steps?.push({ type: 'fall', blocks: fallen });
  return fallen;
}
