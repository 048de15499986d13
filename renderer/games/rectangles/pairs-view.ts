import { plural } from '../../../shared/core/format.ts';
import { isSolved, SIDE, stranded } from '../../../shared/rectangles/pairs/board.ts';
import { starsFor, type PairsInput, type PairsState } from '../../../shared/rectangles/pairs/mode.ts';
import type { Hint } from '../../../shared/rectangles/pairs/solver.ts';
import { blockAt, rightOf, topOf } from '../../../shared/rectangles/physics.ts';
import { everySlide, slideOf, type Slide } from '../../../shared/rectangles/slides.ts';
import type { Step } from '../../../shared/rectangles/steps.ts';
import type { Frame, Press, View, ViewContext } from '../../kit/game-ui.ts';
import type { Pointer } from '../../kit/scene.ts';
import { Grid } from './grid.ts';
import { Hints } from './hints.ts';
import { lookOf, pairsBackdrop, StarRack } from './pairs-art.ts';
import { Playfield } from './playfield.ts';
import { pitchOfLink, sounds } from './sounds.ts';

/** One for each of the first levels, which were bred to show it. */
const LESSONS = [
  'Make the two that match touch side by side: choose with {move}, grab and drop with {grab}.',
  'After each slide everything falls, except the hatched ledges.',
  'Plain rectangles match nothing, but they slide and fall like the rest.',
  'When a pair vanishes, what falls can make the next pair.',
  'Three of a kind must vanish together, or one is left over. {undo} takes a move back for free.',
];

function describe(hint: Hint): string {
  if ('undo' in hint)
    return `There is no way on from here. Take back ${plural(hint.undo, 'move')} with {undo}.`;
  const { by } = hint.slide;
  return `Hint: slide the marked rectangle ${Math.abs(by)} to the ${by < 0 ? 'left' : 'right'}. ${plural(hint.moves, 'move')} to go.`;
}

export class PairsView implements View<PairsState, Step> {
  private readonly grid: Grid;
  private readonly field: Playfield;
  private readonly stars: StarRack;
  private readonly hints: Hints;

  constructor(private readonly context: ViewContext<PairsState, PairsInput>) {
    const { state, root, play, send } = context;
    this.grid = new Grid(context, SIDE, SIDE, { side: 1.1, top: 0.25, bottom: 0.25 });
    this.stars = new StarRack(context, this.grid);
    root.addChild(pairsBackdrop(context, this.grid, state.ledges), this.stars.shape);
    this.hints = new Hints(state, (hint) => this.pointOut(hint));
    this.field = new Playfield(context, this.grid, {
      terrain: state,
      blocks: () => state.blocks,
      play,
      lookOf,
      slide: (block, by) => void send(slideOf(block, by)),
      happened: (step) => this.happened(step),
    });
    // A level lists its matching rectangles first, and those are what a player looks at.
    if (state.blocks[0]) this.field.hand.select(state.blocks[0]);
  }

  react(steps: Step[]): void {
    if (steps[0]?.type === 'hint') return this.hints.ask();
    this.hints.stop();
    this.field.play(steps);
  }

  draw({ now }: Frame<PairsState>): boolean {
    const { state, role, palette } = this.context;
    const solved = isSolved(state.blocks);
    const moving = this.field.draw(now, role === 'play' && !solved);
    this.stars.show(starsFor(state, state.past.length + Number(!solved)));
    const hint = this.hints.current;
    if (!this.field.timeline.busy) {
      if (typeof hint === 'object' && 'slide' in hint) this.drawHint(hint.slide);
      for (const block of stranded(state.blocks)) {
        const x = rightOf(block) - block.x + this.field.timeline.pieces.get(block.id)!.x;
        this.field.over.warning(
          { x: x - 0.2, y: topOf(block) - 0.2, width: 0, height: 0 },
          palette.danger,
          palette.ink,
          0.22,
        );
      }
    }
    const guidance = role === 'play' && !solved ? this.guidance() : '';
    this.context.say(guidance);
    return moving;
  }

  press(press: Press): boolean {
    const { hand } = this.field;
    const { action, repeat } = press;
    // With a rectangle in hand, that is the thing to take back.
    if (hand.press(action === 'undo' && hand.offset ? { ...press, action: 'pause' } : press)) return true;
    if (action !== 'undo' && action !== 'restart' && action !== 'hint') return false;
    if (repeat && action !== 'undo') return true;
    if (!this.context.send({ type: action }) && !repeat) hand.refuse();
    return true;
  }

  pointer(event: Pointer): void {
    this.field.hand.pointer(event);
  }

  destroy(): void {
    this.hints.stop();
  }

  private guidance(): string {
    const { state } = this.context;
    const { blocks, level } = state;
    const hint = this.hints.current;
    if (stranded(blocks).length > 0)
      return 'Dead end: the marked rectangle has no partner left. {undo} takes the move back.';
    if (everySlide(state, blocks).length === 0) return 'Nothing can slide. {undo} takes the move back.';
    if (hint) return hint === 'searching' ? 'Looking for the shortest way…' : describe(hint);
    return LESSONS[level - 1] ?? '';
  }

  private happened(step: Step): void {
    if (step.type !== 'match') return;
    const { play, palette, state } = this.context;
    const { grid, field } = this;
    if (stranded(step.blocks).length > 0) return play(sounds.deadEnd);
    play(isSolved(step.blocks) ? sounds.bigClear : sounds.clear, pitchOfLink(step.chain));
    if (step.chain > 1) {
      field.effects.shake(0.03 * grid.cell * step.chain);
      field.effects.float(
        grid.x(SIDE / 2),
        grid.y(3 + step.chain),
        `CHAIN ×${step.chain}`,
        palette.gold,
        0.6 * grid.cell,
      );
    }
    if (isSolved(step.blocks)) {
      field.effects.burst(
        grid.x(SIDE / 2),
        grid.y(SIDE / 2),
        palette.gold,
        4 * grid.cell,
        12 * starsFor(state, state.past.length),
      );
    }
  }

  private pointOut(hint: Hint): void {
    const { state, play, redraw } = this.context;
    const { hand } = this.field;
    if ('slide' in hint && !hand.holding) hand.select(blockAt(state.blocks, hint.slide.x, hint.slide.y)!);
    play('slide' in hint ? sounds.hint : sounds.deadEnd);
    redraw();
  }

  private drawHint({ x, y, by }: Slide): void {
    const { state, palette } = this.context;
    const block = blockAt(state.blocks, x, y)!;
    const side = by < 0 ? -1 : 1;
    this.field.under.ghost({ ...block, x: block.x + by }, palette.gold);
    for (let step = 0; step < Math.abs(by); step++) {
      const column = side < 0 ? block.x - 1 - step : rightOf(block) + step;
      this.field.under.chevron({ ...block, x: column, width: 1 }, side, palette.gold);
    }
  }
}
