import { Sprite } from 'pixi.js';
import type { Surface } from '../../../kit/scene.ts';
import type { Camera } from './camera.ts';
import { paintPixels } from './paint-pixels.ts';
import { paintShapes } from './paint-shapes.ts';
import { cellsInView, type Drawing } from './picture.ts';

/** With more cells than this in view, shapes cost more than pixels. */
const MAX_SHAPED_CELLS = 900;

/** The part of the maze that is in view, as one texture the size of the view. */
export class Ground {
  readonly shape: Sprite;
  private context!: CanvasRenderingContext2D;
  private image: ImageData | undefined;

  constructor(private readonly surface: Surface) {
    this.shape = new Sprite(
      surface.bake(surface.width, surface.height, (context) => (this.context = context)),
    );
  }

  paint(drawing: Drawing, camera: Camera): void {
    const { context } = this;
    const { resolution, palette } = this.surface;
    const { width, height } = context.canvas;
    const [x, y] = [Math.round(camera.origin.x * resolution), Math.round(camera.origin.y * resolution)];
    const view = { width, height, x, y, cell: camera.now.scale * resolution };
    const { left, top, right, bottom } = cellsInView(drawing.maze, view);
    if ((right - left) * (bottom - top) <= MAX_SHAPED_CELLS && view.cell >= 8) {
      paintShapes(context, drawing, view, palette);
    } else {
      this.image ??= new ImageData(width, height);
      paintPixels(this.image, drawing, view, palette);
      context.putImageData(this.image, 0, 0);
    }
    this.shape.texture.source.update();
  }
}
