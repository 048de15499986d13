import { OPEN, type Maze } from '../maze.ts';
import { Draft, joinNorth, joinWest, TRAIL } from './draft.ts';
import { BAR, BLANK, DASH, isStroke, measureGrid, OTHER, type Grid, type Pen } from './lattice-grid.ts';
import { typo, warn, type Sheet } from './sheet.ts';

/** Reads a drawing in which walls run between posts, line by line, so that the first fault is the one reported. */
class LatticeReader {
  private readonly draft: Draft;
  private readonly grid: Grid;
  private readonly ink: Uint8Array;

  constructor(
    private readonly sheet: Sheet,
    private readonly pen: Pen,
  ) {
    this.ink = pen.ink;
    const { top, bottom, left, right, across, down } = (this.grid = measureGrid(sheet, pen));
    this.draft = new Draft(sheet, 'rooms', (right - left) / across, Math.ceil((bottom - top) / down));
  }

  read(): Maze {
    const { top, bottom, right, down } = this.grid;
    for (let row = top; row <= bottom; row++) {
      const line = this.sheet.lines[row]!.padEnd(right + 1);
      const y = Math.floor((row - top) / down);
      const depth = (row - top) % down;
      this.checkMargin(row, line, 0, this.grid.left);
      if (depth === 0) this.readWalls(row, line, y);
      else this.readRooms(row, line, y, depth);
      if (down === 1 && row > top) this.readArms(row, line, y - 1);
      this.checkMargin(row, line, right + 1, line.length);
    }
    if ((bottom - top) % down !== 0) throw typo(this.sheet, bottom + 1, 0, 'the bottom wall');
    return this.draft.finish();
  }

  /** Labels may stand beside the maze, but walls may not. */
  private checkMargin(row: number, line: string, from: number, to: number): void {
    let stray = -1;
    for (let column = from; column < to; column++) {
      const ink = this.ink[line.charCodeAt(column)]!;
      if (ink === OTHER) return;
      if (stray < 0 && isStroke(ink)) stray = column;
    }
    if (stray < 0) return;
    const { left, right } = this.grid;
    throw typo(this.sheet, row, stray, `the maze to keep within columns ${left + 1} to ${right + 1}`);
  }

  private readWalls(row: number, line: string, y: number): void {
    const { ink, draft } = this;
    const { left, across } = this.grid;
    const { width, height, cells } = draft;
    const inner = y > 0 && y < height;
    for (let x = 0, post = left; x <= width; x++, post += across) {
      const here = ink[line.charCodeAt(post)]!;
      if (here === BLANK || here === OTHER) this.checkMissingPost(row, line, post, inner);
      if (x === width) break;
      let dashes = 0;
      let blanks = 0;
      for (let column = post + 1; column < post + across; column++) {
        const piece = ink[line.charCodeAt(column)];
        if (piece === DASH) dashes++;
        else if (piece === BLANK) blanks++;
      }
      if (dashes < across - 1 && blanks < across - 1) this.checkDoorway(row, line, x, y, dashes);
      const closed = across > 1 ? dashes > 0 : here & OPEN.E && ink[line.charCodeAt(post + 1)]! & OPEN.W;
      if (inner && !closed) joinNorth(cells, y * width + x, width);
    }
  }

  private checkMissingPost(row: number, line: string, column: number, inner: boolean): void {
    const touched = [-1, 1].some((side) => this.ink[line.charCodeAt(column + side)] === DASH);
    const endsShort = column === this.grid.right && (inner || !touched);
    if (endsShort || (line[column] !== ' ' && (inner || touched))) {
      if (row > this.grid.top && !line.trim())
        throw typo(this.sheet, row, column, 'walls, not an empty line');
      throw typo(this.sheet, row, column, `a post "${this.pen.post}"`);
    }
    if (touched) warn(this.sheet, row, column, 'a post is missing');
  }

