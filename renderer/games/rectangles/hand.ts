import { DIRECTION_OF } from '../../../shared/core/actions.ts';
import { DX, type Direction } from '../../../shared/core/grid.ts';
import { blockAt, type Block, type Blocks, type Terrain } from '../../../shared/rectangles/physics.ts';
import { nearest, neighbour } from '../../../shared/rectangles/selection.ts';
import { reach } from '../../../shared/rectangles/slides.ts';
import { clamp } from '../../kit/easing.ts';
import type { Press } from '../../kit/game-ui.ts';
import type { Pointer } from '../../kit/scene.ts';
import type { Sound } from '../../kit/sound.ts';
import type { Grid } from './grid.ts';
import { sounds } from './sounds.ts';

export interface Table {
  terrain: Terrain;
  /** The live position. */
  blocks(this: void): Blocks;
  play(this: void, sound: Sound, pitch?: number): void;
  slide(this: void, block: Block, by: number): void;
  /** Absent where nothing can be deleted. */
  remove?(this: void, block: Block): void;
}

/** Selecting, grabbing and sliding, by key or by mouse. Nothing reaches the engine until a block is dropped. */
export class Hand {
  /** How far the held block has been slid; `undefined` when nothing is held. */
  offset?: number;
  /** The last push that could not be followed. */
  bump = { at: -Infinity, direction: 'S' as Direction };
  private last?: Block;
  private dragFrom?: number;

  constructor(
    private readonly table: Table,
    private readonly grid: Grid,
  ) {}

  /** When the selected block is gone, its nearest neighbour takes over. */
  get selected(): Block | undefined {
    const blocks = this.table.blocks();
    const around = this.last ?? { x: this.grid.columns / 2, y: this.grid.rows, width: 0, height: 0 };
    const block = blocks.find(({ id }) => id === this.last?.id) ?? nearest(blocks, around);
    this.last = block ?? this.last;
    return block;
  }

  get holding(): boolean {
    return this.offset !== undefined;
  }

  select(block: Block): void {
    this.release();
    this.last = block;
  }

  release(): void {
    this.offset = this.dragFrom = undefined;
  }

  refuse(direction: Direction = 'S'): void {
    this.bump = { at: performance.now(), direction };
    this.table.play(sounds.blocked);
  }

  /** Returns whether it used the press. */
  press({ action, shift, repeat }: Omit<Press, 'hand'>): boolean {
    const block = this.selected;
    const direction = DIRECTION_OF[action];
    if (!block) return false;
    if (direction) this.steer(block, direction, shift, repeat);
    else if (repeat) return false;
    else if (this.holding && (action === 'grab' || action === 'pass')) this.drop(block);
    else if (this.holding && action === 'pause') this.putBack();
    else if (action === 'grab') this.grab();
    else if (action === 'remove' && this.table.remove) this.remove(block);
    else return false;
    return true;
  }

  /** Returns whether it used the event. */
  pointer(event: Pointer): boolean {
    if (event.type === 'down') {
      // A pause can swallow the end of a drag.
      this.release();
      const { x, y } = this.grid.cellAt(event);
      const block = blockAt(this.table.blocks(), x, y);
      if (!block) return false;
      this.select(block);
      if (event.button === 2) this.remove(block);
      if (event.button !== 0) return true;
      this.grab();
      this.dragFrom = event.x;
      return true;
    }
    const block = this.selected;
    if (!block || this.dragFrom === undefined) return false;
    if (event.type !== 'wheel') this.slideTo(block, Math.round((event.x - this.dragFrom) / this.grid.cell));
    if (event.type === 'up') this.drop(block);
    return true;
  }

  private steer(block: Block, direction: Direction, shift: boolean, repeat: boolean): void {
    if (shift && DX[direction]) this.offset ??= 0;
    if (this.offset !== undefined) {
      if (!this.slideTo(block, this.offset + DX[direction]) && !repeat) this.refuse(direction);
      return;
    }
    const next = neighbour(this.table.blocks(), block, direction);
    if (next) {
      this.last = next;
      this.table.play(sounds.select);
    } else if (!repeat) this.refuse(direction);
  }

  private grab(): void {
    this.offset = 0;
    this.table.play(sounds.grab);
  }

  /** Goes as far as it can, and returns whether it moved at all. */
  private slideTo(block: Block, wanted: number): boolean {
    const offset = clamp(wanted, ...reach(this.table.terrain, this.table.blocks(), block));
    if (offset === this.offset) return false;
    this.offset = offset;
    this.table.play(sounds.nudge, 2 ** ((block.x + offset) / this.grid.columns / 2));
    return true;
  }

  private drop(block: Block): void {
    const by = this.offset;
    if (!by) return this.putBack();
    this.release();
    this.last = { ...block, x: block.x + by };
    this.table.slide(block, by);
  }

  private putBack(): void {
    this.release();
    this.table.play(sounds.letGo);
  }

  private remove(block: Block): void {
    this.release();
    this.table.remove?.(block);
  }
}
