import { OPEN, type Maze } from '../maze.ts';
import { Draft, joinNorth, joinWest, TRAIL } from './draft.ts';
import { isProse, MAX_CHARACTERS, rowsMatching, typo, type Sheet } from './sheet.ts';
import { columnPitch, edgesOf, gapsBetween, gcd, pitchOf, sample } from './spacing.ts';

const [SPACE, FLOOR, PIPE] = [32, 95, 124];

export const UNDERSCORE_FLOOR = /_[_|]|\|_|_[ .]_|^[ .]*_\.?$/;

function pipesOf(line: string): number[] {
  return Array.from(line.matchAll(/\|/g), ({ index }) => index);
}

function measure(sheet: Sheet) {
  const { lines } = sheet;
  const piped = rowsMatching(sheet, /\|/);
  const hasFloor = (row: number) => UNDERSCORE_FLOOR.test(lines[row] ?? '');
  const isDrawing = (row: number) => hasFloor(row) || !isProse(lines[row]!);
  const [first, last] = [piped.find(isDrawing), piped.findLast(isDrawing)];
  if (first === undefined || last === undefined) throw typo(sheet, 0, 0, 'rooms such as "|_|"');
  // A row that is open from side to side has no pipe.
  const top = first - (hasFloor(first - 2) && hasFloor(first - 1) ? 2 : 1);
  const bottom = hasFloor(last + 1) ? last + 1 : last;
  if (!hasFloor(top)) throw typo(sheet, Math.max(0, top), 0, 'a top wall of underscores');
  if (!hasFloor(bottom)) throw typo(sheet, bottom + 1, 0, 'a bottom wall of underscores');

  const pipes = sample(lines.slice(top + 1, bottom + 1)).map(pipesOf);
  const { left, right } = edgesOf(pipes);
  const byPipes = columnPitch(pipes, false);
  if (!byPipes || right <= left) throw typo(sheet, first, left, 'a wall "|" on each side of the maze');
  if ((bottom - top) * (right - left) > MAX_CHARACTERS) throw typo(sheet, top, right, 'a smaller drawing');
  // A top wall like `_ _ _` shows the pitch even where the pipes are few.
  const dashed = /^[ .]*(_+)[ .]\1(?!_)/.exec(lines[top]!)?.[1];
  const shown = gcd(byPipes, dashed ? dashed.length + 1 : 0);
  const across = shown > 1 ? shown : byPipes;
  const floors = rowsMatching(sheet, /_/).filter((row) => row >= top && row <= bottom);
  const down = across === 2 ? 1 : pitchOf(gapsBetween(floors), true)!;
  return { top, bottom, left, width: Math.ceil((right - left) / across), across, down };
}

/** `|_  |`: a room's last line carries its floor. */
export function readUnderscore(sheet: Sheet): Maze {
  const { top, bottom, left, width, across, down } = measure(sheet);
  const draft = new Draft(sheet, 'rooms', width, Math.ceil((bottom - top) / down));
  const { cells, height } = draft;
  const right = left + width * across;

  const readSide = (row: number, line: string, column: number, cell: number, depth: number) => {
    const code = line.charCodeAt(column);
    if (code !== PIPE && code !== SPACE && code !== FLOOR && !TRAIL.test(line[column]!)) {
      throw typo(sheet, row, column, 'a wall "|" or a gap');
    }
    if (depth === 0 && code !== PIPE) joinWest(cells, cell);
    if ((code === PIPE) === Boolean(cells[cell]! & OPEN.W)) {
      throw typo(sheet, row, column, `${code === PIPE ? 'a gap' : 'a wall'}, as in the line above`);
    }
  };

  const hasFloor = (row: number, line: string, post: number, cell: number, lowest: boolean) => {
    let floor = -1;
    let gap = -1;
    for (let column = post + 1; column < post + across; column++) {
      const code = line.charCodeAt(column);
      if (code === FLOOR) floor = column;
      else if (code === SPACE) gap = column;
      else if (code === PIPE) throw typo(sheet, row, column, `a room, with its wall in column ${post + 1}`);
      else draft.mark(row, column, cell);
    }
    if (floor >= 0 && !lowest) throw typo(sheet, row, floor, `no floor, as rooms are ${down} lines high`);
    if (floor >= 0 && gap >= 0) throw typo(sheet, row, gap, `a whole floor of ${across - 1} "_", or a gap`);
    return floor >= 0;
  };

  for (let row = top + 1; row <= bottom; row++) {
    const line = sheet.lines[row]!.padEnd(right + 1);
    const y = Math.floor((row - top - 1) / down);
    const depth = (row - top - 1) % down;
    if (!/[|_]/.test(line)) throw typo(sheet, row, left, 'a row of rooms');
    const outside = [line.slice(0, left).indexOf('|'), line.indexOf('|', right + 1)].find((at) => at >= 0);
    if (outside !== undefined) {
      throw typo(sheet, row, outside, `the maze to keep within columns ${left + 1} to ${right + 1}`);
    }
    for (let x = 0, post = left; x < width; x++, post += across) {
      const cell = y * width + x;
      const lowest = depth === down - 1;
      if (x > 0) readSide(row, line, post, cell, depth);
      const open = !hasFloor(row, line, post, cell, lowest);
      if (open && lowest && y < height - 1) joinNorth(cells, cell + width, width);
    }
  }
  return draft.finish();
}
