import type { Signal } from '@preact/signals';
import { DIRECTION_OF } from '../../../../shared/core/actions.ts';
import { contacts, topOf, type Blocks, type Rect } from '../../../../shared/rectangles/physics.ts';
import {
  cornerOf,
  createCommand,
  deleteCommand,
  moveCommand,
} from '../../../../shared/rectangles/sandbox/commands.ts';
import { objectionTo, WORLD } from '../../../../shared/rectangles/sandbox/world.ts';
import type { Step } from '../../../../shared/rectangles/steps.ts';
import { playSound } from '../../../kit/audio.ts';
import type { Press } from '../../../kit/game-ui.ts';
import type { Pointer, Scene, Surface } from '../../../kit/scene.ts';
import { hueOf } from '../block-art.ts';
import { Grid } from '../grid.ts';
import { Playfield } from '../playfield.ts';
import { sounds } from '../sounds.ts';
import type { Desk } from './desk.ts';
import { FIRST_DRAFT, intoWorld, moved, resized, spanning, type Cell } from './draft.ts';
import { ruledWorld, RULER_MARGINS } from './rulers.ts';

/** What the page and the scene tell each other. */
export interface Panel {
  /** Whether keys go to the console instead of the world. */
  typing: Signal<boolean>;
  /** The command that the gesture in progress would give. */
  pending: Signal<string>;
  /** The cell under the mouse. */
  pointed: Signal<string>;
}

/** Where two blocks touch: a rectangle of no width. */
function seamsOf(blocks: Blocks): Rect[] {
  return contacts(blocks).map(([a, b]) => {
    const y = Math.max(a.y, b.y);
    return { x: Math.max(a.x, b.x), y, width: 0, height: Math.min(topOf(a), topOf(b)) - y };
  });
}

/** The Pixi world. It turns keys and drags into commands, and changes nothing itself. */
export class WorldScene implements Scene {
  private readonly grid: Grid;
  private readonly field: Playfield;
  private readonly unsubscribe: () => void;
  private draft?: Rect;
  private lastDraft = FIRST_DRAFT;
  private anchor?: Cell;
  private seams: Rect[];

  constructor(
    private readonly surface: Surface,
    private readonly desk: Desk,
    private readonly panel: Panel,
  ) {
    this.grid = new Grid(surface, WORLD.width, WORLD.height, RULER_MARGINS);
    surface.root.addChild(ruledWorld(surface, this.grid));
    this.field = new Playfield(surface, this.grid, {
      terrain: WORLD,
      blocks: () => desk.blocks.peek(),
      play: playSound,
      lookOf: (block) => ({ hue: hueOf(block), mark: String(block.id) }),
      slide: (block, by) => void desk.run(moveCommand(block, by)),
      remove: (block) => void desk.run(deleteCommand(block)),
    });
    this.seams = seamsOf(desk.blocks.peek());
    desk.onSteps = (steps) => this.react(steps);
    this.unsubscribe = panel.typing.subscribe((typing) => {
      if (typing) this.cancel();
      surface.redraw();
    });
  }

  draw(now: number): boolean {
    const { field, desk, panel } = this;
    const moving = field.draw(now, !panel.typing.peek() && !this.draft && !desk.narration.peek());
    if (!field.timeline.busy && !field.hand.offset) this.drawSeams();
    const { selected, offset } = field.hand;
    if (this.draft) this.drawDraft(this.draft);
    else panel.pending.value = selected && offset ? moveCommand(selected, offset) : '';
    return moving;
  }

  startDraft(): void {
    this.cancel();
    this.draft = this.lastDraft;
    playSound(sounds.grab);
    this.surface.redraw();
  }

  /** Returns whether it used the press. */
  press(press: Omit<Press, 'hand'>): boolean {
    this.surface.redraw();
    if (!this.draft) return this.field.hand.press(press);
    const direction = DIRECTION_OF[press.action];
    if (direction) {
      this.draft = (press.shift ? resized : moved)(this.draft, direction);
      playSound(sounds.nudge);
    } else if (press.action === 'grab' || press.action === 'pass') this.create(this.draft);
    else if (press.action === 'pause') this.cancel();
    else return false;
    return true;
  }

  pointer(event: Pointer): void {
    const cell = intoWorld(this.grid.cellAt(event));
    this.panel.pointed.value = cornerOf(cell);
    if (event.type === 'down') {
      this.desk.stopDemo();
      this.cancel();
    }
    if (this.field.hand.pointer(event)) return;
    if (event.type === 'down' && event.button === 0) this.anchor = cell;
    if (!this.anchor) return;
    // A click that never leaves its cell only takes the focus.
    if (cornerOf(cell) !== cornerOf(this.anchor) || this.draft) this.draft = spanning(this.anchor, cell);
    if (event.type !== 'up') return;
    if (this.draft) this.create(this.draft);
    this.cancel();
  }

  destroy(): void {
    this.unsubscribe();
    this.desk.onSteps = undefined;
    this.panel.pending.value = '';
  }

  private cancel(): void {
    this.draft = this.anchor = undefined;
    this.field.hand.release();
  }

  /** A refused draft stays, so that it can be corrected. */
  private create(draft: Rect): void {
    if (!this.desk.run(createCommand(draft)).ok) return;
    this.lastDraft = draft;
    this.field.hand.select(this.desk.blocks.peek().at(-1)!);
  }

  private react(steps: Step[]): void {
    this.cancel();
    this.field.play(steps);
    if (steps[0]?.type === 'add') playSound(sounds.grab);
    this.surface.redraw();
  }

  private drawDraft(draft: Rect): void {
    const { palette } = this.surface;
    const objection = objectionTo(this.desk.blocks.peek(), draft);
    this.field.over.ghost(draft, objection ? palette.danger : palette.text);
    this.panel.pending.value = createCommand(draft) + (objection ? `  # ${objection}` : '');
  }

  private drawSeams(): void {
    const { over, effects } = this.field;
    const { gold } = this.surface.palette;
    const seams = seamsOf(this.desk.blocks.peek());
    const fresh = seams.filter((seam) => !this.seams.some((old) => cornerOf(old) === cornerOf(seam)));
    this.seams = seams;
    for (const seam of fresh) effects.burst(...this.grid.centre(seam), gold, 3 * this.grid.cell);
    if (fresh.length > 0) playSound(sounds.hint);
    for (const seam of seams) {
      for (const outset of [0.8, 0.6, 0.4, 0.25]) over.wash(seam, gold, 0.22, outset);
      over.wash(seam, '#ffffff', 1, 0.1);
    }
  }
}
