import { Container, type Sprite } from 'pixi.js';
import { DIRECTIONS, DX, DY } from '../../../shared/core/grid.ts';
import { formatNumber } from '../../../shared/core/format.ts';
import type { Mode } from '../../../shared/core/mode.ts';
import { rowOf } from '../../../shared/snake/board.ts';
import { openWays } from '../../../shared/snake/collisions.ts';
import { seatName } from '../../../shared/snake/duel.ts';
import { isTwoPlayer } from '../../../shared/snake/rules/duel.ts';
import { FEAST_TARGET } from '../../../shared/snake/rules/feast.ts';
import { ARENAS } from '../../../shared/snake/rules/labyrinth.ts';
import type { SnakeState } from '../../../shared/snake/state.ts';
import { clamp } from '../../kit/easing.ts';
import type { Surface } from '../../kit/scene.ts';
import { FONTS } from '../../kit/theme.ts';
import { FIGURES } from './figures.ts';
import { centreOf, type Layout } from './layout.ts';
import { bakeFigure, brightened, centred, line, TURN, type Pen } from './paint.ts';

/** In the card's own units. */
const WIDTH = 560;
const HEIGHT = 104;
const LEGEND_HEIGHT = 44;
const FEAST_LEGEND = [
  { figure: 'special', text: '3 points, 5 length', x: -190 },
  { figure: 'plain', text: '1 point, 1 length', x: 40 },
] as const;

function wording({ rules, stage }: SnakeState, mode: Pick<Mode, 'title' | 'rules'>): [string, string] {
  if (rules.includes('feast'))
    return [mode.title, `The edges wrap. Reach ${formatNumber(FEAST_TARGET)} points to win.`];
  if (rules.includes('duel')) return [`Round ${stage + 1}`, mode.rules[0]!];
  if (rules.includes('labyrinth'))
    return [`Arena ${stage + 1}`, `Eat ${ARENAS[stage]!.quota} apples to open the exit.`];
  return [mode.title, mode.rules[0]!];
}

function write(pen: Pen, text: string, font: string, colour: string, x: number, y: number): void {
  pen.font = font;
  pen.fillStyle = colour;
  pen.textBaseline = 'middle';
  pen.fillText(text, x, y, WIDTH - 32);
}

/** The start screen: what the mode is, on the half of the board away from the snake. */
export function createStartCard(
  surface: Surface,
  layout: Layout,
  state: SnakeState,
  mode: Pick<Mode, 'title' | 'rules'>,
  { accent, fruit }: { accent: string; fruit: string },
): Sprite {
  const { palette } = surface;
  const [title, explanation] = wording(state, mode);
  const legend = state.rules.includes('feast') ? FEAST_LEGEND : [];
  const height = HEIGHT + (legend.length > 0 ? LEGEND_HEIGHT : 0);
  const [across, down] = [layout.width * layout.cell, layout.height * layout.cell];
  const roomy = Math.min((0.9 * across) / WIDTH, (0.3 * down) / height, down / 520);
  const scale = Math.min(Math.max(roomy, 0.8), surface.width / WIDTH);
  const card = centred(
    surface.bake(WIDTH * scale, height * scale, (pen) => {
      pen.scale(scale, scale);
      pen.roundRect(1, 1, WIDTH - 2, height - 2, 16);
      pen.fillStyle = `${palette.panel}e0`;
      pen.strokeStyle = `${accent}70`;
      pen.fill();
      pen.stroke();
      pen.translate(WIDTH / 2, 0);
      pen.textAlign = 'center';
      write(pen, title.toUpperCase(), `24px "${FONTS.title}"`, accent, 0, 38);
      write(pen, explanation, `17px "${FONTS.text}"`, palette.text, 0, 75);
      for (const { figure, text, x } of legend) {
        pen.textAlign = 'left';
        write(pen, text, `17px "${FONTS.text}"`, palette.muted, x + 24, 115);
        pen.save();
        pen.transform(0.3, 0, 0, 0.3, x, 114);
        FIGURES[figure](pen, brightened(palette), fruit);
        pen.restore();
      }
    }),
  );
  const headIsLow = rowOf(layout, state.snakes[0]!.head) >= layout.height >> 1;
  const middle = state.snakes.length > 1 ? 0.5 : headIsLow ? 0.22 : 0.78;
  card.position.set(Math.round(across / 2), Math.round(down * middle));
  card.roundPixels = true;
  return card;
}

/** Whose snake is whose. */
export function createNameTags(
  surface: Surface,
  layout: Layout,
  state: SnakeState,
  colours: string[],
): Sprite[] {
  const size = clamp(layout.cell * 0.5, 14, 40);
  return state.snakes.map(({ head }, seat) => {
    const keys = isTwoPlayer(state) ? [' · arrows', ' · WASD'][seat] : '';
    const tag = centred(
      surface.bake(10 * size, 2 * size, (pen) => {
        pen.textAlign = 'center';
        write(
          pen,
          seatName(state, seat) + keys,
          `700 ${size}px "${FONTS.text}"`,
          colours[seat]!,
          5 * size,
          size,
        );
      }),
    );
    const { x, y } = centreOf(layout, head);
    const outwards = (seat === 0 ? 1 : -1) * (layout.cell * 1.2 + size);
    tag.position.set(clamp(x, 5 * size, layout.width * layout.cell - 5 * size), y + outwards);
    return tag;
  });
}

/** Arrows round a waiting head, one for each way that it can go. */
export class Signposts {
  readonly shape = new Container();

  constructor(
    surface: Surface,
    private readonly layout: Layout,
  ) {
    const size = Math.max(layout.cell * 1.2, 20);
    const texture = bakeFigure(surface, size, (pen) =>
      line(pen, surface.palette.muted, 10, 'M-18 8L0-10L18 8'),
    );
    DIRECTIONS.forEach((way, quarter) => {
      const place = { x: DX[way] * size, y: DY[way] * size, rotation: (quarter * TURN) / 4 };
      this.shape.addChild(centred(texture)).updateTransform(place);
    });
  }

  pointOut(state: SnakeState): void {
    const snake = state.snakes[0]!;
    const open = openWays(state, snake);
    this.shape.position = centreOf(this.layout, snake.head);
    DIRECTIONS.forEach((way, quarter) => (this.shape.children[quarter]!.visible = open.includes(way)));
  }
}
