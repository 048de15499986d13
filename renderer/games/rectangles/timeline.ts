import type { Block, Blocks } from '../../../shared/rectangles/physics.ts';
import type { Step } from '../../../shared/rectangles/steps.ts';
import { easeOut, lerp } from '../../kit/easing.ts';

/** A block as it is shown, between cells. */
export interface Piece {
  block: Block;
  x: number;
  y: number;
  /** When it last landed or appeared. */
  landedAt: number;
  bornAt: number;
}

export interface Cues {
  /** The moment at which a step shows. `before` is the position that it replaces. */
  happened(step: Step, before: Blocks): void;
  landed(block: Block, distance: number): void;
  /** The height at which a new block comes in, if it does not appear where it is. */
  entrance?(): number;
}

/** Milliseconds to fall one cell. As under real gravity, four cells take twice as long. */
const FALL_MS = 88;
const GLIDE_MS = 130;
/** What is about to vanish glows first, and a breath afterwards lets each link of a chain be seen. */
const GLOW_MS = 130;
const BREATH_MS = 130;

const vanishes = ({ type }: Step) => type === 'rows' || type === 'match';

/** Plays the steps of a turn one after another. The engine is already at their end. */
export class Timeline {
  readonly pieces = new Map<number, Piece>();
  /** The step whose blocks are glowing, and how brightly. */
  glow?: { step: Step; share: number };
  private shown: Blocks = [];
  private queue: Step[] = [];
  private startedAt = 0;
  private origins?: Map<Piece, { x: number; y: number }>;

  constructor(private readonly cues: Cues) {}

  get busy(): boolean {
    return this.queue.length > 0;
  }

  awaits(type: Step['type']): boolean {
    return this.queue.some((step) => step.type === type);
  }

  play(steps: Step[], now: number): void {
    this.finish();
    this.queue = [...steps];
    this.startedAt = now;
  }

  /** Jumps to the end, because the player is ready to go on. Clears are still celebrated. */
  finish(): void {
    for (const step of this.queue) if (step.blocks !== this.shown) this.commit(step, -Infinity);
    if (this.busy) this.jumpTo(this.shown);
  }

  /** Brings the pieces up to `now`. A `live` position that no step led to is shown at once. */
  advance(now: number, live: Blocks): void {
    if ((this.queue.at(-1)?.blocks ?? this.shown) !== live) this.jumpTo(live);
    this.glow = undefined;
    for (let step; (step = this.queue[0]);) {
      const elapsed = Math.max(0, now - this.startedAt);
      const ms = vanishes(step) ? this.vanish(step, elapsed) : this.travel(step, elapsed);
      if (elapsed < ms) return;
      this.startedAt += ms;
      this.origins = undefined;
      this.queue.shift();
    }
  }

  private jumpTo(blocks: Blocks): void {
    this.queue = [];
    this.origins = undefined;
    this.adopt(blocks, -Infinity);
    for (const piece of this.pieces.values()) Object.assign(piece, { x: piece.block.x, y: piece.block.y });
  }

  private adopt(blocks: Blocks, now: number): void {
    this.shown = blocks;
    for (const id of this.pieces.keys()) if (!blocks.some((block) => block.id === id)) this.pieces.delete(id);
    for (const block of blocks) {
      const piece = this.pieces.get(block.id);
      if (piece?.block.height === block.height) {
        piece.block = block;
        continue;
      }
      const entrance = piece ? undefined : this.cues.entrance?.();
      const bornAt = piece || entrance !== undefined ? -Infinity : now;
      this.pieces.set(block.id, { block, x: block.x, y: entrance ?? block.y, landedAt: -Infinity, bornAt });
    }
  }

  private commit(step: Step, now: number): void {
    const before = this.shown;
    this.adopt(step.blocks, now);
    this.cues.happened(step, before);
  }

  private vanish(step: Step, elapsed: number): number {
    if (elapsed < GLOW_MS) this.glow = { step, share: elapsed / GLOW_MS };
    else if (this.shown !== step.blocks) this.commit(step, this.startedAt);
    return GLOW_MS + BREATH_MS;
  }

  /** Returns how long the step lasts. */
  private travel(step: Step, elapsed: number): number {
    if (!this.origins) {
      this.commit(step, this.startedAt);
      this.origins = new Map([...this.pieces.values()].map((piece) => [piece, { x: piece.x, y: piece.y }]));
    }
    if (step.type === 'add') return this.cues.entrance ? 0 : GLIDE_MS;
    let longest = 0;
    for (const [piece, from] of this.origins) {
      const { x, y } = piece.block;
      const distance = Math.hypot(from.x - x, from.y - y);
      if (distance === 0) continue;
      const ms = step.type === 'fall' ? FALL_MS * Math.sqrt(distance) : GLIDE_MS * Math.min(1, distance);
      const time = Math.min(1, elapsed / ms);
      const share = step.type === 'fall' ? time ** 2 : easeOut(time);
      if (step.type === 'fall' && time === 1 && piece.y !== y) {
        piece.landedAt = this.startedAt + ms;
        this.cues.landed(piece.block, distance);
      }
      Object.assign(piece, time === 1 ? { x, y } : { x: lerp(from.x, x, share), y: lerp(from.y, y, share) });
      longest = Math.max(longest, ms);
    }
    return longest;
  }
}
