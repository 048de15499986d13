import { Container, Sprite } from 'pixi.js';
import { mix } from '../../../kit/colour.ts';
import type { Surface } from '../../../kit/scene.ts';
import { withAlpha } from '../art.ts';
import { sheet, wallsOf } from './board.ts';
import type { Layout, Point } from './layout.ts';

/** In rooms: how far the lantern shines, and how near a wall must have been to be remembered. */
const LIGHT = 4;
const MEMORY = 2.5;

/** Even for half its radius, then fading away. */
function fading(
  context: CanvasRenderingContext2D,
  { x, y }: Point,
  radius: number,
  colour: string,
  strength: number,
) {
  const gradient = context.createRadialGradient(x, y, radius / 2, x, y, radius);
  gradient.addColorStop(0, withAlpha(colour, strength));
  gradient.addColorStop(1, withAlpha(colour, 0));
  return gradient;
}

/** Fills all that is inside the outer wall, and keeps later painting within it. */
function coverFloor(
  context: CanvasRenderingContext2D,
  { left, top, width, height, wall }: Layout,
  fill: string | CanvasGradient,
): void {
  context.rect(left + wall / 2, top + wall / 2, width - wall, height - wall);
  context.clip();
  context.fillStyle = fill;
  context.fill();
}

/** Mist, and the walls as the runner knows them: bright round its lantern, and dim where it has been. */
export class Fog {
  readonly layer = new Container();
  private readonly memory: Sprite;
  private readonly lantern: Sprite;
  private memoryContext!: CanvasRenderingContext2D;
  private lanternContext!: CanvasRenderingContext2D;
  private readonly visited = new Set<number>();
  private readonly seen = new Set<number>();
  private movesSeen = -1;
  private litAt: Point | undefined;

  constructor(
    private readonly surface: Surface,
    private readonly layout: Layout,
  ) {
    const span = 2 * LIGHT * layout.size;
    this.memory = sheet(surface, layout, (context) => {
      this.memoryContext = context;
      coverFloor(context, layout, withAlpha(surface.palette.raised, 0.85));
    });
    this.lantern = new Sprite(surface.bake(span, span, (context) => (this.lanternContext = context)));
    this.layer.addChild(this.memory, this.lantern);
  }

  draw(route: readonly number[], room: number, place: Point): void {
    this.remember(route);
    if (place.x !== this.litAt?.x || place.y !== this.litAt.y) this.light(room, place);
    this.litAt = place;
  }

  private remember(route: readonly number[]): void {
    const { layout, memoryContext: context } = this;
    const { palette } = this.surface;
    const touched = new Set<number>();
    context.globalCompositeOperation = 'destination-out';
    for (; this.movesSeen < route.length; this.movesSeen++) {
      const visited = route[this.movesSeen] ?? layout.maze.start;
      if (this.visited.has(visited)) continue;
      this.visited.add(visited);
      const { x, y } = layout.middle(visited);
      const radius = (MEMORY + 0.5) * layout.size;
      context.fillStyle = fading(context, { x, y }, radius, palette.board, 1);
      context.fillRect(x - radius, y - radius, 2 * radius, 2 * radius);
      for (const room of this.roomsNear(visited, MEMORY)) this.seen.add(room);
      for (const room of this.roomsNear(visited, MEMORY + 2)) touched.add(room);
    }
    if (touched.size === 0) return;
    // Clearing the mist has also rubbed out the walls that were in it.
    context.globalCompositeOperation = 'source-over';
    context.strokeStyle = mix(palette.board, palette.wall, 0.6);
    context.lineWidth = layout.wall;
    context.stroke(
      wallsOf(
        layout,
        [...touched].filter((room) => this.seen.has(room)),
      ),
    );
    this.memory.texture.source.update();
  }

  private light(room: number, place: Point): void {
    const { layout, lanternContext: context } = this;
    const { palette, resolution } = this.surface;
    const radius = LIGHT * layout.size;
    // It moves by whole device pixels, so that its walls lie exactly on the remembered ones.
    const snap = (pixels: number) => Math.round(pixels * resolution) / resolution;
    this.lantern.position.set(snap(place.x - radius), snap(place.y - radius));
    context.reset();
    context.scale(resolution, resolution);
    context.translate(-this.lantern.x, -this.lantern.y);
    coverFloor(context, layout, fading(context, place, radius, palette.blue, 0.1));
    context.strokeStyle = fading(context, place, radius, mix(palette.wall, palette.blue, 0.45), 1);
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
