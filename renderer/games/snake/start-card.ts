import type { Sprite } from 'pixi.js';
import type { Size } from '../../../shared/core/grid.ts';
import { formatNumber } from '../../../shared/core/format.ts';
import type { Mode } from '../../../shared/core/mode.ts';
import { seatName } from '../../../shared/snake/duel.ts';
import { isTwoPlayer } from '../../../shared/snake/rules/duel.ts';
import { FEAST_TARGET } from '../../../shared/snake/rules/feast.ts';
import { ARENAS } from '../../../shared/snake/rules/labyrinth.ts';
import type { SnakeState } from '../../../shared/snake/state.ts';
import { brightened } from '../../kit/colour.ts';
import { clamp } from '../../kit/easing.ts';
import type { Pen } from '../../kit/paint.ts';
import type { Surface } from '../../kit/scene.ts';
import { FONTS } from '../../kit/theme.ts';
import { FIGURES } from './figures.ts';
import { centreOf, type Layout } from './layout.ts';
import { centred } from './paint.ts';

/** In the card's own units. */
const WIDTH = 560;
const HEIGHT = 104;
const LEGEND_HEIGHT = 44;
/** From the top of the surface to its bottom, the best first. */
const PLACES = [0.15, 0.85, 0.5, 0.3, 0.7, 0.04, 0.96];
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

/** The height at which a card hides least: no snake with its signposts, and if possible no item. */
function clearestPlace(surface: Surface, layout: Layout, { snakes, items }: SnakeState, card: Size): number {
  const hides = (middle: number, cell: number, margin: number) => {
    const { x, y } = centreOf(layout, cell);
    const across = Math.abs(x - (layout.width * layout.cell) / 2) - card.width / 2;
    return Math.max(across, Math.abs(y - middle) - card.height / 2) < margin;
  };
  const cost = (middle: number) =>
    10 * snakes.filter(({ head }) => hides(middle, head, layout.cell + 32)).length +
    items.filter(({ cell }) => hides(middle, cell, layout.cell / 2)).length;
  const room = surface.height - card.height;
  const places = PLACES.map((share) => card.height / 2 + share * room - layout.top);
  return places.sort((a, b) => cost(a) - cost(b))[0]!;
}

/** The start screen: what the mode is, in a line. */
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
  card.position.set(Math.round(across / 2), Math.round(clearestPlace(surface, layout, state, card)));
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
    // Towards the middle, which leaves the top and the bottom to the start card.
    const inwards = (seat === 0 ? -1 : 1) * (layout.cell * 1.5 + size);
    tag.position.set(clamp(x, 5 * size, layout.width * layout.cell - 5 * size), y + inwards);
    return tag;
  });
}
