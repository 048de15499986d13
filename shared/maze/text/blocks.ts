import { SOLID, type Maze } from '../maze.ts';
import { Draft } from './draft.ts';
import { TRAIL } from './lattice.ts';
import { isProse, typo, warn, type Sheet } from './sheet.ts';
import { commonest, edgesOf, sample } from './spacing.ts';

/** By preference: where the earlier ones are walls, the later ones are floor or a solution. */
const WALLS = '#█▓■⬛╳▒@X%Wx*1░'.split('');
const FLOORS = '.0░⬜□·';
const MARKS = 'SGEsge';

/** Two blocks or more, or a row of dots. */
export const BLOCKS_ROW = /([#█▓■⬛╳▒@X%Wx*░]).*\1|^ *[.SGE#]+$|^[ ,01SGE]{3,}$/;

/** The first character that is on most lines, or failing that on any. */
function wallOf(lines: string[]): string {
  const drawn = sample(lines.filter((line) => BLOCKS_ROW.test(line) && !isProse(line)));
  const share = (wall: string) => drawn.filter((line) => line.includes(wall)).length / drawn.length;
  const dotted = drawn.every((line) => line.includes('.')) && share('#') > 0;
  const usual = dotted ? '#' : WALLS.find((wall) => share(wall) > 0.6);
  return usual ?? WALLS.find((wall) => share(wall) > 0) ?? '#';
}

/** The first and last row of the drawing. */
function bodyOf(sheet: Sheet, wall: string, floor: string): [number, number] {
  const { lines } = sheet;
  const tiles = `[${wall}${floor.trim()}]|^ *[SGE]+$`;
  const [hasTile, foreign] = [new RegExp(tiles), new RegExp(`[^${wall}${floor}${MARKS}]`, 'g')];
  const isDrawing = (line: string) => {
    if (!hasTile.test(line) || isProse(line)) return false;
    const start = line.slice(0, 400);
    const written = start.replace(/[ ,*~]/g, (character) => (character === wall ? wall : ''));
    return 2 * (written.match(foreign)?.length ?? 0) <= written.length;
  };
  let [top, bottom] = [lines.findIndex(isDrawing), lines.findLastIndex(isDrawing)];
  if (top < 0) throw typo(sheet, 0, 0, 'a row of blocks such as "#####"');
  // A drawn solution, or what a game keeps in its rooms, can outnumber the blocks of a row.
  const span = (row: number) => lines[row]?.length;
  const continues = (row: number, next: number) => span(next) === span(row) && hasTile.test(lines[next]!);
  while (continues(top, top - 1) && !isProse(lines[top - 1]!)) top--;
  while (continues(bottom, bottom + 1) && !isProse(lines[bottom + 1]!)) bottom++;
  return [top, bottom];
}

/** The first and last column. Without an outer wall, spaces do not show where a row ends. */
function measure(lines: string[], wall: string, floor: string) {
  const tiles = floor === ' ' ? wall : `${wall}${floor}SGE*~`;
  const [first, last] = [new RegExp(`[${tiles}]`), new RegExp(`[${tiles}][^${tiles}]*$`)];
  const spans = lines.map((line) => [line.search(first), line.search(last)]).filter(([from]) => from! >= 0);
  const { left, right } = edgesOf(spans);
  const usual = spans.filter(([from, to]) => from === left && to === right).length;
  if (floor !== ' ' || 2 * usual > lines.length) return { left, right, regular: true };
  const written = lines.filter(Boolean);
  return {
    left: written.reduce((least, line) => Math.min(least, line.search(/\S/)), Infinity),
    right: written.reduce((most, line) => Math.max(most, line.length - 1), 0),
    regular: false,
  };
}

/** One character to a tile, with or without a space or a comma between tiles. */
export function readBlocks(sheet: Sheet): Maze {
  const wall = wallOf(sheet.lines);
  const walled = sample(sheet.lines).filter((line) => BLOCKS_ROW.test(line) && !isProse(line));
  const starts = walled.map((line) => line.trim().slice(0, 200));
  const spaced =
    starts.some((line) => line.length > 4) && starts.every((line) => /^(?:.[ ,])*.?$/.test(line));
  const pieces = starts.flatMap((line) => line.split(''));
  const filler = commonest(pieces.filter((piece) => piece !== wall && FLOORS.includes(piece)));
  const floor = (spaced ? filler : pieces.includes(' ') ? ' ' : (filler ?? '.')) ?? ' ';
  const [top, bottom] = bodyOf(sheet, wall, floor);
  const { left, right, regular } = measure(sheet.lines.slice(top, bottom + 1), wall, floor);
  const step = spaced ? 2 : 1;
  const draft = new Draft(sheet, 'tiles', Math.floor((right - left) / step) + 1, bottom - top + 1);
  const within = `a row that fills columns ${left + 1} to ${right + 1}, like the others`;
  const [wallCode, floorCode] = [wall.charCodeAt(0), floor.charCodeAt(0)];
  const plain = new Set(FLOORS + ' ');

  const readOther = (row: number, column: number, character: string, cell: number) => {
    if (MARKS.includes(character)) return draft.mark(row, column, cell);
    if (/[▀▄▌▐]/.test(character)) throw typo(sheet, row, column, `a whole block "${wall}" or floor`);
    if (plain.has(character)) return;
    plain.add(character);
    if (!TRAIL.test(character)) warn(sheet, row, column, `${JSON.stringify(character)} is read as floor`);
  };

  for (let row = top, cell = 0; row <= bottom; row++) {
    const written = sheet.lines[row]!;
    if (written === '') throw typo(sheet, row, left, 'a row of blocks, not an empty line');
    const outside = [written.slice(0, left).indexOf(wall), written.indexOf(wall, right + 1)];
    const stray = outside.find((column) => column >= 0 && wall !== '1');
    if (stray !== undefined) throw typo(sheet, row, stray, within);
    // A way out at the side leaves a row short by two or more. Short by one, it has lost a character.
    const mayBeShort = floor === ' ' && row > top && row < bottom;
    const short = mayBeShort ? written.length === right && written.endsWith(wall) : written.length <= right;
    if (regular && short) throw typo(sheet, row, written.length, within);
    const line = written.padEnd(right + 1);
    for (let column = left; column <= right; column += step, cell++) {
      const code = line.charCodeAt(column);
      if (code === wallCode) draft.cells[cell] = SOLID;
      else if (code !== floorCode) readOther(row, column, line[column]!, cell);
    }
  }
  return draft.finish();
}
