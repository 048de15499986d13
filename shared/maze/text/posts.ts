import type { Maze } from '../maze.ts';
import { BAR, DASH, inkTable } from './lattice-grid.ts';
import { readLattice } from './lattice.ts';
import { rowsMatching, typo, type Sheet } from './sheet.ts';
import { commonest, sample } from './spacing.ts';

const DASHES = '-=–—−';
/** By preference: where there are bars, the others draw a solution. */
const BARS = ['|', '!', '│', '¦', ':', 'I'];

/** A post with a wall on it, or a wall that meets an upright. */
export const POSTS_WALL = /([+oO.:*#•·])[-=–—−]+(?:\1|\+)|\+[-=–—−]|-\+|\|-+[| ]|\+ +\+/;

/**
 * A solution drawn with `|`, `-` and `+` would pass for walls. It shows itself by crossing a doorway, as in
 * `+ | +`, under a top wall that has every post.
 */
function redrawLineSolution({ lines }: Sheet): void {
  const top = lines.find((line) => POSTS_WALL.test(line)) ?? '';
  const [left, right] = [top.indexOf('+'), top.lastIndexOf('+')];
  const across = top.indexOf('+', left + 1) - left;
  if (across < 4 || across % 2 === 1) return;
  const posted = new RegExp(`^(?:\\+[^+]{${across - 1}})+$`);
  const gap = ' '.repeat(across / 2 - 1);
  const isWallLine = (line: string) => posted.test(line.slice(left, right));
  if (!isWallLine(top) || !lines.some((line) => line.includes(`+${gap}|${gap}+`) && isWallLine(line))) return;
  lines.forEach((line, row) => {
    const redraw = (piece: string, column: number) =>
      piece !== '|' || (column - left) % across === across / 2 ? '*' : piece;
    lines[row] = line.replace(line[left] === '+' ? /\|/g : /[-+|]/g, redraw);
  });
}

/** Walls such as `+~~+~~+` would all pass for doorways with a solution drawn through them. */
function refuseForeignWalls(sheet: Sheet, wallRows: number[]): void {
  const [top = 0] = wallRows;
  const filled = /\+([^ +|])\1*\+\1+\+/.exec(sheet.lines[top]!);
  if (filled && !DASHES.includes(filled[1]!)) throw typo(sheet, top, filled.index + 1, 'a wall of "-"');
}

/** `+--+` and `o---o`, with rooms of any width and height. */
export function readPosts(sheet: Sheet): Maze {
  redrawLineSolution(sheet);
  const lines = sample(sheet.lines);
  const walls = lines.map((line) => POSTS_WALL.exec(line)).filter((match) => match !== null);
  const post = commonest(walls.map((match) => match[1] ?? '+')) ?? '+';
  const isCommon = (bar: string) => lines.filter((line) => line.includes(bar)).length >= walls.length / 3;
  const bar = BARS.find((each) => each !== post && isCommon(each)) ?? '|';
  const ink = inkTable([
    ...DASHES.split('').map((dash): [string, number] => [dash, DASH]),
    ['|', BAR],
    [bar, BAR],
    ['+', DASH | BAR],
    [post, DASH | BAR],
  ]);
  const [posts, dashes] = [`[+${post}]`, `[${DASHES}]`];
  const onlyPosts = post === '+' ? '\\+[^+|]+\\+' : `^ *${posts}[ +${post}]*${posts}$`;
  const wallLine = new RegExp(`${posts}${dashes}|${dashes}${posts}|\\|-+[| ]|-\\||${onlyPosts}`);
  const wallRows = rowsMatching(sheet, wallLine);
  refuseForeignWalls(sheet, wallRows);
  return readLattice(sheet, { ink, wallRows, tight: false, post, dash: '-', bar });
}
