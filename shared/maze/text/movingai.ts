import { SOLID, type Maze } from '../maze.ts';
import { Draft } from './draft.ts';
import { typo, type Sheet } from './sheet.ts';

export const MOVINGAI_HEADER = /^ *type +(?:octile|tile|quartile)$/i;

/** Ground and swamp are floor. Trees, water and what is out of bounds are solid. */
const NOT_TERRAIN = /[^.GS@OTW]/i;
const TILES = new Uint8Array(128);
for (const solid of '@OTWotw') TILES[solid.charCodeAt(0)] = SOLID;

/** The `.map` files of the MovingAI benchmarks. */
export function readMovingAi(sheet: Sheet): Maze {
  const { lines } = sheet;
  let row = lines.findIndex((line) => MOVINGAI_HEADER.test(line));
  if (row < 0) throw typo(sheet, 0, 0, '"type octile"');
  const indent = lines[row]!.search(/\S/);
  const nextLine = () => {
    do row++;
    while (lines[row] === '');
    return lines[row]?.slice(indent) ?? '';
  };

  const size = new Map<string, number>();
  while (size.size < 2) {
    const [, name, value] = /^(height|width) +([1-9]\d{0,8})$/.exec(nextLine().toLowerCase()) ?? [];
    if (!name || size.has(name)) {
      throw typo(sheet, row, indent, `"${size.has('height') ? 'width' : 'height'}" and a number above 0`);
    }
    size.set(name, Number(value));
  }
  const draft = new Draft(sheet, 'tiles', size.get('width')!, size.get('height')!);
  const { width, height, cells } = draft;
  if (nextLine().toLowerCase() !== 'map') throw typo(sheet, row, indent, '"map"');

  for (let y = 0; y < height; y++) {
    const line = nextLine();
    if (line === '') throw typo(sheet, row, indent, `${height} rows, as the header says`);
    const fault = line.search(NOT_TERRAIN);
    if (fault >= 0) throw typo(sheet, row, indent + fault, 'one of . G S @ O T W');
    if (line.length !== width) {
      throw typo(sheet, row, indent + Math.min(width, line.length), `${width} tiles, as the header says`);
    }
    for (let x = 0; x < width; x++) cells[y * width + x] = TILES[line.charCodeAt(x)]!;
  }
  const after = nextLine();
  if (after.length === width && !NOT_TERRAIN.test(after)) {
    throw typo(sheet, row, indent, `only ${height} rows, as the header says`);
  }
  return draft.finish();
}
