import { OPEN, SOLID, type Maze } from '../../../../shared/maze/maze.ts';
import { IN_CLOSED_SET, IN_OPEN_SET } from '../../../../shared/maze/search.ts';
import { lerp } from '../../../kit/easing.ts';
import type { Palette } from '../../../kit/theme.ts';
import { STRENGTH, traceRoute, TRAIL_SHARE, WALL_SHARE, type Drawing, type Window } from './picture.ts';

// Which part of its cell a pixel is in. A cell draws its own north and west walls.
const [IN_WEST_WALL, IN_NORTH_WALL] = [1, 2];
const OUTSIDE = -1;
const SETS = IN_OPEN_SET | IN_CLOSED_SET;

/** A mixture of `#rrggbb` colours, as one pixel of an `ImageData`. */
function pixelOf(...layers: [colour: string, strength: number][]): number {
  const channel = (at: number) =>
    layers.reduce(
      (under, [colour, strength]) => lerp(under, parseInt(colour.slice(at, at + 2), 16), strength),
      0,
    );
  return (255 << 24) | (channel(5) << 16) | (channel(3) << 8) | channel(1);
}

/** The pixel for every set, part of a cell and cell's bits. Rooms too small for walls are shaded instead. */
function colourTable({ kind }: Maze, palette: Palette, shaded: boolean): Int32Array {
  return Int32Array.from({ length: 3 * 4 * 32 }, (_, index) => {
    const [bits, part, set] = [index & 31, (index >> 5) & 3, (index >> 7) << 4];
    const closed = (bits & OPEN.W ? 0 : IN_WEST_WALL) | (bits & OPEN.N ? 0 : IN_NORTH_WALL);
    let wall = part === (IN_WEST_WALL | IN_NORTH_WALL) || part & closed ? 1 : 0;
    if (shaded) wall = [0.1, 0.3, 0.5, 0.7][closed]!;
    if (kind === 'tiles') wall = bits & SOLID ? 1 : 0;
    const tint = set === IN_CLOSED_SET ? STRENGTH.closed * (shaded ? 2 : 1) : 0;
    const open = set === IN_OPEN_SET && wall < 1 ? 1 : 0;
    return pixelOf([palette.board, 1], [palette.violet, tint], [palette.wall, wall], [palette.gold, open]);
  });
}

/** For each pixel along one axis, its cell, and whether it is in that cell's wall. `count` is the far wall. */
function mapAxis(pixels: number, origin: number, cell: number, count: number, wall: number) {
  const cells = new Int32Array(pixels);
  const inWall = new Uint8Array(pixels);
  for (let pixel = 0; pixel < pixels; pixel++) {
    const along = pixel - origin + (wall >> 1) + 0.5;
    const index = Math.floor(along / cell);
    inWall[pixel] = along - index * cell < wall ? 1 : 0;
    cells[pixel] = index >= 0 && (index < count || (index === count && inWall[pixel])) ? index : OUTSIDE;
  }
  return { cells, inWall };
}

function paintCells(pixels: Int32Array, { maze, marks }: Drawing, view: Window, palette: Palette): void {
  const { width, height, cells } = maze;
  const shaded = maze.kind === 'rooms' && view.cell < 2;
  const wall = shaded || maze.kind === 'tiles' ? 0 : Math.max(1, Math.round(view.cell * WALL_SHARE));
  const colours = colourTable(maze, palette, shaded);
  const { cells: columns, inWall: inWestWall } = mapAxis(view.width, view.x, view.cell, width, wall);
  const { cells: rows, inWall: inNorthWall } = mapAxis(view.height, view.y, view.cell, height, wall);
  const first = Math.max(
    0,
    columns.findIndex((x) => x !== OUTSIDE),
  );
  const last = columns.findLastIndex((x) => x !== OUTSIDE);
  const lastRoom = columns.findLastIndex((x) => x !== OUTSIDE && x < width);
  const outerWall = pixelOf([palette.wall, 1]);
  pixels.fill(pixelOf([palette.cabinet, 1]));

  for (let row = 0, line = 0; row < view.height; row++, line += view.width) {
    const y = rows[row]!;
    if (y === OUTSIDE) continue;
    if (y === rows[row - 1] && inNorthWall[row] === inNorthWall[row - 1]) {
      pixels.copyWithin(line, line - view.width, line);
      continue;
    }
    pixels.fill(outerWall, line + (y === height ? first : Math.max(first, lastRoom + 1)), line + last + 1);
    if (y === height) continue;
    const band = inNorthWall[row]! * (IN_NORTH_WALL << 5);
    for (let column = first; column <= lastRoom; column++) {
      const cell = y * width + columns[column]!;
      const set = marks ? (marks[cell]! & SETS) << 3 : 0;
      pixels[line + column] = colours[set | band | (inWestWall[column]! << 5) | cells[cell]!]!;
    }
  }
}

function paintRoute(
  pixels: Int32Array,
  maze: Maze,
  view: Window,
  route: Drawing['trail'],
  colour: number,
): void {
  const { width, height, cell } = view;
  const thickness = cell >= 2 && cell < 4 ? 1 : Math.max(2, Math.round(1.5 * cell * TRAIL_SHARE));
  const inset = thickness / 2 - (cell < 2 ? 0 : 0.75);
  traceRoute(maze, view, route, Math.max(1, Math.floor(thickness / cell)), (fromX, fromY, toX, toY) => {
    const left = Math.max(0, Math.floor(Math.min(fromX, toX) - inset));
    const right = Math.min(width, Math.floor(Math.max(fromX, toX) - inset) + thickness);
    const top = Math.max(0, Math.floor(Math.min(fromY, toY) - inset));
    const bottom = Math.min(height, Math.floor(Math.max(fromY, toY) - inset) + thickness);
    for (let y = top; y < bottom; y++) for (let x = left; x < right; x++) pixels[y * width + x] = colour;
  });
}

/** Works out each pixel from the cell under it, so a frame costs the same for a million rooms as for a thousand. */
export function paintPixels(image: ImageData, drawing: Drawing, view: Window, palette: Palette): void {
  const pixels = new Int32Array(image.data.buffer);
  const { maze, ahead, trail } = drawing;
  paintCells(pixels, drawing, view, palette);
  if (ahead) {
    const faint = pixelOf([view.cell < 4 ? palette.wall : palette.board, 1], [palette.blue, STRENGTH.ahead]);
    paintRoute(pixels, maze, view, { cells: ahead, reached: ahead.length - 1 }, faint);
  }
  // Against a haze of walls the trail needs more contrast than its own colour has.
  paintRoute(pixels, maze, view, trail, pixelOf([palette.blue, 1], [palette.text, view.cell < 4 ? 0.5 : 0]));
}
