import type { ItemKind } from '../../../shared/snake/state.ts';
import { fillPath, strokePath, type Pen } from '../../kit/paint.ts';
import { FONTS, type Palette } from '../../kit/theme.ts';
import { lit, oval, shaded } from './paint.ts';

export type Figure = ItemKind | 'rock' | 'gate';

function glow(pen: Pen, colour: string, radius = 85): void {
  const light = pen.createRadialGradient(0, 0, 15, 0, 0, radius);
  light.addColorStop(0, `${colour}50`);
  light.addColorStop(1, `${colour}00`);
  oval(pen, light, 0, 0, radius);
}

function rounded(pen: Pen, colour: string): CanvasGradient {
  const light = pen.createRadialGradient(-14, -14, 2, 0, 0, 50);
  light.addColorStop(0, lit(colour, 0.3));
  light.addColorStop(0.5, colour);
  light.addColorStop(1, shaded(colour, 0.3));
  return light;
}

/** What stands on a cell, painted with 100 units to the cell. No two share an outline. */
export const FIGURES: Record<Figure, (pen: Pen, palette: Palette, fruit: string) => void> = {
  plain(pen, palette, fruit) {
    glow(pen, fruit);
    strokePath(pen, shaded(palette.orange, 0.35), 6, 'M0-20q-1-14-7-22');
    fillPath(
      pen,
      rounded(pen, fruit),
      'M0-24C20-38 40-22 38 2C36 28 18 44 0 37C-18 44-36 28-38 2C-40-22-20-38 0-24z',
    );
    fillPath(pen, palette.green, 'M0-30q4-22 27-19q-3 20-27 19z');
    oval(pen, lit(fruit, 0.75), -19, -8, 5, 9, 0.5);
  },
  special(pen, { gold }) {
    glow(pen, gold, 98);
    oval(pen, shaded(gold, 0.3), 0, 0, 46);
    oval(pen, lit(gold, 0.1), 0, 0, 39);
    pen.font = `700 62px "${FONTS.text}"`;
    pen.textAlign = 'center';
    pen.textBaseline = 'alphabetic';
    pen.fillStyle = shaded(gold, 0.8);
    pen.fillText('$', 0, 22);
  },
  portal(pen, { orange, board }, fruit) {
    glow(pen, orange, 98);
    oval(pen, board, 0, 0, 42);
    for (let arm = 0; arm < 3; arm++) {
      pen.rotate((2 * Math.PI) / 3);
      strokePath(pen, orange, 8, 'M44 0A44 44 0 0 1 0 44');
      strokePath(pen, `${orange}90`, 5, 'M-12 42Q-38 20-24-4');
    }
    oval(pen, rounded(pen, fruit), 0, 0, 17);
  },
  poison(pen, { violet, muted }) {
    glow(pen, violet);
    fillPath(pen, lit(muted, 0.2), 'M-11 0h22l5 34q-16 10-32 0z');
    fillPath(pen, rounded(pen, violet), 'M-46 6C-44-56 44-56 46 6Q0 18-46 6z');
    for (const x of [-16, 16]) strokePath(pen, shaded(violet, 0.8), 5, `M${x - 7}-20l14 14m0-14l-14 14`);
  },
  exit(pen, { gold }) {
    glow(pen, gold, 100);
    glow(pen, gold, 100);
    strokePath(pen, gold, 13, 'M-30-26l26 26l-26 26M4-26l26 26l-26 26');
  },
  gate(pen, { gold, board }) {
    fillPath(pen, board, 'M-46-50h92v100h-92z');
    strokePath(pen, gold, 10, 'M-17-6v-12a17 17 0 0 1 34 0v12');
    fillPath(pen, gold, 'M-30-8h60v44h-60z');
    strokePath(pen, board, 9, 'M0 8v12');
  },
  rock(pen, { wall }) {
    fillPath(pen, shaded(wall, 0.35), 'M-47-30l17-17h58l19 20v58l-15 16h-63l-16-14z');
    fillPath(pen, wall, 'M-47-30l17-17h58l19 20v40l-18 16h-58l-18-14z');
    fillPath(pen, lit(wall, 0.25), 'M-47-30l17-17h58l-14 18l-42 6l-19 24z');
    strokePath(pen, shaded(wall, 0.45), 4, 'M30-16l-16 12l6 12l-14 12');
  },
};
