import { Container, Graphics } from 'pixi.js';
import type { Runner } from '../../../../shared/maze/games/runner.ts';
import type { Palette } from '../../../kit/theme.ts';
import type { Layout, Point } from './layout.ts';

export function strokeLine(shape: Graphics, points: Point[], color: string, width: number): void {
  if (points.length > 1) shape.poly(points, false).stroke({ color, width, cap: 'round', join: 'round' });
}

/** A thread from the start to the runner, wound in again on the way back, which leaves a thinner line. */
export class Trail {
  readonly layer = new Container();
  private readonly detours = this.layer.addChild(new Graphics());
  private readonly line = this.layer.addChild(new Graphics());
  private readonly thread: number[];
  /** Each passage that has been given up, once. */
  private readonly abandoned = new Set<number>();
  private moves = 0;

  constructor(
    private readonly layout: Layout,
    private readonly palette: Palette,
  ) {
    this.thread = [layout.maze.start];
  }

  draw({ route, from, to }: Runner, place: Point): void {
    const { layout, thread } = this;
    while (this.moves < route.length) this.enter(route[this.moves++]!);
    const isWindingIn = from !== to && [from, to].includes(thread.at(-2) ?? -1);
    const points = (isWindingIn ? thread.slice(0, -1) : thread).map((room) => layout.middle(room));
    if (Math.hypot(place.x - points.at(-1)!.x, place.y - points.at(-1)!.y) > 0.5) points.push(place);
    strokeLine(this.line.clear(), points, this.palette.blue, Math.max(2, layout.size * 0.17));
  }

  private enter(room: number): void {
    const { layout, thread } = this;
    const earlier = thread.indexOf(room);
    thread.push(room);
    if (earlier < 0) return;
    let last = room;
    for (const next of thread.splice(earlier + 1)) {
      const passage = Math.min(last, next) * layout.maze.cells.length + Math.max(last, next);
      if (!this.abandoned.has(passage)) {
        const ends = [layout.middle(last), layout.middle(next)];
        strokeLine(this.detours, ends, this.palette.coral, Math.max(1, layout.size * 0.08));
      }
      this.abandoned.add(passage);
      last = next;
    }
  }
}
