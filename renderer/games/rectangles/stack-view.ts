import { rightOf, summit, type Block, type Blocks } from '../../../shared/rectangles/physics.ts';
import { slideOf } from '../../../shared/rectangles/slides.ts';
import type { StackState } from '../../../shared/rectangles/stack/mode.ts';
import {
  ceilingOf,
  FULL_HEIGHT,
  levelOf,
  makeMove,
  threatenedColumns,
  type Pile,
  type StackInput,
} from '../../../shared/rectangles/stack/turn.ts';
import { WELL } from '../../../shared/rectangles/stack/waves.ts';
import type { Step } from '../../../shared/rectangles/steps.ts';
import type { Frame, Press, View, ViewContext } from '../../kit/game-ui.ts';
import type { Pointer } from '../../kit/scene.ts';
import { bakeAt, bakeSill, FRAME, paintWell } from './backdrop.ts';
import { hueOf } from './block-art.ts';
import { BlockLayer } from './block-layer.ts';
import { Grid } from './grid.ts';
import { Playfield } from './playfield.ts';
import { sounds } from './sounds.ts';
import { StackFanfare } from './stack-fanfare.ts';
import { GAUGE_MARGIN, StackGauges } from './stack-gauges.ts';
import type { Piece } from './timeline.ts';

/** In cells: the wave waits this far above the well, and is up to three high. */
const LANE_GAP = 0.35;
/** A launcher card shows only the top of the pile, so that its blocks stay large. */
const CARD_ROWS = 7;
const NEWS_ROW = 12;

const PROMPTS = [
  'Choose a rectangle with {move} and grab it with {grab}.',
  'Slide it left or right, then drop it with {grab}. A full row clears.',
  'After each turn the wave above falls. Stay under the ceiling: {remove} deletes, {pass} passes.',
];
const TAUGHT_AFTER_TURNS = 4;

export class StackView implements View<StackState, Step> {
  private readonly grid: Grid;
  private readonly field: Playfield;
  private readonly fanfare: StackFanfare;
  private readonly gauges?: StackGauges;
  private readonly preview: BlockLayer;
  /** The wave and figures on show. They catch up with the engine when a turn has played out. */
  private shown: StackState;
  private waiting: Piece[] = [];
  /** The rows that a card has scrolled past. */
  private scroll = 0;

  constructor(private readonly context: ViewContext<StackState, StackInput>) {
    const { state, role, root, play, send } = context;
    const grid = (this.grid =
      role === 'demo'
        ? new Grid(context, WELL.width, CARD_ROWS, { side: 0.3, top: LANE_GAP + 2.1, bottom: 0.25 })
        : new Grid(context, WELL.width, FULL_HEIGHT, {
            side: GAUGE_MARGIN,
            top: LANE_GAP + 3.05,
            bottom: 0.3,
          }));
    const well = grid.box({ x: 0, y: 0, width: grid.columns, height: grid.rows }, 2 * FRAME);
    root.addChild(bakeAt(context, well, (canvas) => paintWell(canvas, context, grid)));
    if (role !== 'demo') root.addChild((this.gauges = new StackGauges(context, grid)).shape);
    this.field = new Playfield(context, grid, {
      terrain: WELL,
      blocks: () => state.blocks,
      play,
      lookOf: (block) => ({ hue: hueOf(block) }),
      slide: (block, by) => void send(slideOf(block, by)),
      remove: (block) => this.remove(block),
      entrance: () => this.scroll + grid.rows + LANE_GAP,
      happened: (step, before) => this.happened(step, before),
    });
    if (role === 'demo') root.addChild(bakeSill(context, grid));
    this.fanfare = new StackFanfare(context, grid, this.field);
    this.preview = new BlockLayer(grid, this.field.art, context.reducedMotion);
    this.preview.shape.alpha = 0.6;
    root.addChildAt(this.preview.shape, 1);
    this.shown = { ...state };
    this.showWave(-Infinity);
  }

  react(steps: Step[]): void {
    this.field.play(steps);
  }

  draw({ now }: Frame<StackState>): boolean {
    const { state, role } = this.context;
    const { field } = this;
    const moving = field.draw(now, role === 'play' && !state.over);
    if (!field.timeline.busy && this.shown.blocks !== state.blocks) this.catchUp(now);
    const scrolling = role === 'demo' && this.scrollCard();
    if (role !== 'demo') this.drawAids();
    return [moving, scrolling, this.fanfare.draw(now), this.preview.draw(this.waiting, now)].includes(true);
  }

