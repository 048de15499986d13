import { Container } from 'pixi.js';
import { DX, DY } from '../../../shared/core/grid.ts';
import {
  fall,
  rightOf,
  shift,
  type Block,
  type Blocks,
  type Rect,
} from '../../../shared/rectangles/physics.ts';
import { reach } from '../../../shared/rectangles/slides.ts';
import type { Step } from '../../../shared/rectangles/steps.ts';
import { clamp, lerp, phase } from '../../kit/easing.ts';
import { Effects } from '../../kit/effects.ts';
import type { Surface } from '../../kit/scene.ts';
import { BlockArt, type Look } from './block-art.ts';
import { BlockLayer } from './block-layer.ts';
import type { Grid } from './grid.ts';
import { Hand, type Table } from './hand.ts';
import { Marks } from './marks.ts';
import { sounds } from './sounds.ts';
import { Timeline, type Cues } from './timeline.ts';

export interface PlayfieldOptions extends Table, Partial<Pick<Cues, 'happened' | 'entrance'>> {
  lookOf(this: void, block: Block): Look;
}

const FRAME_MS = 16;
/** What follows the hand closes two thirds of its gap in this time. */
const FOLLOW_MS = 28;
const BUMP_MS = 160;
/** Blocks that land together make one thud. */
const THUD_GAP_MS = 45;

const missing = (before: Blocks, after: Blocks) =>
  before.filter((block) => after.every(({ id }) => id !== block.id));

/** Blocks that slide, fall and vanish, and the hand that moves them. All three modes are drawn on one. */
export class Playfield {
  /** A view adds its backdrop to the surface first, and then draws on `under` and `over` in each frame. */
  readonly shape = new Container();
  readonly under: Marks;
  readonly over: Marks;
  readonly art: BlockArt;
  readonly hand: Hand;
  readonly timeline: Timeline;
  readonly effects: Effects;
  private readonly layer: BlockLayer;
  private ring?: Rect;
  private drawnAt = 0;
  private thudAt = 0;

  constructor(
    private readonly surface: Surface,
    private readonly grid: Grid,
    private readonly options: PlayfieldOptions,
  ) {
    this.art = new BlockArt(surface, grid.cell, options.lookOf);
    this.layer = new BlockLayer(grid, this.art, surface.reducedMotion);
    this.hand = new Hand(options, grid);
    this.effects = new Effects(surface);
    this.under = new Marks(grid);
    this.over = new Marks(grid);
    this.timeline = new Timeline({
      entrance: options.entrance,
      happened: (step, before) => this.happened(step, before),
      landed: (block, distance) => this.landed(block, distance),
    });
    this.timeline.advance(0, options.blocks());
    this.shape.addChild(this.under.shape, this.layer.shape, this.over.shape, this.effects.layer);
    surface.root.addChild(this.shape);
  }

  play(steps: Step[]): void {
    this.hand.release();
    // A frame's head start, so that the very next frame already shows movement.
    this.timeline.play(steps, performance.now() - FRAME_MS);
  }

  /** Returns whether it needs another frame. */
  draw(now: number, showHand: boolean): boolean {
    const { timeline, hand } = this;
    const passed = clamp(now - this.drawnAt, FRAME_MS / 4, 2 * FRAME_MS);
    const pull = this.surface.reducedMotion ? 1 : 1 - Math.exp(-passed / FOLLOW_MS);
    const follow = (from: number, to: number) => (Math.abs(to - from) < 0.01 ? to : lerp(from, to, pull));
    this.drawnAt = now;
    if (hand.holding) timeline.finish();
    timeline.advance(now, this.options.blocks());
    this.under.shape.clear();
    this.over.shape.clear();
    const selected = showHand ? hand.selected : undefined;
    const pieces = [...timeline.pieces.values()];
    let moving = timeline.busy;
    for (const piece of timeline.busy ? [] : pieces) {
      const x = piece.block.x + (piece.block === selected ? (hand.offset ?? 0) : 0);
      piece.x = follow(piece.x, x);
      moving ||= piece.x !== x;
    }
    this.drawGlow();
    if (selected && hand.holding) this.drawHeld(selected);
    const ringing = selected !== undefined && this.drawRing(selected, now, follow);
    return [this.layer.draw(pieces, now), this.effects.draw(now), ringing, moving].includes(true);
  }

