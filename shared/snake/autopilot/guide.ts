import type { Trail } from './trail.ts';

const STEP_COST = 9;
/** Among equal ways, the one along the body or the wall leaves the free cells in one piece. */
const OPEN_SIDE_COST = 1;
const SEAL_COST = 300;
const NO_WAY = 2 ** 29;

/** Knows roughly what it costs to reach the food from each cell, and so can finish any route quickly. */
export class Guide {
  private readonly cost: Int32Array;
  /** A ring of the cells whose cost has fallen. Each is in it at most once. */
  private readonly ring: Int32Array;
  private readonly waiting: Uint8Array;

  constructor(private readonly trail: Trail) {
    this.cost = new Int32Array(trail.lanes.none);
    this.ring = new Int32Array(trail.lanes.none);
    this.waiting = new Uint8Array(trail.lanes.none);
  }

  /** Works back from the food, judging each move at the earliest step at which it could be made. */
  aim(distance: Int32Array): void {
    const { trail, cost, ring, waiting } = this;
    const { entries, none } = trail.lanes;
    cost.fill(NO_WAY)[trail.food] = 0;
    ring[0] = trail.food;
    for (let taken = 0, added = 1; taken < added; taken++) {
      const to = ring[taken % none]!;
      waiting[to] = 0;
      for (let entry = 2 * to; entry < 2 * to + 2; entry++) {
        const from = entries[entry]!;
        if (from === none || cost[from]! <= cost[to]! + STEP_COST) continue;
        const total = cost[to]! + this.moveCost(from, to, distance[from]! + 1);
        if (total >= cost[from]!) continue;
        cost[from] = total;
        if (!waiting[from]) ring[added++ % none] = from;
        waiting[from] = 1;
      }
    }
  }

  /** Extends the trail to the food, if it can within `maxSteps` in all. It fills a pocket rather than seal it. */
  finish(maxSteps: number): boolean {
    const { trail } = this;
    while (trail.head !== trail.food && trail.steps < maxSteps) trail.advance(this.nextCell());
    return trail.fed;
  }

  private moveCost(from: number, to: number, step: number): number {
    const { trail } = this;
    if (trail.freeAt[to]! > step) return NO_WAY;
    const seals = trail.seals(from, to, step) && trail.freeAt[trail.otherExit(from, to)]! <= step;
    return STEP_COST + OPEN_SIDE_COST * trail.openSides(to, step) + (seals ? SEAL_COST : 0);
  }

  private nextCell(): number {
    const { trail, cost } = this;
    const { head, freeAt } = trail;
    const step = trail.steps + 1;
    const first = trail.lanes.exits[2 * head]!;
    const second = trail.otherExit(head, first);
    if (freeAt[second]! > step) return first;
    if (freeAt[first]! > step) return second;
    const firstSeals = trail.seals(head, first, step);
    if (firstSeals !== trail.seals(head, second, step)) return firstSeals ? second : first;
    const moreOpen = trail.openSides(first, step) - trail.openSides(second, step);
    return cost[first]! + OPEN_SIDE_COST * moreOpen <= cost[second]! ? first : second;
  }
}
