/** In cells. (0, 0) is the bottom left of the board, and y grows upwards. */
export interface Rect {
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
}

/** Blocks never change, so a list of them is a position that undo, searches and animations can keep. */
export interface Block extends Rect {
  readonly id: number;
  /** Decides its colour, and in Pairs what it matches. */
  readonly kind: number;
}

export type Blocks = readonly Block[];

/** What stays put: the side walls, and ledges that do not fall. */
export interface Terrain {
  width: number;
  ledges: Blocks;
}

export type Side = -1 | 1;

export const topOf = (rect: Rect) => rect.y + rect.height;
export const rightOf = (rect: Rect) => rect.x + rect.width;

const shareColumn = (a: Rect, b: Rect) => a.x < rightOf(b) && b.x < rightOf(a);
export const shareRow = (a: Rect, b: Rect) => a.y < topOf(b) && b.y < topOf(a);
export const overlap = (a: Rect, b: Rect) => shareColumn(a, b) && shareRow(a, b);

/** Lateral contact: vertical faces that touch over at least one row. */
export const touch = (a: Rect, b: Rect) => (rightOf(a) === b.x || rightOf(b) === a.x) && shareRow(a, b);

export function blockAt(blocks: Blocks, x: number, y: number): Block | undefined {
  return blocks.find((block) => overlap(block, { x, y, width: 1, height: 1 }));
}

/** The top of the highest rectangle. */
export function summit(rects: readonly Rect[]): number {
  return rects.reduce((highest, rect) => Math.max(highest, topOf(rect)), 0);
}

export function contacts(blocks: Blocks): [Block, Block][] {
  const pairs: [Block, Block][] = [];
  for (const a of blocks) for (const b of blocks) if (a.id < b.id && touch(a, b)) pairs.push([a, b]);
  return pairs;
}

/** How far a block can slide to one side, and what stops it there if not the wall. */
export function clearance(terrain: Terrain, blocks: Blocks, block: Block, side: Side) {
  let free = side < 0 ? block.x : terrain.width - rightOf(block);
  let blocker: Block | undefined;
  for (const others of [blocks, terrain.ledges]) {
    for (const other of others) {
      const gap = side < 0 ? block.x - rightOf(other) : other.x - rightOf(block);
      if (gap < 0 || gap >= free || !shareRow(block, other)) continue;
      free = gap;
      blocker = other;
    }
  }
  return { free, blocker };
}

/** Moves one block sideways. Neither the way nor gravity is looked at. */
export function shift(blocks: Blocks, block: Block, by: number): Blocks {
  return blocks.map((each) => (each === block ? { ...each, x: each.x + by } : each));
}

export function without(blocks: Blocks, block: Block): Blocks {
  return blocks.filter((each) => each !== block);
}

function restingHeight(block: Block, others: Blocks): number {
  let height = 0;
  for (const other of others) {
    if (other.y < block.y && shareColumn(block, other)) height = Math.max(height, topOf(other));
  }
  return height;
}

/** Lets everything fall until one of its columns is supported. Gives the same list if nothing moves. */
export function fall({ ledges }: Terrain, blocks: Blocks): Blocks {
  let fallen: Block[] | undefined;
  for (let moving = true; moving;) {
    moving = false;
    for (let index = 0; index < blocks.length; index++) {
      const block = (fallen ?? blocks)[index]!;
      const y = Math.max(restingHeight(block, fallen ?? blocks), restingHeight(block, ledges));
      if (y === block.y) continue;
      fallen ??= [...blocks];
      fallen[index] = { ...block, y };
      moving = true;
    }
  }
  return fallen ?? blocks;
}
