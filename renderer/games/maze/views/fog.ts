import { Container, Sprite } from 'pixi.js';
import type { Surface } from '../../../kit/scene.ts';
import { mix, withAlpha } from '../art.ts';
import { sheet, wallsOf } from './board.ts';
import type { Layout, Point } from './layout.ts';

/** In rooms: how far the lantern shines, and how near a wall must have been to be remembered. */
const LIGHT = 4;
const MEMORY = 2.5;

/** The walls as a runner in fog knows them: bright round its lantern, and dim where it has been. */
export class Fog {
  readonly layer = new Container();
  private readonly memory: Sprite;
  private readonly lantern: Sprite;
  private memoryContext!: CanvasRenderingContext2D;
  private lanternContext!: CanvasRenderingContext2D;
  private readonly seen = new Set<number>();
  private movesSeen = -1;
  private litAt: Point | undefined;

  constructor(
    private readonly surface: Surface,
    private readonly layout: Layout,
  ) {
    const span = 2 * LIGHT * layout.size;
    this.memory = sheet(surface, layout, (context) => (this.memoryContext = context));
    this.lantern = new Sprite(surface.bake(span, span, (context) => (this.lanternContext = context)));
    this.layer.addChild(this.memory, this.lantern);
  }

  draw(route: readonly number[], room: number, place: Point): void {
    this.remember(route);
    if (place.x !== this.litAt?.x || place.y !== this.litAt.y) this.light(room, place);
    this.litAt = place;
  }

  private remember(route: readonly number[]): void {
    const fresh: number[] = [];
    for (; this.movesSeen < route.length; this.movesSeen++) {
      for (const room of this.roomsNear(route[this.movesSeen] ?? this.layout.maze.start, MEMORY)) {
        if (!this.seen.has(room)) fresh.push(room);
        this.seen.add(room);
      }
    }
    if (fresh.length === 0) return;
    const { palette } = this.surface;
    this.memoryContext.strokeStyle = mix(palette.board, palette.wall, 0.5);
    this.memoryContext.lineWidth = this.layout.wall;
    this.memoryContext.stroke(wallsOf(this.layout, fresh));
    this.memory.texture.source.update();
  }

  private light(room: number, { x, y }: Point): void {
    const { layout, lanternContext: context } = this;
    const { palette, resolution } = this.surface;
    const radius = LIGHT * layout.size;
    const fading = (colour: string, strength: number, evenTo: number) => {
      const gradient = context.createRadialGradient(x, y, evenTo * radius, x, y, radius);
      gradient.addColorStop(0, withAlpha(colour, strength));
      gradient.addColorStop(1, withAlpha(colour, 0));
      return gradient;
    };
    // It moves by whole device pixels, so that its walls lie exactly on the remembered ones.
    const snap = (pixels: number) => Math.round(pixels * resolution) / resolution;
    this.lantern.position.set(snap(x - radius), snap(y - radius));
    context.reset();
    context.scale(resolution, resolution);
    context.translate(-this.lantern.x, -this.lantern.y);
    context.fillStyle = fading(palette.blue, 0.16, 0);
    context.fillRect(layout.left, layout.top, layout.width, layout.height);
    context.strokeStyle = fading(mix(palette.wall, palette.blue, 0.45), 1, 0.5);
    context.lineWidth = layout.wall;
    context.lineCap = 'round';
    context.stroke(wallsOf(layout, this.roomsNear(room, LIGHT + 2)));
    this.lantern.texture.source.update();
  }

  /** The rooms whose east and south walls are within about `reach` rooms of the middle of `centre`. */
  private *roomsNear(centre: number, reach: number): Generator<number> {
    const { width, height } = this.layout.maze;
    const [middleX, middleY] = [(centre % width) - 0.25, Math.floor(centre / width) - 0.25];
    for (let y = Math.max(0, Math.ceil(middleY - reach)); y < Math.min(height, middleY + reach); y++) {
      for (let x = Math.max(0, Math.ceil(middleX - reach)); x < Math.min(width, middleX + reach); x++) {
        if (Math.hypot(x - middleX, y - middleY) <= reach) yield y * width + x;
      }
    }
  }
}
