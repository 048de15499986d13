import { DIRECTIONS, DX, DY, type Direction, type Size } from '../../core/grid.ts';

/**
 * The board as one-way streets: even rows run west, odd rows east, even columns south, odd columns north.
 * Two cells that share one exit share both, and the body can have taken only one of them, so the head always
 * has a way on.
 */
export interface Lanes {
  /** One past the last cell. It stands for a missing exit, entry or neighbour, and is never free. */
  none: number;
  /** How many cells the lanes pass through: all but the spare. */
  count: number;
  /** Two for each cell. */
  exits: Int32Array;
  entries: Int32Array;
  /** Four for each cell. */
  neighbours: Int32Array;
  /**
   * Traffic circles two kinds of island: the 2x2 block on a cell's left, and on its right the junction where
   * four blocks meet, or the wall. Both are numbered below `none`.
   */
  block: Int32Array;
  junction: Int32Array;
  /** No tour covers an odd-by-odd board. Its last cell is a spare, which can stand in for its diagonal twin. */
  spare: number;
  twin: number;
}

/** Islands are numbered by their top left cell, and no island's is on an even row and an odd column. */
const WALL_ISLAND = 1;

/** An odd last row or column is threaded onto the lane beside it, in detours of two cells. */
function waysOut({ width, height }: Size, x: number, y: number): Direction[] {
  const right = (width & ~1) - 1;
  const bottom = (height & ~1) - 1;
  if (y > bottom) return x > right ? [] : [x % 2 ? 'N' : 'E'];
  if (x > right) return [y % 2 ? 'N' : 'W'];
  const along = y % 2 ? 'E' : 'W';
  const across = x % 2 ? 'N' : 'S';
  const ways: Direction[] = [];
  if (height % 2 && y === bottom && across === 'S') ways.push('S');
  else if (along === 'E' ? x < right : x > 0) ways.push(along);
  if (width % 2 && x === right && along === 'E') ways.push('E');
  else if (across === 'S' ? y < bottom : y > 0) ways.push(across);
  return ways;
}

export function layLanes(size: Size): Lanes {
  const { width, height } = size;
  const none = width * height;
  const table = (perCell: number) => new Int32Array(none * perCell).fill(none);
  const [exits, entries, neighbours, block, junction] = [table(2), table(2), table(4), table(1), table(1)];
  const add = (pairs: Int32Array, cell: number, other: number) => {
    pairs[2 * cell + (pairs[2 * cell] === none ? 0 : 1)] = other;
  };
  const [right, bottom] = [(width & ~1) - 1, (height & ~1) - 1];
  for (let cell = 0; cell < none; cell++) {
    const [x, y] = [cell % width, Math.floor(cell / width)];
    const beside = (way: Direction) => {
      const [toX, toY] = [x + DX[way], y + DY[way]];
      return toX >= 0 && toX < width && toY >= 0 && toY < height ? toY * width + toX : none;
    };
    neighbours.set(DIRECTIONS.map(beside), 4 * cell);
    for (const exit of waysOut(size, x, y).map(beside)) {
      add(exits, cell, exit);
      add(entries, exit, cell);
    }
    block[cell] = (Math.min(y, bottom) & ~1) * width + (Math.min(x, right) & ~1);
    const inland = x > 0 && y > 0 && x < right && y < bottom;
    junction[cell] = inland ? ((y - 1) | 1) * width + ((x - 1) | 1) : WALL_ISLAND;
  }
  const tables = { none, exits, entries, neighbours, block, junction };
  if (none % 2) return { ...tables, count: none - 1, spare: none - 1, twin: none - width - 2 };
  return { ...tables, count: none, spare: none, twin: none };
}

export function wayBetween({ neighbours }: Lanes, from: number, to: number): Direction {
  return DIRECTIONS[neighbours.indexOf(to, 4 * from) - 4 * from]!;
}
