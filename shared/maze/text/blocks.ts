import { SOLID, type Maze } from '../maze.ts';
import { FLOORS, MARKS, measureBlocks, SEPARATORS, WALLS } from './blocks-grid.ts';
import { Draft, TRAIL } from './draft.ts';
import { isProse, typo, warn, type Sheet } from './sheet.ts';
import { sample } from './spacing.ts';

/** Terminals' characters are tall, so programs often print each tile twice. A map may also just be like that. */
function looksDoubled(rows: string[], left: number, right: number): boolean {
  const doubled = (row: string) => /^(?:(.)\1){5,}$/.test(row.padEnd(right + 1).slice(left, right + 1));
  return rows.length > 4 && sample(rows).every(doubled);
}

/** One character to a tile, with or without spaces, commas or tabs between tiles. */
export function readBlocks(sheet: Sheet): Maze {
  const { wall, floor, step, top, bottom, left, right, regular } = measureBlocks(sheet);
  const draft = new Draft(sheet, 'tiles', Math.floor((right - left) / step) + 1, bottom - top + 1);
  const within = `a row that fills columns ${left + 1} to ${right + 1}, like the others`;
  const [wallCode, floorCode] = [wall.charCodeAt(0), floor.charCodeAt(0)];
  const plain = new Set(`${FLOORS} *`);

  // Lines along the top are a wall drawn in some other style, not a solution.
  const lined = floor === ' ' ? /[-+=].*[-+=]/.exec(sheet.lines[top]!.slice(left, right + 1)) : null;
  if (lined) throw typo(sheet, top, left + lined.index, `a wall of "${wall}" alone`);
  if (looksDoubled(sheet.lines.slice(top, bottom + 1), left, right)) {
    warn(sheet, top, left, 'tiles look two characters wide, but each character counts as one');
  }

  const readOther = (row: number, column: number, character: string, cell: number) => {
    if (MARKS.includes(character)) return draft.mark(row, column, cell);
    if (/[▀▄▌▐]/.test(character)) throw typo(sheet, row, column, `a whole block "${wall}" or floor`);
    if (plain.has(character)) return;
    plain.add(character);
    if (TRAIL.test(character) && !WALLS.includes(character)) return;
    warn(sheet, row, column, `${JSON.stringify(character)} is read as floor`);
  };

  const checkSeparators = (row: number, line: string) => {
    for (let column = left; column < right; column++) {
      if ((column - left) % step === 0 || SEPARATORS.includes(line[column]!)) continue;
      throw typo(sheet, row, column, 'a gap between two tiles');
    }
  };

  for (let row = top, cell = 0; row <= bottom; row++) {
    const written = sheet.lines[row]!;
    if (written === '') throw typo(sheet, row, left, 'a row of blocks, not an empty line');
    if (!written.includes(wall) && /\p{L}{3}/u.test(written) && isProse(written)) {
      throw typo(sheet, row, left, 'a row of blocks, as a file holds one maze');
    }
    const outside = [written.slice(0, left).indexOf(wall), written.indexOf(wall, right + 1)];
    const stray = outside.find((column) => column >= 0 && wall !== '1');
    if (stray !== undefined) throw typo(sheet, row, stray, within);
    // A way out at the side leaves a row short by two or more. Short by one, it has lost a character.
    const mayBeShort = floor === ' ' && row > top && row < bottom;
    const short = mayBeShort ? written.length === right && written.endsWith(wall) : written.length <= right;
    if (regular && short) throw typo(sheet, row, written.length, within);
    const line = written.padEnd(right + 1);
    if (step > 1) checkSeparators(row, line);
    for (let column = left; column <= right; column += step, cell++) {
      const code = line.charCodeAt(column);
      if (code === wallCode) draft.cells[cell] = SOLID;
      else if (code !== floorCode) readOther(row, column, line[column]!, cell);
    }
  }
  return draft.finish();
}
