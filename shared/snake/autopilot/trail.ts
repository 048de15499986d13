import type { Lanes } from './lanes.ts';

const NEVER = 2 ** 30;
/** A pocket that the tail reopens within this many steps does no harm. */
const HARMLESS_STEPS = 12;

/** The snake and a route being tried ahead of it, which can be taken back. Steps count from the real head. */
export class Trail {
  /** The first step at which the head may enter each cell. */
  readonly freeAt: Int32Array;
  /** The real head, then the cell of each step up to `steps`. */
  readonly route: number[] = [];
  steps = 0;
  length = 0;
  food = 0;
  /** The step at which the body leaves the shore of each island. */
  private readonly clearAt: Int32Array;
  /** For each step, the times that it replaced: its cell's, its block's and its junction's. */
  private readonly replaced = [0, 0, 0];

  constructor(readonly lanes: Lanes) {
    this.freeAt = new Int32Array(lanes.none + 1);
    this.clearAt = new Int32Array(lanes.none);
  }

  /** `body` is head first. */
  reset(body: readonly number[], food: number): void {
    this.freeAt.fill(0)[this.lanes.none] = NEVER;
    this.clearAt.fill(0);
    this.length = body.length;
    for (let step = 1; step <= body.length; step++) this.cover(body[body.length - step]!, step);
    this.route[0] = body[0]!;
    this.steps = 0;
    this.food = food;
  }

  get head(): number {
    return this.route[this.steps]!;
  }

  /** Food on a twin cannot be eaten as the tail leaves the other, for the tail would stay. The last food can. */
  get fed(): boolean {
    if (this.steps === 0 || this.head !== this.food) return false;
    return this.replaced[3 * this.steps]! < this.steps || this.length === this.lanes.count;
  }

  advance(cell: number): void {
    const step = ++this.steps;
    this.route[step] = cell;
    this.replaced[3 * step] = this.freeAt[cell]!;
    this.replaced[3 * step + 1] = this.clearAt[this.lanes.block[cell]!]!;
    this.replaced[3 * step + 2] = this.clearAt[this.lanes.junction[cell]!]!;
    this.cover(cell, step + this.length);
  }

  rewind(steps: number): void {
    for (let step = this.steps; step > steps; step--) {
      const cell = this.route[step]!;
      this.freeAt[cell] = this.replaced[3 * step]!;
      this.clearAt[this.lanes.block[cell]!] = this.replaced[3 * step + 1]!;
      this.clearAt[this.lanes.junction[cell]!] = this.replaced[3 * step + 2]!;
    }
    this.steps = steps;
  }

  otherExit(cell: number, exit: number): number {
    const { exits } = this.lanes;
    return exits[2 * cell]! + exits[2 * cell + 1]! - exit;
  }

  /** Whether a move at a fork meets an island that the body already touches, and so closes off free cells. */
  seals(from: number, to: number, step: number): boolean {
    const { block, junction } = this.lanes;
    const island = block[from] === block[to] ? junction[to]! : block[to]!;
    return this.clearAt[island]! > step + HARMLESS_STEPS;
  }

  /** How many of a cell's neighbours are free at that step. */
  openSides(cell: number, step: number): number {
    let open = 0;
    for (let side = 4 * cell; side < 4 * cell + 4; side++) {
      if (this.freeAt[this.lanes.neighbours[side]!]! <= step) open++;
    }
    return open;
  }

  private cover(cell: number, until: number): void {
    this.freeAt[cell] = until;
    this.clearAt[this.lanes.block[cell]!] = until;
    this.clearAt[this.lanes.junction[cell]!] = until;
  }
}
