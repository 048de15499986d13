import { InputError } from '../../core/errors.ts';
import { formatNumber } from '../../core/format.ts';
import { MAX_ROOMS_A_SIDE, MAX_TILES_A_SIDE, OPEN, SOLID, type Maze } from '../maze.ts';
import { CAPTION, defaultEnds, readCaption } from './ends.ts';
import { typo, warn, type Sheet } from './sheet.ts';

const { N, E, S, W } = OPEN;
/** What people draw a solution with. Anything else in a doorway may be a mistyped wall. */
export const TRAIL = /[.,*oOxX#@~<>^vV¦·•°●○◦░▒▓█←-⇿─-╿▲-◄]/;
const FOREIGN_MARK = /\b(?:[ABFT]|start|end|goal|exit|finish)\b/iy;

function checkSize(kind: Maze['kind'], width: number, height: number): void {
  const limit = kind === 'rooms' ? MAX_ROOMS_A_SIDE : MAX_TILES_A_SIDE;
  if (width <= limit && height <= limit) return;
  const [across, down, most] = [width, height, limit].map(formatNumber);
  throw new InputError(`The maze has ${across} x ${down} ${kind}, and the limit is ${most} x ${most}.`);
}

/** Opens the sides between all neighbouring tiles that are not solid. */
export function joinTiles(cells: Uint8Array, width: number): void {
  for (let first = 0; first < cells.length; first += width) {
    for (let cell = first; cell < first + width; cell++) {
      if (cells[cell] === SOLID) continue;
      if (cell > first && cells[cell - 1] !== SOLID) joinWest(cells, cell);
      if (first > 0 && cells[cell - width] !== SOLID) joinNorth(cells, cell, width);
    }
  }
}

export function joinWest(cells: Uint8Array, cell: number): void {
  cells[cell]! |= W;
  cells[cell - 1]! |= E;
}

export function joinNorth(cells: Uint8Array, cell: number, width: number): void {
  cells[cell]! |= N;
  cells[cell - width]! |= S;
}

/** A maze while it is being read. Every cell starts closed. */
export class Draft {
  readonly cells: Uint8Array;
  private start: number | undefined;
  private readonly goals = new Set<number>();

  constructor(
    private readonly sheet: Sheet,
    private readonly kind: Maze['kind'],
    readonly width: number,
    readonly height: number,
  ) {
    checkSize(kind, width, height);
    this.cells = new Uint8Array(width * height);
  }

  /** Takes note of an S, G or E at this place. Among rooms, one that is part of a word does not count. */
  mark(row: number, column: number, cell: number): void {
    const line = this.sheet.lines[row]!;
    const letter = line[column]?.toUpperCase();
    if (letter !== 'S' && letter !== 'G' && letter !== 'E') return this.doubt(row, column);
    // Solutions are drawn with o, v and x.
    const inWord = /[a-np-uwyz]/i.test((line[column - 1] ?? '') + (line[column + 1] ?? ''));
    if (inWord && this.kind === 'rooms') return this.doubt(row, column);
    if (letter !== 'S') this.goals.add(cell);
    else if ((this.start ??= cell) !== cell) throw typo(this.sheet, row, column, 'only one start "S"');
  }

  finish(): Maze {
    const { kind, width, height, cells } = this;
    if (kind === 'tiles') joinTiles(cells, width);
    const usual = defaultEnds(this);
    const goals = this.goals.size > 0 ? [...this.goals] : [usual.goal];
    const caption = this.sheet.lines.findLast((line) => CAPTION.test(line));
    const ends = caption ? readCaption(this, caption) : { start: this.start ?? usual.start, goals };
    return { kind, width, height, cells, ...ends };
  }

  /** Other programs mark the ends in other ways, which must not be passed over in silence. */
  private doubt(row: number, column: number): void {
    const line = this.sheet.lines[row]!;
    if (line[column]! < 'A') return;
    FOREIGN_MARK.lastIndex = column;
    const [mark] = FOREIGN_MARK.exec(line) ?? [];
    if (mark) warn(this.sheet, row, column, `"${mark}" marks nothing: S is the start, and G or E a goal`);
  }
}
