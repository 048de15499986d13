import { Sprite } from 'pixi.js';
import { neighbour, NOWHERE, WALL, type Board } from '../../../shared/snake/board.ts';
import type { SnakeState } from '../../../shared/snake/state.ts';
import { mix } from '../../kit/colour.ts';
import { fillPath, strokePath, type Pen } from '../../kit/paint.ts';
import type { Surface } from '../../kit/scene.ts';
import { centreOf, type Layout } from './layout.ts';
import { lit, oval, shaded } from './paint.ts';

const CHEQUER = 'M0 0h10v10H0zM10 10h10v10H10z';

/** Each paints a tile of two cells by two, with 10 units to a cell. All of them show where the cells are. */
const PATTERNS = {
  chequer: (pen, ink) => fillPath(pen, ink, CHEQUER),
  gingham(pen, ink) {
    pen.globalAlpha = 0.7;
    fillPath(pen, ink, 'M0 0h10v20H0z');
    fillPath(pen, ink, 'M0 0h20v10H0z');
  },
  chevrons(pen, ink) {
    fillPath(pen, ink, CHEQUER);
    strokePath(pen, ink, 1.2, 'M14 2.5l2.5 2.5L14 7.5M4 12.5l2.5 2.5L4 17.5');
  },
  stars(pen, ink) {
    strokePath(pen, ink, 0.5, 'M0 0h20v20H0zM10 0v20M0 10h20');
    for (const x of [0, 10, 20]) for (const y of [0, 10, 20]) oval(pen, ink, x, y, 1.2);
  },
  bricks(pen, ink) {
    fillPath(pen, ink, 'M.5 .5h19v9H.5zM0 10.5h9.5v9H0zM10.5 10.5H20v9h-9.5z');
  },
  halves: (pen, ink) => fillPath(pen, ink, 'M0 0h10L0 10zM10 0h10L10 10zM0 10h10L0 20zM10 10h10L10 20z'),
  bubbles(pen, ink) {
    for (const x of [5, 15]) for (const y of [5, 15]) oval(pen, ink, x, y, x === y ? 4.2 : 2);
  },
  flagstones(pen, ink) {
    fillPath(pen, ink, 'M.5 .5h9v9h-9zM10.5 .5h9v9h-9zM.5 10.5h9v9h-9zM10.5 10.5h9v9h-9z');
  },
  ripples(pen, ink) {
    for (const y of [0, 10, 20]) strokePath(pen, ink, 1.4, `M-10 ${y}q5 3 10 0t10 0t10 0t10 0`);
    for (const x of [5, 15]) for (const y of [5, 15]) oval(pen, ink, x, y, 0.9);
  },
  diamonds: (pen, ink) => fillPath(pen, ink, 'M5 0l5 5l-5 5l-5-5zM15 10l5 5l-5 5l-5-5z'),
  lanes(pen, ink) {
    fillPath(pen, ink, 'M0 0h10v20H0z');
    strokePath(pen, ink, 0.5, 'M0 0h20M0 10h20M0 20h20');
  },
} satisfies Record<string, (pen: Pen, ink: string) => void>;

export type Pattern = keyof typeof PATTERNS;

function patternOf(surface: Surface, pen: Pen, cell: number, pattern: Pattern, ink: string): CanvasPattern {
  const side = Math.round(2 * cell * surface.resolution);
  const tile = Object.assign(document.createElement('canvas'), { width: side, height: side });
  const tilePen = tile.getContext('2d')!;
  tilePen.scale(side / 20, side / 20);
  PATTERNS[pattern](tilePen, ink);
  const repeated = pen.createPattern(tile, 'repeat')!;
  repeated.setTransform(new DOMMatrix().scale(1 / surface.resolution));
  return repeated;
}

/** A maze's walls, as thick lines that join neighbouring wall cells. */
function paintWalls(pen: Pen, layout: Layout, board: Board, exit: number, colour: string): void {
  const isWall = (cell: number) => cell !== NOWHERE && cell !== exit && board.tiles[cell] === WALL;
  const path = [...board.tiles.keys()].filter(isWall).flatMap((cell) => {
    const { x, y } = centreOf(layout, cell);
    const joins = (way: 'E' | 'S') => (isWall(neighbour(board, cell, way)) ? layout.cell : 0);
    return [`M${x} ${y}h${joins('E')}`, `M${x} ${y}v${joins('S')}`];
  });
  strokePath(pen, shaded(colour, 0.3), layout.cell * 0.94, path.join(''));
  pen.translate(0, -layout.cell * 0.06);
  strokePath(pen, colour, layout.cell * 0.76, path.join(''));
  strokePath(pen, lit(colour, 0.14), layout.cell * 0.14, path.join(''));
}

/** The floor with all that never moves: a solid frame where edges kill, a dashed one where they wrap. */
export function createFloor(
  surface: Surface,
  layout: Layout,
  { board, exit }: SnakeState,
  pattern: Pattern,
  accent: string,
): Sprite {
  const { palette } = surface;
  const { cell, rim } = layout;
  const [width, height] = [layout.width * cell, layout.height * cell];
  const texture = surface.bake(width + 2 * rim, height + 2 * rim, (pen) => {
    pen.translate(rim, rim);
    const outline = (outset: number) => {
      pen.beginPath();
      pen.roundRect(-outset, -outset, width + 2 * outset, height + 2 * outset, outset * 2);
    };
    outline(rim / 2);
    pen.fillStyle = palette.board;
    pen.fill();
    pen.fillStyle = patternOf(surface, pen, cell, pattern, mix(palette.chequer, accent, 0.03));
    pen.fillRect(0, 0, width, height);
    if (exit !== NOWHERE) return paintWalls(pen, layout, board, exit, palette.wall);
    pen.strokeStyle = board.wraps ? mix(palette.board, accent, 0.6) : mix(palette.wall, accent, 0.15);
    pen.lineWidth = rim * (board.wraps ? 0.25 : 0.7);
    pen.setLineDash(board.wraps ? [rim, rim] : []);
    outline(board.wraps ? rim / 8 : rim / 2);
    pen.stroke();
  });
  return new Sprite({ texture, x: -rim, y: -rim });
}
