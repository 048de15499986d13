import { signal } from '@preact/signals';
import type { Size } from '../../../../shared/core/grid.ts';
import { clamp, lerp } from '../../../kit/easing.ts';

export const MAX_CELL_PIXELS = 140;
const FIT_MARGIN = 0.94;
const EASE_MS = 55;
/** The share of the view, from each edge, that a followed figure is kept out of. */
const FOLLOW_MARGIN = 0.22;

/** The cell coordinates in the middle of the view, and the pixels to a cell. */
interface Aim {
  x: number;
  y: number;
  scale: number;
}

/** Glides towards where it was last aimed, and never loses the maze. */
export class Camera {
  /** Rises with every new aim, so that the scene knows to draw. */
  readonly aims = signal(0);
  now: Aim = { x: 0, y: 0, scale: 1 };
  /** The player has panned or zoomed by pointer, and is not to be pulled back. */
  roaming = false;
  private aim = this.now;
  private followed: { x: number; y: number } | undefined;
  private maze: Size = { width: 1, height: 1 };
  private view: Size = { width: 1, height: 1 };

  frame(maze: Size): void {
    this.maze = maze;
    this.followed = undefined;
    this.fit();
    this.now = this.aim;
  }

  resize(view: Size): void {
    const wasFitted = this.aim.scale === this.fitScale;
    this.view = view;
    this.aimAt(wasFitted ? { ...this.aim, scale: 0 } : this.aim);
    this.now = this.aim;
  }

  fit(): void {
    this.aimAt({ ...this.aim, scale: 0 });
  }

  /** In pixels. A drag is `direct`: the maze sticks to the pointer. */
  pan(dx: number, dy: number, direct = false): void {
    const { x, y, scale } = this.aim;
    this.roaming = true;
    this.aimAt({ x: x + dx / scale, y: y + dy / scale, scale }, true);
    if (direct) this.now = this.aim;
  }

  /** Keeps the maze still under the pointer, or else zooms on what is followed. */
  zoom(factor: number, pointer?: { x: number; y: number }): void {
    const { x, y, scale } = this.aim;
    const pixel = pointer ?? { x: this.view.width / 2, y: this.view.height / 2 };
    const zoomed = clamp(scale * factor, this.fitScale, MAX_CELL_PIXELS);
    const shift = 1 / scale - 1 / zoomed;
    const [dx, dy] = [pixel.x - this.view.width / 2, pixel.y - this.view.height / 2];
    this.aimAt({ x: x + dx * shift, y: y + dy * shift, scale: zoomed });
    if (pointer) this.roaming = true;
    else if (this.followed && !this.roaming) this.aimAt({ ...this.followed, scale: zoomed });
  }

  follow(x: number, y: number): void {
    this.followed = { x, y };
    this.roaming = false;
    const { scale } = this.aim;
    const near = (aimed: number, wanted: number, pixels: number) => {
      const reach = ((0.5 - FOLLOW_MARGIN) * pixels) / scale;
      return clamp(aimed, wanted - reach, wanted + reach);
    };
    this.aimAt({ x: near(this.aim.x, x, this.view.width), y: near(this.aim.y, y, this.view.height), scale });
  }

  /** Returns whether it is still on its way. */
  advance(ms: number): boolean {
    const { now, aim } = this;
    const away =
      Math.hypot(aim.x - now.x, aim.y - now.y) * aim.scale + 400 * Math.abs(aim.scale / now.scale - 1);
    const share = 1 - Math.exp(-ms / EASE_MS);
    // The cells in view are eased, not the scale, which keeps the point that is zoomed on still.
    const scale = 1 / lerp(1 / now.scale, 1 / aim.scale, share);
    this.now = away < 0.5 ? aim : { x: lerp(now.x, aim.x, share), y: lerp(now.y, aim.y, share), scale };
    return this.now !== aim;
  }

  /** The pixel at the maze's top left corner. */
  get origin(): { x: number; y: number } {
    const { x, y, scale } = this.now;
    return { x: this.view.width / 2 - x * scale, y: this.view.height / 2 - y * scale };
  }

  private get fitScale(): number {
    const { view, maze } = this;
    return Math.min(
      MAX_CELL_PIXELS,
      FIT_MARGIN * Math.min(view.width / maze.width, view.height / maze.height),
    );
  }

  /** A `loose` aim may bring an edge of the maze to the middle. Otherwise the maze fills what it can of the view. */
  private aimAt({ x, y, scale: wanted }: Aim, loose = false): void {
    const scale = clamp(wanted, this.fitScale, MAX_CELL_PIXELS);
    const within = (value: number, cells: number, pixels: number) => {
      const inset = loose ? 0 : Math.min(cells / 2, (FIT_MARGIN * pixels) / 2 / scale);
      return clamp(value, inset, cells - inset);
    };
    const { maze, view } = this;
    this.aim = { x: within(x, maze.width, view.width), y: within(y, maze.height, view.height), scale };
    this.aims.value = this.aims.peek() + 1;
  }
}
