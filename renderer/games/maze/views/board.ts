import { Sprite } from 'pixi.js';
import { isOpen } from '../../../../shared/maze/moves.ts';
import { mix } from '../../../kit/colour.ts';
import type { Surface } from '../../../kit/scene.ts';
import { withAlpha, type Paint } from '../art.ts';
import type { Layout } from './layout.ts';

/** A sprite that covers the maze, painted in the surface's coordinates. */
export function sheet(surface: Surface, { left, top, width, height, margin }: Layout, paint: Paint): Sprite {
  const texture = surface.bake(width + 2 * margin, height + 2 * margin, (context) => {
    context.translate(margin - left, margin - top);
    context.lineCap = context.lineJoin = 'round';
    paint(context);
  });
  return new Sprite({ texture, x: left - margin, y: top - margin });
}

/** The walls to the east and south of some rooms, leaving out the outer wall. */
export function wallsOf(layout: Layout, rooms: Iterable<number>): Path2D {
  const { maze, size } = layout;
  const walls = new Path2D();
  for (const room of rooms) {
    const { x, y } = layout.corner(room);
    if (!isOpen(maze, room, 'E') && (room + 1) % maze.width > 0) {
      walls.moveTo(x + size, y);
      walls.lineTo(x + size, y + size);
    }
    if (!isOpen(maze, room, 'S') && room + maze.width < maze.cells.length) {
      walls.moveTo(x, y + size);
      walls.lineTo(x + size, y + size);
    }
  }
  return walls;
}

/** The floor and the outer wall, with the walls of `rooms`. */
export function board(surface: Surface, layout: Layout, rooms: Iterable<number>): Sprite {
  const { palette } = surface;
  const { maze, left, top, width, height, size, wall } = layout;
  return sheet(surface, layout, (context) => {
    context.fillStyle = palette.board;
    context.fillRect(left, top, width, height);
    context.fillStyle = palette.chequer;
    for (const room of maze.cells.keys()) {
      const { x, y } = layout.corner(room);
      if (((room % maze.width) + Math.floor(room / maze.width)) % 2) context.fillRect(x, y, size, size);
    }
    const walls = wallsOf(layout, rooms);
    walls.rect(left, top, width, height);
    context.lineWidth = wall;
    context.save();
    context.translate(0, wall / 2);
    context.strokeStyle = withAlpha(palette.wall, 0.25);
    context.stroke(walls);
    context.restore();
    // The walls change hue on the way to the flag.
    const [start, goal] = [layout.middle(maze.start), layout.middle(maze.goals[0]!)];
    const hues = context.createLinearGradient(start.x, start.y, goal.x, goal.y);
    hues.addColorStop(0, mix(palette.wall, palette.blue, 0.15));
    hues.addColorStop(1, mix(palette.wall, palette.violet, 0.35));
    context.strokeStyle = hues;
    context.stroke(walls);
  });
}
