import { Container } from 'pixi.js';
import {
  FULL_HEIGHT,
  MAX_DELETES,
  MAX_STREAK,
  ROWS_PER_DELETE,
  TURNS_PER_LEVEL,
  type Pile,
} from '../../../shared/rectangles/stack/turn.ts';
import type { Surface } from '../../kit/scene.ts';
import { FONTS, type Palette } from '../../kit/theme.ts';
import { bakeAt } from './backdrop.ts';
import type { Grid } from './grid.ts';
import { Marks } from './marks.ts';

interface Gauge {
  label: string;
  hue: keyof Palette;
  /** The bottom left of its bar, in cells. */
  x: number;
  y: number;
  segments: number;
  lit(pile: Pile): number;
}

const WIDTH = 3.6;
/** In cells: the room that the gauges need on each side of the well. */
export const GAUGE_MARGIN = WIDTH + 1.2;

const GAUGES: Gauge[] = [
  { label: 'Streak', hue: 'gold', x: -WIDTH - 1, y: 0.1, segments: MAX_STREAK, lit: ({ streak }) => streak },
  {
    label: 'Next level',
    hue: 'blue',
    x: 9,
    y: 0.1,
    segments: TURNS_PER_LEVEL,
    lit: ({ turns }) => turns % TURNS_PER_LEVEL,
  },
  {
    label: 'Next delete',
    hue: 'coral',
    x: 9,
    y: 1.9,
    segments: ROWS_PER_DELETE,
    lit: ({ rows, deletes }) => (deletes === MAX_DELETES ? 0 : rows % ROWS_PER_DELETE),
  },
];

const WAVE_LABEL = { label: 'Next wave', x: 9, y: FULL_HEIGHT };

/** Bars beside the well for what the figures above it do not tell. */
export class StackGauges {
  readonly shape = new Container();
  private readonly marks: Marks;
  private shown = '';

  constructor(
    private readonly surface: Surface,
    private readonly grid: Grid,
  ) {
    this.marks = new Marks(grid);
    const labels = [...GAUGES, WAVE_LABEL].map(({ label, x, y }) =>
      bakeAt(surface, grid.box({ x, y: y + 0.45, width: WIDTH, height: 0.8 }), (context) => {
        context.font = `500 ${Math.max(12, 0.46 * grid.cell)}px "${FONTS.text}"`;
        context.fillStyle = surface.palette.muted;
        context.fillText(label, grid.x(x), grid.y(y + 0.65));
      }),
    );
    this.shape.addChild(...labels, this.marks.shape);
  }

  draw(pile: Pile): void {
    const readings = GAUGES.map((gauge) => gauge.lit(pile)).join();
    if (readings === this.shown) return;
    this.shown = readings;
    const { grid, marks } = this;
    const { palette } = this.surface;
    marks.shape.clear();
    for (const gauge of GAUGES) {
      const pitch = WIDTH / gauge.segments;
      for (let index = 0; index < gauge.segments; index++) {
        const lit = index < gauge.lit(pile);
        const segment = {
          x: gauge.x + index * pitch,
          y: gauge.y,
          width: pitch - 0.06,
          height: lit ? 0.36 : 0.16,
        };
        marks.shape
          .roundRect(...grid.box(segment), 0.04 * grid.cell)
          .fill(lit ? palette[gauge.hue] : { color: palette.muted, alpha: 0.3 });
      }
    }
  }
}
