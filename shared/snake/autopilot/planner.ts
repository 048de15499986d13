import { Flood } from './flood.ts';
import { Guide } from './guide.ts';
import type { Lanes } from './lanes.ts';
import { Trail } from './trail.ts';

/** How many steps longer than the best route a variation may be. */
const SLACK = 80;
/** The cells that the search for one food may visit, which keeps it within a frame on any board. */
const EFFORT = 60_000;

/** Finds a route to each food. A route's cost is its length plus the outlook for the food after it. */
export class Planner {
  private readonly trail: Trail;
  private readonly flood: Flood;
  private readonly guide: Guide;
  private best: number[] = [];
  private bestCost = Infinity;
  private effort = 0;

  constructor(lanes: Lanes) {
    this.trail = new Trail(lanes);
    this.flood = new Flood(this.trail);
    this.guide = new Guide(this.trail);
  }

  /** The cells from the head to the food, both included. `body` is head first, and lies along the lanes. */
  plan(body: readonly number[], food: number): number[] {
    const { trail, flood, guide } = this;
    trail.reset(body, food);
    flood.survey();
    guide.aim(flood.distance);
    this.bestCost = Infinity;
    this.effort = 0;

    for (const cell of flood.wayTo(food)) trail.advance(cell);
    while (!trail.fed) trail.advance(this.stalestExit());
    this.keepIfBetter();
    trail.rewind(0);
    if (guide.finish(trail.lanes.count)) this.keepIfBetter();
    for (let before = Infinity; this.bestCost < before; this.tryForks()) before = this.bestCost;
    return this.best;
  }

  /**
   * For food on a twin, which the shortest way can reach too soon. Always taking the exit that was used longest
   * ago is a rotor walk: it settles into a tour of every cell, which puts all the free ones ahead of the head.
   */
  private stalestExit(): number {
    const { head, freeAt, lanes } = this.trail;
    const first = lanes.exits[2 * head]!;
    const second = this.trail.otherExit(head, first);
    return freeAt[first]! <= freeAt[second]! ? first : second;
  }

  /** Walks the best route, and at each fork lets the guide finish the branch not taken. */
  private tryForks(): void {
    const { trail } = this;
    trail.rewind(0);
    for (let step = 1; step < this.best.length && this.effort < EFFORT; step++) {
      const branch = trail.otherExit(trail.head, this.best[step]!);
      if (trail.freeAt[branch]! <= step) {
        trail.advance(branch);
        if (this.guide.finish(this.best.length + SLACK)) this.keepIfBetter();
        this.effort += trail.steps - step;
        trail.rewind(step - 1);
      }
      trail.advance(this.best[step]!);
    }
  }

  private keepIfBetter(): void {
    const { steps, route } = this.trail;
    const cost = steps + this.flood.outlook(this.bestCost - steps);
    this.effort += this.flood.reached;
    if (cost >= this.bestCost) return;
    this.bestCost = cost;
    this.best = route.slice(0, steps + 1);
  }
}
