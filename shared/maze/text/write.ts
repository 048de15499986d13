import { InputError } from '../../core/errors.ts';
import { OPEN, SOLID, type Maze } from '../maze.ts';
import { boxPen, LIGHT } from './box.ts';
import { joinTiles } from './draft.ts';
import { hasDefaultEnds, pointOf, writeCaption } from './ends.ts';
import { measureGrid } from './lattice-grid.ts';
import { FORMATS, type Format } from './read.ts';
import { wallEast, wallSouth } from './walls.ts';

const { N, E, S, W } = OPEN;
const code = (character: string) => character.charCodeAt(0);
const [SPACE, START, GOAL] = [32, 83, 71];

/** Cells to draw a character in: a path, or the region that can be reached. */
export interface Overlay {
  cells: Iterable<number>;
  character: '*' | '~';
}

function lineOf(codes: Uint16Array): string {
  return (Reflect.apply(String.fromCharCode, null, codes) as string).trimEnd();
}

/** The character inside each cell, or 0. */
function contentsOf(maze: Maze, overlay: Overlay | undefined): Uint8Array {
  const contents = new Uint8Array(maze.cells.length);
  if (overlay) for (const cell of overlay.cells) contents[cell] = code(overlay.character);
  if (overlay || !hasDefaultEnds(maze)) {
    for (const goal of maze.goals) contents[goal] = GOAL;
    contents[maze.start] = START;
  }
  return contents;
}

/** `pieces` is indexed by arms, and `postAt` gives a post's arms. */
function drawLattice(
  maze: Maze,
  contents: Uint8Array,
  pieces: string,
  across: number,
  postAt: (x: number, y: number) => number,
): string[] {
  const { width, height } = maze;
  const [dash, bar] = [pieces.charCodeAt(E | W), pieces.charCodeAt(N | S)];
  const line = new Uint16Array(width * across + 1);
  const lines: string[] = [];
  for (let y = 0; y <= height; y++) {
    for (let x = 0; x <= width; x++) {
      line[x * across] = pieces.charCodeAt(postAt(x, y));
      const piece = wallEast(maze, x, y) ? dash : SPACE;
      for (let column = 1; x < width && column < across; column++) line[x * across + column] = piece;
    }
    lines.push(lineOf(line));
    if (y === height) break;
    line.fill(SPACE);
    for (let x = 0; x <= width; x++) {
      if (wallSouth(maze, x, y)) line[x * across] = bar;
      if (x < width) line[x * across + (across >> 1)] = contents[y * width + x] || SPACE;
    }
    lines.push(lineOf(line));
  }
  return lines;
}

function drawBox(maze: Maze, contents: Uint8Array): string[] {
  const { width, height } = maze;
  const arms = (north: boolean, east: boolean, south: boolean, west: boolean) =>
    (north ? N : 0) | (east ? E : 0) | (south ? S : 0) | (west ? W : 0);
  const lines = drawLattice(maze, contents, LIGHT, 4, (x, y) =>
    arms(wallSouth(maze, x, y - 1), wallEast(maze, x, y), wallSouth(maze, x, y), wallEast(maze, x - 1, y)),
  );
  const sheet = { lines, numbers: [], warnings: [] };
  const { across, down } = measureGrid(sheet, boxPen(sheet));
  if (across === 4 && down === 2) return lines;
  // Too few walls show how large a room is, so every post is drawn.
  return drawLattice(maze, contents, LIGHT, 4, (x, y) => arms(y > 0, x < width, y < height, x > 0));
}

function drawUnderscore(maze: Maze): string[] {
  const line = new Uint16Array(2 * maze.width + 1);
  const rows = Array.from({ length: maze.height }, (_, y) => {
    for (let x = 0; x <= maze.width; x++) {
      line[2 * x] = code(wallSouth(maze, x, y) ? '|' : ' ');
      if (x < maze.width) line[2 * x + 1] = code(wallEast(maze, x, y + 1) ? '_' : ' ');
    }
    return lineOf(line);
  });
  return [' _'.repeat(maze.width), ...rows];
}

function drawTiles({ width, height, cells }: Maze, wall: string, floor: string, contents?: Uint8Array) {
  const line = new Uint16Array(width);
  return Array.from({ length: height }, (_, y) => {
    for (let x = 0, cell = y * width; x < width; x++, cell++) {
      line[x] = cells[cell]! & SOLID ? code(wall) : contents?.[cell] || code(floor);
    }
    return lineOf(line);
  });
}

function isWalledIn({ width, height, cells }: Maze): boolean {
  const open = (x: number, y: number) => !(cells[y * width + x]! & SOLID);
  for (let x = 0; x < width; x++) if (open(x, 0) || open(x, height - 1)) return false;
  for (let y = 0; y < height; y++) if (open(0, y) || open(width - 1, y)) return false;
  return true;
}

/** The same maze with a tile for every room, wall and post. */
export function toTiles(maze: Maze): Maze {
  if (maze.kind === 'tiles') return maze;
  const [width, height] = [2 * maze.width + 1, 2 * maze.height + 1];
  const cells = new Uint8Array(width * height).fill(SOLID);
  const tileOf = (room: number) => {
    const [x, y] = pointOf(maze, room);
    return (2 * y + 1) * width + 2 * x + 1;
  };
  maze.cells.forEach((sides, room) => {
    const tile = tileOf(room);
    cells[tile] = 0;
    if (sides & E) cells[tile + 1] = 0;
    if (sides & S) cells[tile + width] = 0;
  });
  joinTiles(cells, width);
  return { kind: 'tiles', width, height, cells, start: tileOf(maze.start), goals: maze.goals.map(tileOf) };
}

const isTiled = (format: Format) => format === 'blocks' || format === 'movingai';

/** Rooms can be drawn as tiles, but tiles cannot be drawn as rooms. */
export function formatsFor({ kind }: Maze): Format[] {
  return FORMATS.filter((format) => kind === 'rooms' || isTiled(format));
}

function draw(maze: Maze, format: Format, overlay: Overlay | undefined): string[] {
  const { width, height } = maze;
  switch (format) {
    case 'posts':
      return drawLattice(maze, contentsOf(maze, overlay), '+++++|++++-+++++', 3, () => 0);
    case 'box':
      return drawBox(maze, contentsOf(maze, overlay));
    case 'underscore':
      return drawUnderscore(maze);
    case 'blocks':
      return drawTiles(maze, '#', isWalledIn(maze) ? ' ' : '.', contentsOf(maze, overlay));
    case 'movingai':
      return ['type octile', `height ${height}`, `width ${width}`, 'map', ...drawTiles(maze, '@', '.')];
  }
}

function write(maze: Maze, format: Format, overlay?: Overlay): string {
  const lines = draw(maze, format, overlay);
  const marked = format !== 'underscore' && format !== 'movingai' && !maze.goals.includes(maze.start);
  if (!marked && !hasDefaultEnds(maze)) lines.push(writeCaption(maze));
  return `${lines.join('\n')}\n`;
}

/** Text that reads back as the same maze, or for a tiled format as `toTiles` of it. */
export function writeMaze(maze: Maze, format: Format): string {
  if (!formatsFor(maze).includes(format)) throw new InputError(`A maze of tiles has no ${format} form.`);
  return write(isTiled(format) ? toTiles(maze) : maze, format);
}

/** Draws in the given format if that has room for an overlay, and else in the nearest that has. */
export function writeOverlaid(maze: Maze, format: Format, overlay: Overlay): string {
  return write(maze, maze.kind === 'tiles' ? 'blocks' : format === 'box' ? 'box' : 'posts', overlay);
}
