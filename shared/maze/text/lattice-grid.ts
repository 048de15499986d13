import { OPEN } from '../maze.ts';
import { isProse, MAX_CHARACTERS, typo, type Sheet } from './sheet.ts';
import { columnPitch, edgesOf, gapsBetween, pitchOf, sample } from './spacing.ts';

// A character's ink is the arms that it reaches out with, or one of these.
export const BLANK = 0;
export const OTHER = 16;
export const DASH = OPEN.E | OPEN.W;
export const BAR = OPEN.N | OPEN.S;

/** The characters of a drawing in which walls run between posts. */
export interface Pen {
  /** By character code. */
  ink: Uint8Array;
  /** The rows that are seen to have posts on them. */
  wallRows: number[];
  /** Whether posts may touch, so that their arms alone are the walls. */
  tight: boolean;
  /** For messages. */
  post: string;
  dash: string;
  bar: string;
}

export interface Grid {
  top: number;
  bottom: number;
  left: number;
  right: number;
  /** Columns and lines from one post to the next. */
  across: number;
  down: number;
}

export function inkTable(arms: Iterable<[string, number]>): Uint8Array {
  const ink = new Uint8Array(0x10000).fill(OTHER);
  for (const [character, value] of [[' ', BLANK] as const, ...arms]) ink[character.charCodeAt(0)] = value;
  return ink;
}

/** Two arms or more. A stub, with one, also serves as an arrow in drawn solutions. */
export function isStroke(ink: number): boolean {
  return (ink & (ink - 1)) !== 0;
}

/** The columns of a line that only a post or an upright wall can be in. */
function uprightsOf(line: string, { ink }: Pen): number[] {
  const columns: number[] = [];
  const inkAt = (column: number) => ink[line.charCodeAt(column)];
  const inWord = (column: number) => line[column] === 'o' && /[a-z]/i.test(line[column - 1] ?? '');
  for (let column = 0; column < line.length; column++) {
    const here = ink[line.charCodeAt(column)]!;
    if (here === BLANK || here === DASH) continue;
    const endsWall =
      (here === OPEN.W && inkAt(column - 1) === DASH) || (here === OPEN.E && inkAt(column + 1) === DASH);
    if (endsWall || (isStroke(here) && !inWord(column))) columns.push(column);
  }
  return columns;
}

/** Finds the drawing among whatever else the text holds, and the grid that most of it keeps to. */
export function measureGrid(sheet: Sheet, pen: Pen): Grid {
  const { lines } = sheet;
  const matching = pen.wallRows;
  const isDrawing = (row: number) => !isProse(lines[row]!) && uprightsOf(lines[row]!, pen).length > 0;
  let top = matching.find(isDrawing);
  let bottom = matching.findLast(isDrawing);
  const example = `a wall such as "${pen.post}${pen.dash.repeat(2)}${pen.post}"`;
  if (top === undefined || bottom === undefined) throw typo(sheet, 0, 0, example);

  // An outer wall may have no posts, and a text that was cut short has no wall at all.
  const hasRooms = (row: number) => lines[row]?.includes(pen.bar) && !isProse(lines[row]);
  const outerWall = (from: number, step: number) => {
    let row = from;
    while (hasRooms(row + step)) row += step;
    if (row === from || (pen.tight && !lines[row + step])) return row;
    if (lines[row + step]?.includes(pen.dash)) return row + step;
    throw typo(sheet, Math.max(0, row + step), 0, `the ${step < 0 ? 'top' : 'bottom'} wall`);
  };
  top = outerWall(top, -1);
  bottom = outerWall(bottom, 1);

  const wallRows = [top, ...matching.filter((row) => row > top && row < bottom), bottom];
  const uprights = sample(lines.slice(top, bottom + 1)).map((line) => uprightsOf(line, pen));
  const onWallLines = sample(wallRows.map((row) => lines[row]!)).map((line) => uprightsOf(line, pen));
  const { left, right } = edgesOf(onWallLines.length > 3 ? onWallLines : [...onWallLines, ...uprights]);
  const across = columnPitch(uprights, pen.tight);
  const down = top < bottom && pitchOf(gapsBetween(wallRows), pen.tight);
  if (!down) throw typo(sheet, top + 1, left, 'a row of rooms, then a wall under it');
  if (!across || right <= left) throw typo(sheet, top, left, example);
  if ((bottom - top) * (right - left) > MAX_CHARACTERS) throw typo(sheet, top, right, 'a smaller drawing');
  return { top, bottom, left, right: left + Math.ceil((right - left) / across) * across, across, down };
}
