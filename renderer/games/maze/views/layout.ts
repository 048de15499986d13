import { placeOf, ROOM, type Mover } from '../../../../shared/maze/games/mover.ts';
import type { Maze } from '../../../../shared/maze/maze.ts';
import { snapTo } from '../../../kit/paint.ts';
import type { Surface } from '../../../kit/scene.ts';

export interface Point {
  x: number;
  y: number;
}

/** In rooms: the space round a maze for its outer wall, and for the walker's hops. */
const MARGIN = 0.3;

/** Where a maze lies on a surface: as large as fits above a footer, with its walls on whole device pixels. */
export class Layout {
  /** The width of a room. */
  readonly size: number;
  readonly wall: number;
  readonly margin: number;
  readonly left: number;
  readonly top: number;
  readonly width: number;
  readonly height: number;

  constructor(
    surface: Surface,
    readonly maze: Maze,
    footer: number,
  ) {
    const snap = snapTo(surface.resolution);
    const space = surface.height - footer;
    const fitting = Math.min(surface.width / (maze.width + 2 * MARGIN), space / (maze.height + 2 * MARGIN));
    this.size = Math.max(2, snap(fitting));
    this.wall = 2 * Math.max(1 / surface.resolution, snap(this.size * 0.068));
    this.margin = snap(this.size * MARGIN);
    this.width = maze.width * this.size;
    this.height = maze.height * this.size;
    this.left = snap((surface.width - this.width) / 2);
    this.top = snap((space - this.height) / 2);
  }

  get bottom(): number {
    return this.top + this.height;
  }

  corner(room: number): Point {
    const { width } = this.maze;
    return { x: this.left + (room % width) * this.size, y: this.top + Math.floor(room / width) * this.size };
  }

  middle(room: number): Point {
    const { x, y } = this.corner(room);
    return { x: x + this.size / 2, y: y + this.size / 2 };
  }

  /** Where a mover will be after `further` units: drawing ahead of the last tick hides its delay. */
  place(mover: Mover, further: number): Point {
    const { x, y } = placeOf(this.maze, mover, further);
    return { x: this.left + (x / ROOM + 0.5) * this.size, y: this.top + (y / ROOM + 0.5) * this.size };
  }
}
