import { Container, type Sprite } from 'pixi.js';
import { NEUTRAL, SIDE } from '../../../shared/rectangles/pairs/board.ts';
import type { Block, Blocks } from '../../../shared/rectangles/physics.ts';
import { brightened } from '../../kit/colour.ts';
import type { Surface } from '../../kit/scene.ts';
import { bakeAt, FRAME, paintWell } from './backdrop.ts';
import { tracePolygon, type Look } from './block-art.ts';
import type { Grid } from './grid.ts';

const LOOKS: Look[] = [
  { hue: 'orange', mark: 0 },
  { hue: 'blue', mark: 3 },
  { hue: 'violet', mark: 4 },
  { hue: 'green', mark: 10 },
];

export function lookOf({ kind }: Block): Look {
  return kind === NEUTRAL ? { hue: 'muted' } : LOOKS[kind]!;
}

/** A ledge is square-cornered and hatched, so that it never passes for something that moves. */
function paintLedge(context: CanvasRenderingContext2D, { palette }: Surface, grid: Grid, ledge: Block): void {
  const [left, top, width, height] = grid.box(ledge, -0.02);
  context.save();
  context.beginPath();
  context.rect(left, top, width, height);
  context.clip();
  context.fillStyle = palette.raised;
  context.fill();
  context.strokeStyle = context.fillStyle = palette.wall;
  context.lineWidth = 0.06 * grid.cell;
  context.stroke();
  context.fillRect(left, top, width, 0.12 * grid.cell);
  context.beginPath();
  for (let x = left; x < left + width + height; x += grid.cell / 4) {
    context.moveTo(x, top);
    context.lineTo(x - height, top + height);
  }
  context.globalAlpha = 0.45;
  context.lineWidth = 0.035 * grid.cell;
  context.stroke();
  context.restore();
}

export function pairsBackdrop(surface: Surface, grid: Grid, ledges: Blocks): Sprite {
  return bakeAt(surface, grid.box({ x: 0, y: 0, width: SIDE, height: SIDE }, 2 * FRAME), (context) => {
    paintWell(context, surface, grid);
    for (const ledge of ledges) paintLedge(context, surface, grid, ledge);
  });
}

/** The stars that are still within reach, stacked beside the board. A lost one is only an outline. */
export class StarRack {
  readonly shape = new Container();
  private readonly filled: Sprite[];

  constructor(surface: Surface, grid: Grid) {
    const { gold, wall } = brightened(surface.palette);
    const star = (index: number, fill: boolean) => {
      const place = { x: SIDE + 0.3, y: 0.75 * index, width: 0.7, height: 0.7 };
      return bakeAt(surface, grid.box(place), (context) => {
        context.translate(...grid.centre(place));
        tracePolygon(context, 10, 0.29 * grid.cell);
        context.strokeStyle = context.fillStyle = fill ? gold : wall;
        context.lineWidth = 0.04 * grid.cell;
        context.lineJoin = 'round';
        if (fill) context.fill();
        context.stroke();
      });
    };
    this.filled = [0, 1, 2].map((index) => star(index, true));
    this.shape.addChild(...[0, 1, 2].map((index) => star(index, false)), ...this.filled);
  }

  show(stars: number): void {
    for (const [index, star] of this.filled.entries()) star.visible = index < stars;
  }
}