  /** Sparks in the block's colour from part of it. */
  shatter(block: Block, part: Rect = block, force = 1): void {
    const count = Math.min(14, 3 + 2 * part.width * part.height);
    const radius = this.grid.cell * force * (0.9 + Math.sqrt(part.width * part.height) / 2);
    this.effects.burst(...this.grid.centre(part), this.art.colourOf(block), radius, count);
  }

  private happened(step: Step, before: Blocks): void {
    if (step.type === 'remove' || step.type === 'match') {
      for (const block of missing(before, step.blocks)) {
        this.shatter(block);
        this.effects.ring(
          ...this.grid.centre(block),
          this.art.colourOf(block),
          this.grid.cell * (0.6 + Math.min(block.width, block.height) / 2),
        );
      }
    }
    if (step.type === 'remove' || step.type === 'rewind') this.options.play(sounds[step.type]);
    if (step.type === 'slide') this.options.play(sounds.letGo);
    this.options.happened?.(step, before);
  }

  private landed(block: Block, distance: number): void {
    if (distance > 2) {
      for (const x of [block.x, rightOf(block)]) {
        this.effects.burst(
          this.grid.x(x),
          this.grid.y(block.y),
          this.surface.palette.muted,
          Math.max(10, this.grid.cell / 2),
          3,
        );
      }
    }
    if (this.drawnAt - this.thudAt < THUD_GAP_MS) return;
    this.thudAt = this.drawnAt;
    this.options.play(sounds.land, 1.5 / Math.min(9, block.width * block.height) ** 0.25);
  }

  private drawGlow(): void {
    const { glow, pieces } = this.timeline;
    if (!glow) return;
    const { step, share } = glow;
    const doomed =
      step.type === 'rows'
        ? step.rows.map((y) => ({ x: 0, y, width: this.grid.columns, height: 1 }))
        : missing(
            [...pieces.values()].map(({ block }) => block),
            step.blocks,
          );
    for (const rect of doomed)
      this.over.wash(rect, '#ffffff', (this.surface.reducedMotion ? 0.4 : 0.9) * share, 0.04 * share);
  }

  /** How far the held block can go, and a ghost of where it would land. */
  private drawHeld(block: Block): void {
    const { terrain, blocks } = this.options;
    const { palette } = this.surface;
    const offset = this.hand.offset ?? 0;
    const [min, max] = reach(terrain, blocks(), block);
    this.under.wash({ ...block, x: block.x + min, width: block.width + max - min }, palette.text, 0.07);
    const landing = fall(terrain, shift(blocks(), block, offset)).find(({ id }) => id === block.id)!;
    if (landing.y !== block.y) this.over.ghost(landing, this.art.colourOf(block));
    const x = this.timeline.pieces.get(block.id)!.x;
    if (offset > min) this.over.chevron({ ...block, x: x - 0.8, width: 0.8 }, -1, palette.text);
    if (offset < max) this.over.chevron({ ...block, x: x + block.width, width: 0.8 }, 1, palette.text);
  }

  /** The selection glides from block to block. Returns whether it is still on its way. */
  private drawRing(selected: Block, now: number, follow: (from: number, to: number) => number): boolean {
    const { hand, timeline } = this;
    const { palette, reducedMotion } = this.surface;
    const piece = timeline.pieces.get(selected.id);
    const target = piece ? { ...piece.block, x: piece.x, y: piece.y } : selected;
    const from = hand.holding || timeline.busy ? target : (this.ring ?? target);
    const sides = ['x', 'y', 'width', 'height'] as const;
    const ring = { ...target };
    for (const side of sides) ring[side] = follow(from[side], target[side]);
    this.ring = ring;
    const bump = phase(now, hand.bump.at - FRAME_MS, BUMP_MS);
    const push = reducedMotion ? 0 : 0.14 * Math.sin(Math.PI * bump);
    const pushed = {
      ...ring,
      x: ring.x + push * DX[hand.bump.direction],
      y: ring.y - push * DY[hand.bump.direction],
    };
    if (hand.holding) this.over.wash(pushed, '#ffffff', 0.22);
    this.over.ring(pushed, bump < 1 ? palette.danger : palette.text, palette.board, hand.holding ? 2.2 : 1.6);
    return bump < 1 || sides.some((side) => ring[side] !== target[side]);
  }
}
