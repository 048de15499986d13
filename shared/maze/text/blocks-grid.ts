import { isProse, typo, type Sheet } from './sheet.ts';
import { commonest, edgesOf, sample } from './spacing.ts';

/** By preference: where the earlier ones are walls, the later ones are floor or a solution. */
export const WALLS = '#█▓■⬛╳▒@X%Wx*1░'.split('');
export const FLOORS = '.0░⬜□·';
export const MARKS = 'SGEsge';
export const SEPARATORS = ' ,;';
/** Tiles parted by a tab, by a comma and a space, and by one character. */
const STEPS = [8, 3, 2];

/** Two blocks or more, or a row of dots. */
export const BLOCKS_ROW = /([#█▓■⬛╳▒@X%Wx*░]).*\1|^ *[.SGE#]+$|^[ ,;01SGE]{3,}$/;

/** The first character that is on most lines, or failing that on any. */
function wallOf(lines: string[]): string {
  const drawn = sample(lines.filter((line) => BLOCKS_ROW.test(line) && !isProse(line)));
  const share = (wall: string) => drawn.filter((line) => line.includes(wall)).length / drawn.length;
  const dotted = drawn.every((line) => line.includes('.')) && share('#') > 0;
  const usual = dotted ? '#' : WALLS.find((wall) => share(wall) > 0.6);
  return usual ?? WALLS.find((wall) => share(wall) > 0) ?? '#';
}

/** `11 11` gives the size of the maze under it, and is no row of that maze. */
function isSizeLine(line: string, next = ''): boolean {
  return /^ *[1-9]\d* +[1-9]\d*$/.test(line) && next.length > line.length + 1;
}

/** The first and last row of the drawing. */
function bodyOf(sheet: Sheet, wall: string, floor: string): [number, number] {
  const { lines } = sheet;
  const tiles = `[${wall}${floor.trim()}]|^ *[SGE]+$`;
  const [hasTile, foreign] = [new RegExp(tiles), new RegExp(`[^${wall}${floor}${MARKS}]`, 'g')];
  const isDrawing = (line: string) => {
    if (!hasTile.test(line) || isProse(line)) return false;
    const start = line.slice(0, 400);
    const written = start.replace(/[ ,;*~]/g, (character) => (character === wall ? wall : ''));
    return 2 * (written.match(foreign)?.length ?? 0) <= written.length;
  };
  let [top, bottom] = [lines.findIndex(isDrawing), lines.findLastIndex(isDrawing)];
  if (top < 0) throw typo(sheet, 0, 0, 'a row of blocks such as "#####"');
  if (isSizeLine(lines[top]!, lines[top + 1])) top++;
  // A drawn solution, or what a game keeps in its rooms, can outnumber the blocks of a row.
  const span = (row: number) => lines[row]?.length;
  const continues = (row: number, next: number) => span(next) === span(row) && hasTile.test(lines[next]!);
  while (continues(top, top - 1) && !isProse(lines[top - 1]!)) top--;
  while (continues(bottom, bottom + 1) && !isProse(lines[bottom + 1]!)) bottom++;
  return [top, bottom];
}

/** The first and last column. Without an outer wall, spaces do not show where a row ends. */
function sidesOf(lines: string[], wall: string, floor: string) {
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

/** The columns from one tile to the next. Commas show it by vote; spaces, which may be floor, only if all agree. */
function stepOf(rows: string[]): number {
  if (!rows.some((row) => row.length > 4)) return 1;
  const needed = rows.every((row) => /[,;]/.test(row)) ? rows.length / 2 : rows.length;
  const fits = (step: number) => (row: string) =>
    row.split('').every((piece, column) => column % step === 0 || SEPARATORS.includes(piece));
  return STEPS.find((step) => rows.filter(fits(step)).length >= needed) ?? 1;
}

/** Finds the drawing among whatever else the text holds, and the characters that it is drawn with. */
export function measureBlocks(sheet: Sheet) {
  const wall = wallOf(sheet.lines);
  const walled = sample(sheet.lines).filter((line) => BLOCKS_ROW.test(line) && !isProse(line));
  const starts = walled.map((line) => line.trim().slice(0, 200));
  const step = stepOf(starts.filter((line, row) => !isSizeLine(line, starts[row + 1])));
  const pieces = starts.flatMap((line) => line.split(''));
  const filler = commonest(pieces.filter((piece) => piece !== wall && FLOORS.includes(piece)));
  const floor = (step > 1 ? filler : pieces.includes(' ') ? ' ' : (filler ?? '.')) ?? ' ';
  const [top, bottom] = bodyOf(sheet, wall, floor);
  return { wall, floor, step, top, bottom, ...sidesOf(sheet.lines.slice(top, bottom + 1), wall, floor) };
}
