import { blockAt, summit, topOf, without, type Block, type Blocks } from '../physics.ts';
import { slide, type Slide } from '../slides.ts';
import { settle, type Step } from '../steps.ts';
import { WELL } from './waves.ts';

export const FULL_HEIGHT = 14;
export const TURNS_PER_LEVEL = 25;
export const MAX_DELETES = 3;
export const ROWS_PER_DELETE = 10;
export const MAX_STREAK = 4;

export type StackInput = Slide | { type: 'delete'; x: number; y: number } | { type: 'pass' };

/** All that a turn changes and a player can see. A shallow copy is enough to try a move on. */
export interface Pile {
  blocks: Blocks;
  turns: number;
  score: number;
  rows: number;
  deletes: number;
  streak: number;
  /** The clears of the latest turn. */
  chain: number;
}

export const levelOf = ({ turns }: Pile) => 1 + Math.floor(turns / TURNS_PER_LEVEL);
export const ceilingOf = (pile: Pile) => FULL_HEIGHT - Math.max(0, levelOf(pile) - 10);

function fullRows(blocks: Blocks): number[] {
  const filled: number[] = [];
  const rows = [];
  for (const block of blocks) {
    for (let y = block.y; y < topOf(block); y++) {
      filled[y] = (filled[y] ?? 0) + block.width;
      if (filled[y] === WELL.width) rows.push(y);
    }
  }
  return rows.sort((a, b) => a - b);
}

function cut(block: Block, rows: number[]): Block {
  const lost = rows.filter((row) => row >= block.y && row < topOf(block)).length;
  if (lost === 0) return block;
  let y = block.y;
  while (rows.includes(y)) y++;
  return { ...block, y, height: block.height - lost };
}

/** Everything falls and full rows clear, until all is still. */
function resolve(pile: Pile, steps?: Step[]): void {
  for (;;) {
    pile.blocks = settle(WELL, pile.blocks, steps);
    const rows = fullRows(pile.blocks);
    if (rows.length === 0) return;
    if (++pile.chain === 1) pile.streak = Math.min(MAX_STREAK, pile.streak + 1);
    const { chain, streak } = pile;
    const points = 10 * rows.length ** 2 * chain * streak * levelOf(pile);
    const earned = Math.floor(((pile.rows % ROWS_PER_DELETE) + rows.length) / ROWS_PER_DELETE);
    pile.deletes = Math.min(MAX_DELETES, pile.deletes + earned);
    pile.rows += rows.length;
    pile.score += points;
    pile.blocks = pile.blocks.map((block) => cut(block, rows)).filter(({ height }) => height > 0);
    steps?.push({ type: 'rows', blocks: pile.blocks, rows, chain, streak, points });
  }
}

/** The player's half of a turn. Returns false, having changed nothing, if the move is not legal. */
export function makeMove(pile: Pile, input: StackInput, steps?: Step[]): boolean {
  if (input.type === 'slide') {
    const blocks = slide(WELL, pile.blocks, input);
    if (!blocks) return false;
    pile.blocks = blocks;
    steps?.push({ type: 'slide', blocks });
  } else if (input.type === 'delete') {
    const block = blockAt(pile.blocks, input.x, input.y);
    if (!block || pile.deletes === 0) return false;
    pile.deletes--;
    pile.blocks = without(pile.blocks, block);
    steps?.push({ type: 'remove', blocks: pile.blocks });
  }
  pile.chain = 0;
  resolve(pile, steps);
  return true;
}

/** The board with a wave waiting above it. */
function underWave(blocks: Blocks, wave: Blocks): Blocks {
  const y = Math.max(FULL_HEIGHT, summit(blocks));
  return [...blocks, ...wave.map((block) => ({ ...block, y }))];
}

/** The other half of a turn. Returns whether the pile is still under the ceiling, and so goes on. */
export function dropWave(pile: Pile, wave: Blocks, steps?: Step[]): boolean {
  pile.blocks = underWave(pile.blocks, wave);
  steps?.push({ type: 'add', blocks: pile.blocks });
  resolve(pile, steps);
  if (pile.chain === 0) pile.streak = 0;
  if (summit(pile.blocks) > ceilingOf(pile)) return false;
  pile.turns++;
  return true;
}

/** The columns in which something would stand above the ceiling if the wave fell now. */
export function threatenedColumns(pile: Pile, wave: Blocks): number[] {
  const columns = settle(WELL, underWave(pile.blocks, wave))
    .filter((block) => topOf(block) > ceilingOf(pile))
    .flatMap(({ x, width }) => Array.from({ length: width }, (_, offset) => x + offset));
  return [...new Set(columns)];
}
