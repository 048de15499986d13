import { SOLID } from '../../../../shared/maze/maze.ts';
import { IN_CLOSED_SET, IN_OPEN_SET } from '../../../../shared/maze/search.ts';
import { eachRun, wallEast, wallSouth } from '../../../../shared/maze/text/walls.ts';
import type { Palette } from '../../../kit/theme.ts';
import { mix } from '../../../kit/colour.ts';
import {
  cellsInView,
  STRENGTH,
  traceRoute,
  TRAIL_SHARE,
  WALL_SHARE,
  type Drawing,
  type Window,
} from './picture.ts';

/** Draws a view of few cells, with round ends and shapes that tell the search's sets apart. */
export function paintShapes(
  context: CanvasRenderingContext2D,
  drawing: Drawing,
  view: Window,
  palette: Palette,
): void {
  const { maze, marks, ahead, trail } = drawing;
  const { left, top, right, bottom } = cellsInView(maze, view);
  const across = (x: number) => Math.round(view.x + x * view.cell);
  const down = (y: number) => Math.round(view.y + y * view.cell);
  const fill = (colour: string, x: number, y: number, width = 1, height = 1) => {
    context.fillStyle = colour;
    context.fillRect(across(x), down(y), across(x + width) - across(x), down(y + height) - down(y));
  };
  // An even width on whole pixels is sharp. Short strokes are much cheaper than one long path.
  const pen = (colour: string, share: number) => {
    context.strokeStyle = colour;
    context.lineWidth = 2 * Math.max(1, Math.round((view.cell * share) / 2));
  };
  const line = (fromX: number, fromY: number, toX: number, toY: number) => {
    context.beginPath();
    context.moveTo(Math.round(fromX), Math.round(fromY));
    context.lineTo(Math.round(toX), Math.round(toY));
    context.stroke();
  };

  context.resetTransform();
  context.lineCap = 'round';
  context.fillStyle = palette.cabinet;
  context.fillRect(0, 0, view.width, view.height);
  fill(palette.board, left, top, right - left, bottom - top);

  const searched = mix(palette.board, palette.violet, STRENGTH.closed);
  pen(palette.gold, 0.07);
  for (let y = top; y < bottom; y++) {
    for (let x = left; x < right; x++) {
      const cell = y * maze.width + x;
      const mark = marks?.[cell] ?? 0;
      if (maze.cells[cell]! & SOLID) fill(palette.wall, x, y);
      else if (mark & IN_CLOSED_SET) fill(searched, x, y);
      else if ((x + y) % 2 === 1) fill(palette.chequer, x, y);
      if (mark & IN_OPEN_SET)
        context.strokeRect(across(x + 0.33), down(y + 0.33), view.cell / 3, view.cell / 3);
    }
  }

  if (ahead) {
    pen(mix(palette.board, palette.blue, STRENGTH.ahead), TRAIL_SHARE / 2);
    traceRoute(maze, view, { cells: ahead, reached: ahead.length - 1 }, 1, line);
  }
  pen(palette.blue, TRAIL_SHARE);
  traceRoute(maze, view, trail, 1, line);

  if (maze.kind === 'tiles') return;
  pen(palette.wall, WALL_SHARE);
  const draw = (x: number, y: number, toX: number, toY: number) =>
    line(across(x), down(y), across(toX), down(toY));
  for (let y = top; y <= bottom; y++)
    eachRun(
      left,
      right,
      (x) => wallEast(maze, x, y),
      (from, to) => draw(from, y, to, y),
    );
  for (let x = left; x <= right; x++)
    eachRun(
      top,
      bottom,
      (y) => wallSouth(maze, x, y),
      (from, to) => draw(x, from, x, to),
    );
}