  /** Between two posts, where there is neither a whole wall nor a plain gap. */
  private checkDoorway(row: number, line: string, x: number, y: number, dashes: number): void {
    const { width, height } = this.draft;
    const { left, across } = this.grid;
    const { post, dash } = this.pen;
    const first = left + x * across + 1;
    const last = first + across - 2;
    const outer = y === 0 || y === height;
    const inkAt = (column: number) => this.ink[line.charCodeAt(column)]!;
    const framed = inkAt(first) === inkAt(last);
    const whole = `a whole wall "${dash.repeat(Math.min(across - 1, 12))}" or a gap`;
    for (let column = first; column <= last; column++) {
      const ink = inkAt(column);
      if (ink === DASH) continue;
      if (isStroke(ink) && !(outer && ink === BAR && dashes === 0 && framed)) {
        throw typo(this.sheet, row, column, `${whole}, with the next post "${post}" in column ${last + 2}`);
      }
      const fits = dashes === 0 ? outer || ink === BLANK || TRAIL.test(line[column]!) : outer && framed;
      if (!fits) throw typo(this.sheet, row, column, whole);
      if (outer) this.draft.mark(row, column, Math.min(y, height - 1) * width + x);
    }
  }

  private readRooms(row: number, line: string, y: number, depth: number): void {
    const { ink, draft } = this;
    const { left, across } = this.grid;
    const { width, cells } = draft;
    let bars = 0;
    for (let x = 0, post = left; x <= width; x++, post += across) {
      const cell = y * width + Math.min(x, width - 1);
      const here = ink[line.charCodeAt(post)];
      const inner = x > 0 && x < width;
      if (here === BAR) bars++;
      else if (here !== BLANK) this.checkPassage(row, line, post, inner ? undefined : cell);
      if (inner && depth === 1 && here !== BAR) joinWest(cells, cell);
      if (inner && depth > 1 && (here === BAR) === Boolean(cells[cell]! & OPEN.W)) {
        throw typo(this.sheet, row, post, `${here === BAR ? 'a gap' : 'a wall'}, as in the line above`);
      }
      for (let column = post + 1; x < width && column < post + across; column++) {
        const inside = ink[line.charCodeAt(column)]!;
        if (inside !== BLANK) this.readContent(row, column, inside, cell);
      }
    }
    if (bars === 0 && y > 0 && depth === 1) this.checkOneMaze(row, y);
  }

  /** In a line of rooms, where a wall could be. `cell` is given for a gap in the outer wall. */
  private checkPassage(row: number, line: string, column: number, cell: number | undefined): void {
    const crossed = cell !== undefined || TRAIL.test(line[column]!);
    if (isStroke(this.ink[line.charCodeAt(column)]!) || !crossed) {
      throw typo(this.sheet, row, column, `a wall "${this.pen.bar}" or a gap, in a row of rooms`);
    }
    if (cell !== undefined) this.draft.mark(row, column, cell);
  }

  private readContent(row: number, column: number, ink: number, cell: number): void {
    if (ink === OTHER) this.draft.mark(row, column, cell);
    else if (
      isStroke(ink) &&
      ink !== DASH &&
      !TRAIL.test(this.sheet.lines[row]![column]!.replace(/[─-╿]/, ''))
    ) {
      const { left, across } = this.grid;
      const nearest = left + Math.round((column - left) / across) * across;
      throw typo(
        this.sheet,
        row,
        column,
        `the inside of a room; the nearest wall is in column ${nearest + 1}`,
      );
    }
  }

  /** A line with no walls, under one with hardly a gap, parts two mazes. */
  private checkOneMaze(row: number, y: number): void {
    const { width, cells } = this.draft;
    const gaps = cells.subarray(y * width, (y + 1) * width).filter((cell) => cell & OPEN.N).length;
    if (gaps <= 1 && y < this.draft.height - 1) {
      throw typo(this.sheet, row, this.grid.left, 'a row of rooms, as a file holds one maze');
    }
  }

  /** Where lines of posts touch, the walls between them are the posts' arms. */
  private readArms(row: number, line: string, y: number): void {
    const { width, cells } = this.draft;
    const above = this.sheet.lines[row - 1]!;
    for (let x = 1; x < width; x++) {
      const column = this.grid.left + x * this.grid.across;
      const reachesDown = Boolean((this.ink[above.charCodeAt(column)] ?? BLANK) & OPEN.S);
      const reachesUp = Boolean(this.ink[line.charCodeAt(column)]! & OPEN.N);
      if (reachesDown !== reachesUp) {
        throw typo(
          this.sheet,
          row,
          column,
          `a piece that ${reachesUp ? 'does not join' : 'joins'} the line above`,
        );
      }
      if (!reachesUp) joinWest(cells, y * width + x);
    }
  }
}

export function readLattice(sheet: Sheet, pen: Pen): Maze {
  return new LatticeReader(sheet, pen).read();
}
