import { Sprite } from 'pixi.js';
import { DIRECTIONS, DX, DY, OPPOSITE } from '../../../shared/core/grid.ts';
import type { Pen } from '../../kit/paint.ts';
import type { Surface } from '../../kit/scene.ts';
import { FORE, OUTLINE, outlineOf, RADIUS, type Skin } from './body.ts';
import { centreOf, type Layout } from './layout.ts';
import type { Spine } from './spine.ts';

/**
 * The middle of a long body, which looks the same from step to step. It is kept in a texture of which only
 * the cells that change are painted again, so that 9,000 cells cost a frame no more than 100.
 */
export class Trunk {
  readonly shape: Sprite;
  private pen!: Pen;
  /** For each cell of the board: 0 if it is empty, or else 1 + the two sides that the body joins, in base 4. */
  private painted: Uint8Array;
  private wanted: Uint8Array;

  constructor(
    surface: Surface,
    private readonly layout: Layout,
    private readonly skin: Skin,
  ) {
    const { width, height, cell } = layout;
    this.shape = new Sprite(surface.bake(width * cell, height * cell, (pen) => (this.pen = pen)));
    this.painted = new Uint8Array(width * height);
    this.wanted = new Uint8Array(width * height);
  }

  /** Shows the cells from `FORE` up to `until`. */
  draw(spine: Spine, until: number): void {
    const { painted, wanted } = this;
    wanted.fill(0);
    for (let index = FORE; index < until; index++) {
      wanted[spine.cells[index]!] =
        1 + 4 * DIRECTIONS.indexOf(spine.front(index)) + DIRECTIONS.indexOf(spine.back(index));
    }
    let changed = false;
    for (let cell = 0; cell < wanted.length; cell++) {
      if (wanted[cell] === painted[cell]) continue;
      this.paint(cell, wanted[cell]!);
      changed = true;
    }
    [this.painted, this.wanted] = [wanted, painted];
    if (changed) this.shape.texture.source.update();
    this.shape.visible = until > FORE;
  }

  private paint(cell: number, sides: number): void {
    const { pen, skin } = this;
    const size = this.layout.cell;
    const half = size / 2;
    const { x, y } = centreOf(this.layout, cell);
    pen.clearRect(x - half, y - half, size, size);
    if (sides === 0) return;
    const [front, back] = [DIRECTIONS[(sides - 1) >> 2]!, DIRECTIONS[(sides - 1) & 3]!];
    const [endX, endY] = [x + DX[back] * half, y + DY[back] * half];
    pen.beginPath();
    pen.moveTo(x + DX[front] * half, y + DY[front] * half);
    if (front === OPPOSITE[back]) pen.lineTo(endX, endY);
    else pen.arcTo(x, y, endX, endY, half);
    if (skin.markings) this.stroke(RADIUS + OUTLINE, outlineOf(skin.tail));
    this.stroke(skin.markings ? RADIUS : RADIUS + OUTLINE, skin.tail);
  }

  private stroke(radius: number, colour: string): void {
    this.pen.lineWidth = 2 * radius * this.layout.cell;
    this.pen.strokeStyle = colour;
    this.pen.stroke();
  }
}
