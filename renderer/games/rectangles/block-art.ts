import type { Texture } from 'pixi.js';
import type { Block, Rect } from '../../../shared/rectangles/physics.ts';
import { brightened } from '../../kit/colour.ts';
import type { Surface } from '../../kit/scene.ts';
import { FONTS, type Palette } from '../../kit/theme.ts';

export interface Look {
  hue: keyof Palette;
  /** A digit, or the number of corners of a symbol (0 for a disc). */
  mark?: string | number;
}

const HUES = ['teal', 'orange', 'violet', 'coral', 'blue', 'green', 'gold'] as const;

/** Blocks are bright in every theme. */
const MARK_COLOUR = '#000000';

export const hueOf = ({ kind }: Block) => HUES[kind % HUES.length]!;

/** In cells: the gap around a block, and the radius of its corners. */
export const INSET = 0.045;
export const CORNER = 0.2;

function paintSymbol(context: CanvasRenderingContext2D, corners: number, radius: number): void {
  context.beginPath();
  if (corners === 0) context.arc(0, 0, radius * 0.82, 0, 2 * Math.PI);
  else tracePolygon(context, corners, radius);
  context.lineJoin = 'round';
  context.lineWidth = radius / 4;
  context.fill();
  context.stroke();
}

/** A polygon round the origin with a corner at the top. Ten corners make a star. */
export function tracePolygon(
  path: Pick<CanvasPath, 'lineTo' | 'moveTo' | 'closePath'>,
  corners: number,
  radius: number,
): void {
  for (let corner = 0; corner < corners; corner++) {
    const angle = (corner / corners) * 2 * Math.PI;
    const reach = corners === 10 && corner % 2 === 1 ? radius * 0.46 : radius;
    const point = [
      reach * Math.sin(angle),
      (corners === 3 ? 0.2 * radius : 0) - reach * Math.cos(angle),
    ] as const;
    if (corner === 0) path.moveTo(...point);
    else path.lineTo(...point);
  }
  path.closePath();
}

/** Paints each size and look of block once. */
export class BlockArt {
  private readonly textures = new Map<string, Texture>();
  private readonly colours: Palette;

  constructor(
    private readonly surface: Surface,
    private readonly cell: number,
    private readonly lookOf: (block: Block) => Look,
  ) {
    this.colours = brightened(surface.palette);
  }

  colourOf(block: Block): string {
    return this.colours[this.lookOf(block).hue];
  }

  textureOf(block: Block): Texture {
    const key = `${block.kind} ${block.width} ${block.height}`;
    const [width, height] = [block.width * this.cell, block.height * this.cell];
    const texture =
      this.textures.get(key) ?? this.surface.bake(width, height, (context) => this.paint(context, block));
    this.textures.set(key, texture);
    return texture;
  }

  private paint(context: CanvasRenderingContext2D, block: Block): void {
    const { cell } = this;
    const inset = Math.max(0.5, INSET * cell);
    const [width, height] = [block.width * cell - 2 * inset, block.height * cell - 2 * inset];
    const lip = 0.1 * cell;
    const slab = (style: string | CanvasGradient, tall: number) => {
      context.fillStyle = style;
      context.beginPath();
      context.roundRect(0, 0, width, tall, CORNER * cell);
      context.fill();
    };
    const sheen = context.createLinearGradient(0, 0, 0, height);
    sheen.addColorStop(0, '#ffffff40');
    sheen.addColorStop(1, '#ffffff00');
    context.translate(inset, inset);
    slab(this.colourOf(block), height);
    slab('#00000047', height);
    slab(this.colourOf(block), height - lip);
    slab(sheen, height - lip);
    context.fillStyle = '#ffffff66';
    context.beginPath();
    context.roundRect(0.17 * cell, 0.1 * cell, width - 0.34 * cell, 0.055 * cell, cell);
    context.fill();
    context.translate(width / 2, (height - lip / 2) / 2);
    this.paintMark(context, block, this.lookOf(block).mark);
  }

  private paintMark(context: CanvasRenderingContext2D, { width, height }: Rect, mark: Look['mark']): void {
    const room = Math.min(width, height) * this.cell;
    context.fillStyle = context.strokeStyle = MARK_COLOUR;
    if (typeof mark === 'number') paintSymbol(context, mark, 0.13 * this.cell + 0.08 * room);
    if (typeof mark !== 'string') return;
    const size = Math.min(0.95 * room, 2 * this.cell);
    context.font = `700 ${size}px "${FONTS.text}"`;
    context.textAlign = 'center';
    context.fillText(mark, 0, 0.36 * size);
  }
}
