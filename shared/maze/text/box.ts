import { OPEN, type Maze } from '../maze.ts';
import { BAR, DASH, inkTable, isStroke, OTHER, type Pen } from './lattice-grid.ts';
import { readLattice } from './lattice.ts';
import { isProse, type Sheet } from './sheet.ts';

/** Indexed by arms: north 1, east 2, south 4, west 8. */
export const LIGHT = ' ╵╶└╷│┌├╴┘─┴┐┤┬┼';
const HEAVY = ' ╹╺┗╻┃┏┣╸┛━┻┓┫┳╋';
const DOUBLE = '   ╚ ║╔╠ ╝═╩╗╣╦╬';
/** These stand in for light pieces in a maze whose top wall has them. */
const VARIANTS = ['   ╰  ╭  ╯  ╮', '     ┆    ┄', '     ┊    ┈', '     ╎    ╌'];
/** Pieces of mixed weight, each under the light one of the same shape. */
const LOOKALIKES = {
  '─': '╼╾',
  '│': '╽╿',
  '┌': '┍┎╒╓',
  '┐': '┑┒╕╖',
  '└': '┕┖╘╙',
  '┘': '┙┚╛╜',
  '├': '┝┞┟┠┡┢╞╟',
  '┤': '┥┦┧┨┩┪╡╢',
  '┬': '┭┮┯┰┱┲╤╥',
  '┴': '┵┶┷┸┹┺╧╨',
  '┼': '┽┾┿╀╁╂╃╄╅╆╇╈╉╊╪╫',
};

export const BOX_PIECE = /[─-╰╴-╿]/;

function armsOf(family: string): [string, number][] {
  return family.split('').flatMap((piece, arms) => (piece === ' ' ? [] : [[piece, arms]]));
}

/** The walls have the weight of the top wall. Lines of another weight draw a solution. */
export function boxPen({ lines }: Sheet): Pen {
  const top = lines.find((line) => BOX_PIECE.test(line) && !isProse(line)) ?? '';
  const family = [HEAVY, DOUBLE].find((pieces) => top.includes(pieces[DASH]!)) ?? LIGHT;
  // A heavy frame with no branches of its own has light walls inside it.
  const onlyFrame = !lines.some((line) => /[┳┻┣┫╦╩╠╣]/.test(line));
  const arms = [
    ...armsOf(onlyFrame ? LIGHT : ''),
    ...armsOf(family),
    ...VARIANTS.map(armsOf)
      .filter((pieces) => pieces.some(([piece]) => top.includes(piece)))
      .flat(),
    ...Object.entries(LOOKALIKES).flatMap(([light, pieces]) =>
      pieces.split('').map((piece): [string, number] => [piece, LIGHT.indexOf(light)]),
    ),
  ];
  const ink = inkTable(arms);
  const level = arms.filter(([, reach]) => isStroke(reach) && reach & DASH).map(([piece]) => piece);
  const hasLevelWall = new RegExp(`[${level.join('')}]`);
  const endsUpright = (row: number) =>
    [...lines[row]!.slice(0, 2000).matchAll(/[╵╷╹╻]/g)].some(({ 0: stub, index }) => {
      const reach = ink[stub.charCodeAt(0)];
      const joined = ink[lines[reach === OPEN.N ? row - 1 : row + 1]?.charCodeAt(index) ?? 0] ?? OTHER;
      return reach !== OTHER && isStroke(joined) && joined & (reach === OPEN.N ? OPEN.S : OPEN.N);
    });
  return {
    ink,
    wallRows: lines.flatMap((line, row) => (hasLevelWall.test(line) || endsUpright(row) ? [row] : [])),
    tight: true,
    post: family[DASH | BAR]!,
    dash: family[DASH]!,
    bar: family[BAR]!,
  };
}

export function readBox(sheet: Sheet): Maze {
  return readLattice(sheet, boxPen(sheet));
}
