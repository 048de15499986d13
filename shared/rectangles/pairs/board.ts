import { touch, type Block, type Blocks, type Terrain } from '../physics.ts';
import { settle, type Step } from '../steps.ts';

export const SIDE = 8;
/** The kind of a ledge, and of a rectangle that matches nothing. */
export const NEUTRAL = -1;

export interface Board extends Terrain {
  blocks: Blocks;
}

export function isMatched(block: Block, blocks: Blocks): boolean {
  return block.kind !== NEUTRAL && blocks.some((other) => other.kind === block.kind && touch(block, other));
}

/** Everything falls, then touching rectangles of one kind vanish, until all is still. */
export function resolve(terrain: Terrain, position: Blocks, steps?: Step[]): Blocks {
  for (let chain = 1, blocks = position; ; chain++) {
    const still = settle(terrain, blocks, steps);
    blocks = still.filter((block) => !isMatched(block, still));
    if (blocks.length === still.length) return still;
    steps?.push({ type: 'match', blocks, chain });
  }
}

export function isSolved(blocks: Blocks): boolean {
  return blocks.every(({ kind }) => kind === NEUTRAL);
}

/** Rectangles that are the last of their kind. One of them makes the position a dead end. */
export function stranded(blocks: Blocks): Blocks {
  return blocks.filter(
    (block) =>
      block.kind !== NEUTRAL && !blocks.some((other) => other !== block && other.kind === block.kind),
  );
}

/** The symbols of the notation, from `NEUTRAL` up. A ledge is `#`. */
const SYMBOLS = '-ABCD';

/** Reads a word for each rectangle: its symbol, then x, y, width and height, as in `A0021 -3012 #4321`. */
export function readBoard(notation: string): Board {
  const ledges: Block[] = [];
  const blocks: Block[] = [];
  for (const word of notation.split(' ')) {
    const digit = (index: number) => Number(word[index]);
    const list = word.startsWith('#') ? ledges : blocks;
    const kind = NEUTRAL + Math.max(0, SYMBOLS.indexOf(word[0]!));
    list.push({ id: list.length, x: digit(1), y: digit(2), width: digit(3), height: digit(4), kind });
  }
  return { width: SIDE, ledges, blocks };
}

export function writeBoard({ blocks, ledges }: Board): string {
  const figures = ({ x, y, width, height }: Block) => `${x}${y}${width}${height}`;
  return [
    ...blocks.map((block) => SYMBOLS[block.kind - NEUTRAL] + figures(block)),
    ...ledges.map((ledge) => `#${figures(ledge)}`),
  ].join(' ');
}
