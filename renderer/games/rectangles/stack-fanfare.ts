import { formatNumber } from '../../../shared/core/format.ts';
import { shareRow, type Blocks } from '../../../shared/rectangles/physics.ts';
import type { Step } from '../../../shared/rectangles/steps.ts';
import { easeOut, phase } from '../../kit/easing.ts';
import type { ViewContext } from '../../kit/game-ui.ts';
import type { Grid } from './grid.ts';
import type { Playfield } from './playfield.ts';
import { pitchOfLink, sounds } from './sounds.ts';

type Clear = Extract<Step, { type: 'rows' }>;

const ROW_WORDS = ['', 'DOUBLE', 'TRIPLE', 'QUAD'];
const LINK_HUES = ['text', 'gold', 'orange', 'coral', 'violet'] as const;
const BEAM_MS = 340;
/** Words go up the well, where it is usually empty, each link above the last. */
const FIRST_LINK_ROW = 6;

/** Celebrates clears: each link of a chain is higher, brighter and shakes harder than the last. */
export class StackFanfare {
  private beam?: { rows: number[]; colour: string; at: number };

  constructor(
    private readonly context: Omit<ViewContext<unknown, never>, 'send'>,
    private readonly grid: Grid,
    private readonly field: Playfield,
  ) {}

  clear({ rows, chain, streak, points }: Clear, before: Blocks): void {
    const { grid, field } = this;
    const { palette, play, role } = this.context;
    const colour = palette[LINK_HUES[chain - 1] ?? 'violet'];
    const weight = chain + rows.length - 1;
    play(rows.length > 1 ? sounds.bigClear : sounds.clear, pitchOfLink(chain + streak - 1));
    for (const y of rows) {
      const row = { x: 0, y, width: grid.columns, height: 1 };
      for (const block of before)
        if (shareRow(block, row)) field.shatter(block, { ...block, y, height: 1 }, 0.9 + 0.25 * weight);
    }
    this.beam = { rows, colour, at: performance.now() };
    const [x, y] = [grid.x(grid.columns / 2), grid.y((rows[0]! + rows.at(-1)! + 1) / 2)];
    if (weight > 1) {
      field.effects.shake(grid.cell * Math.min(0.3, 0.05 * weight));
      field.effects.ring(x, y, colour, grid.cell * (2 + weight));
    }
    if (role === 'demo') return;
    field.effects.float(
      x,
      y,
      `+${formatNumber(points)}`,
      colour,
      grid.cell * Math.min(1.3, 0.72 + 0.1 * weight),
    );
    const words = [ROW_WORDS[rows.length - 1] ?? `${rows.length} ROWS`, chain > 1 ? `CHAIN ×${chain}` : '']
      .join(' ')
      .trim();
    if (words) this.announce(words, colour, FIRST_LINK_ROW + ((chain - 1) % 4) * 1.4);
  }

  announce(words: string, colour: string, row: number): void {
    const { grid } = this;
    this.field.effects.float(grid.x(grid.columns / 2), grid.y(row), words, colour, 0.9 * grid.cell, 1000);
  }

  /** A cleared row leaves a beam that thins away. Returns whether it needs another frame. */
  draw(now: number): boolean {
    if (!this.beam || this.context.reducedMotion) return false;
    const share = easeOut(phase(now, this.beam.at, BEAM_MS));
    for (const y of share < 1 ? this.beam.rows : []) {
      const beam = { x: -share, y: y + share / 2, width: this.grid.columns + 2 * share, height: 1 - share };
      this.field.over.wash(beam, this.beam.colour, 0.85 * (1 - share / 2), 0);
    }
    return share < 1;
  }
}