  press(press: Press): boolean {
    if (this.field.hand.press(press)) return true;
    return press.action === 'pass' && !press.repeat && this.context.send({ type: 'pass' });
  }

  /** A click on the waiting wave lets it fall. */
  pointer(event: Pointer): void {
    if (this.field.hand.pointer(event) || event.type !== 'down' || event.button !== 0) return;
    const { x, y } = this.grid.cellAt(event);
    if (y >= FULL_HEIGHT && x >= 0 && x < WELL.width) this.context.send({ type: 'pass' });
  }

  private remove(block: Block): void {
    if (this.context.send({ type: 'delete', x: block.x, y: block.y })) return;
    this.field.hand.refuse();
    this.field.effects.float(
      ...this.grid.centre(block),
      'No deletes left',
      this.context.palette.danger,
      0.55 * this.grid.cell,
    );
  }

  private happened(step: Step, before: Blocks): void {
    if (step.type === 'rows') this.fanfare.clear(step, before);
    if (step.type === 'add') this.waiting = [];
  }

  private showWave(bornAt: number): void {
    const y = this.grid.rows + LANE_GAP;
    this.waiting = this.shown.wave.map((block) => ({ block, x: block.x, y, bornAt, landedAt: -Infinity }));
  }

  private catchUp(now: number): void {
    const { state, palette, play, role } = this.context;
    const before = this.shown;
    this.shown = { ...state };
    this.showWave(now);
    if (role === 'demo') return;
    if (state.over) this.field.effects.shake(0.25 * this.grid.cell);
    else if (levelOf(state) > levelOf(before)) {
      play(sounds.levelUp);
      this.fanfare.announce(`LEVEL ${levelOf(state)}`, palette.blue, NEWS_ROW);
    } else if (state.deletes > before.deletes) {
      play(sounds.deleteEarned);
      this.fanfare.announce('+1 DELETE', palette.coral, NEWS_ROW);
    }
  }

  private scrollCard(): boolean {
    const gap = Math.max(0, summit(this.shown.blocks) + 2 - CARD_ROWS) - this.scroll;
    this.scroll += Math.abs(gap) < 0.02 ? gap : gap / 6;
    this.field.shape.y = this.scroll * this.grid.cell;
    return gap !== 0;
  }

  private drawAids(): void {
    this.gauges?.draw(this.shown);
    this.drawCeiling();
    if (!this.field.timeline.busy && !this.context.state.over) this.drawForecast();
    this.teach();
  }

  private drawCeiling(): void {
    const { under, over } = this.field;
    const { danger } = this.context.palette;
    const y = ceilingOf(this.shown);
    if (y < FULL_HEIGHT) under.wash({ x: 0, y, width: WELL.width, height: FULL_HEIGHT - y }, danger, 0.18, 0);
    for (let x = 0; x < WELL.width; x += 0.5)
      over.shape.rect(...this.grid.box({ x: x + 0.09, y: y - 0.04, width: 0.32, height: 0.08 }));
    over.shape.fill(danger);
  }

  /** What the move in hand would bring: the rows that it fills, where the wave falls, and where that is fatal. */
  private drawForecast(): void {
    const { state, palette } = this.context;
    const { hand, under, over, art } = this.field;
    const pile: Pile = { ...state };
    const steps: Step[] = [];
    if (hand.selected && hand.offset) makeMove(pile, slideOf(hand.selected, hand.offset), steps);
    for (const y of steps.find((step) => step.type === 'rows')?.rows ?? []) {
      const row = { x: 0, y, width: WELL.width, height: 1 };
      over.wash(row, '#ffffff', 0.25);
      over.chevron({ ...row, x: -1, width: 1 }, 1, palette.gold);
      over.chevron({ ...row, x: rightOf(row), width: 1 }, -1, palette.gold);
    }
    for (const block of state.wave) under.wash({ ...block, height: FULL_HEIGHT }, art.colourOf(block), 0.05);
    for (const x of threatenedColumns(pile, state.wave)) {
      under.wash({ x, y: 0, width: 1, height: FULL_HEIGHT }, palette.danger, 0.2);
      over.warning({ x, y: ceilingOf(state), width: 1, height: 0 }, palette.danger, palette.ink, 0.32);
    }
  }

  private teach(): void {
    const { state, firstGame, say } = this.context;
    const stage = state.turns > 0 ? 2 : Number(this.field.hand.holding);
    say(firstGame && state.turns < TAUGHT_AFTER_TURNS ? PROMPTS[stage]! : '');
  }
}
