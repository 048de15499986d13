import type { Trail } from './trail.ts';

const UNREACHED = -1;
/** The walk to the next food counts for more than a step now, since the same shape serves later foods too. */
const WALK_WEIGHT = 1.3;
/** A far cell stays far for several foods, so its cost also grows with the square of its distance. */
const FAR_WEIGHT = 0.24;

/**
 * Spreads out from the head, entering each cell of the body only once the tail has left it. It reaches every
 * cell: it cannot be trapped, so it finds the tail, and behind the tail it passes the whole body.
 */
export class Flood {
  /** The steps from the head to each cell. */
  readonly distance: Int32Array;
  /** The cells reached so far, nearest first. */
  private readonly queue: Int32Array;
  private expanded = 0;
  reached = 0;

  constructor(private readonly trail: Trail) {
    this.distance = new Int32Array(trail.lanes.none);
    this.queue = new Int32Array(trail.lanes.none);
  }

  /** Fills in `distance` for every cell. */
  survey(): void {
    this.start();
    for (let distance = 1; this.expanded < this.reached; distance++) this.spread(this.trail.steps, distance);
  }

  /** After a survey, the cells of a shortest way from the head to `goal`. */
  wayTo(goal: number): number[] {
    const { entries } = this.trail.lanes;
    const way = [];
    for (let cell = goal, left = this.distance[goal]!; left > 0; left--) {
      way.push(cell);
      cell = entries[2 * cell + (this.distance[entries[2 * cell]!] === left - 1 ? 0 : 1)]!;
    }
    return way.reverse();
  }

  /** What the next food is expected to cost once the trail has eaten, or `Infinity` if that passes `limit`. */
  outlook(limit: number): number {
    const { lanes, length, steps } = this.trail;
    const free = lanes.count - length - 1;
    const farWeight = FAR_WEIGHT / Math.sqrt(lanes.count);
    let total = 0;
    this.start();
    for (let distance = 1, missing = free; missing > 0 && this.expanded < this.reached; distance++) {
      const cost = ((WALK_WEIGHT + farWeight * distance) * distance) / free;
      if (total + missing * cost >= limit) return Infinity;
      // Eating holds the tail back by a step.
      const found = this.spread(steps - 1, distance);
      missing -= found;
      total += found * cost;
    }
    return total;
  }

  private start(): void {
    this.distance.fill(UNREACHED)[this.trail.head] = 0;
    this.queue[0] = this.trail.head;
    this.expanded = 0;
    this.reached = 1;
  }

  /** Reaches the cells at `distance`, and counts those of them that were already free at step `now`. */
  private spread(now: number, distance: number): number {
    const { queue, distance: distances, reached: end } = this;
    const { freeAt, lanes } = this.trail;
    const { exits } = lanes;
    let reached = end;
    let found = 0;
    for (let index = this.expanded; index < end; index++) {
      const first = 2 * queue[index]!;
      for (let exit = first; exit < first + 2; exit++) {
        const cell = exits[exit]!;
        if (freeAt[cell]! > now + distance || distances[cell] !== UNREACHED) continue;
        distances[cell] = distance;
        queue[reached++] = cell;
        if (freeAt[cell]! <= now) found++;
      }
    }
    this.expanded = end;
    this.reached = reached;
    return found;
  }
}
