import type { Maze } from '../../../../shared/maze/maze.ts';
import { pointOf } from '../../../../shared/maze/text/ends.ts';
import { clamp } from '../../../kit/easing.ts';
import { PALETTES } from '../../../kit/theme.ts';
import { FLAG, START } from '../outlines.ts';
import { paintPixels } from './paint-pixels.ts';

const LONGEST_SIDE = 4096;
const MAX_CELL_PIXELS = 48;
const MIN_MARKER_PIXELS = 16;
/** The side of the square that an outline is drawn in. */
const OUTLINE_UNITS = 100;

/** Dark on white, for printing. */
export async function writePng(maze: Maze, path: Int32Array | undefined): Promise<Uint8Array<ArrayBuffer>> {
  const palette = {
    ...PALETTES.light,
    cabinet: '#ffffff',
    board: '#ffffff',
    wall: PALETTES.light.text,
    blue: PALETTES.dark.blue,
  };
  const cell = clamp(Math.floor(LONGEST_SIDE / Math.max(maze.width, maze.height)), 1, MAX_CELL_PIXELS);
  const marker = Math.max(cell, MIN_MARKER_PIXELS);
  const margin = Math.ceil(marker / 2);
  const [width, height] = [maze.width * cell + 2 * margin, maze.height * cell + 2 * margin];
  const image = new ImageData(width, height);
  const trail = { cells: path ?? [], reached: (path?.length ?? 0) - 1 };
  const view = { width, height, x: margin, y: margin, cell };
  paintPixels(image, { maze, marks: undefined, ahead: undefined, trail }, view, palette);

  const context = new OffscreenCanvas(width, height).getContext('2d')!;
  context.putImageData(image, 0, 0);
  const stamp = (at: number, colour: string, filled: string, stroked: string) => {
    const [x, y] = pointOf(maze, at);
    const scale = marker / OUTLINE_UNITS;
    context.setTransform(scale, 0, 0, scale, margin + (x + 0.5) * cell, margin + (y + 0.5) * cell);
    context.fillStyle = context.strokeStyle = colour;
    context.lineWidth = 7;
    context.fill(new Path2D(filled));
    context.stroke(new Path2D(stroked));
  };
  stamp(maze.start, palette.green, START.dot, START.ring);
  for (const goal of maze.goals) stamp(goal, palette.danger, FLAG.cloth, FLAG.pole);
  return new Uint8Array(await (await context.canvas.convertToBlob()).arrayBuffer());
}
