import { Container, Graphics, type PointData } from 'pixi.js';
import { DIRECTIONS, DX, DY, type Direction } from '../../../shared/core/grid.ts';
import { neighbour } from '../../../shared/snake/board.ts';
import { isFood } from '../../../shared/snake/items.ts';
import type { SnakeState } from '../../../shared/snake/state.ts';
import { clamp, phase } from '../../kit/easing.ts';
import type { Surface } from '../../kit/scene.ts';
import { AFT, Body, DIGESTED, FORE, type Skin } from './body.ts';
import { Head, type Expression } from './head.ts';
import { centreOf, type Layout } from './layout.ts';
import { TURN } from './paint.ts';
import { Spine } from './spine.ts';
import { Trunk } from './trunk.ts';

/** The head covers about two thirds of a turn in this time. */
const TURN_MS = 32;
const FRAME_MS = 17;
/** How much of a queued turn the head shows before its step comes. */
const LEAN = 0.6;
const BUMP_MS = 240;

const angleOf = (way: Direction) => ((DIRECTIONS.indexOf(way) - 1) * TURN) / 4;
/** The shorter way round from one angle to another. */
const swing = (from: number, to: number) => to - from - TURN * Math.round((to - from) / TURN);

/** One snake on the screen. */
export class Serpent {
  readonly shape = new Container();
  private readonly spine: Spine;
  private readonly body: Body;
  private readonly gates = new Graphics();
  private readonly head: Head;
  /** The head again, coming in over the opposite edge. */
  private twin: Head | undefined;
  private trunk: Trunk | undefined;
  private angle: number | undefined;
  private drawnAt = 0;
  private bumpedAt = -Infinity;
  /** The steps at which it ate. */
  private meals: number[] = [];

  constructor(
    private readonly surface: Surface,
    private readonly layout: Layout,
    private readonly skin: Skin,
    private readonly seat: number,
  ) {
    this.spine = new Spine(layout);
    this.body = new Body(this.spine, layout.cell, skin);
    this.head = new Head(surface, layout.cell, skin);
    this.shape.addChild(this.body.shape, this.gates, this.head.shape);
  }

  swallow(step: number): void {
    this.meals = [...this.meals.filter((meal) => meal <= step && step - meal < DIGESTED), step];
  }

  /** For when the head is suddenly elsewhere. */
  forget(): void {
    this.meals = [];
    this.angle = undefined;
  }

  bump(): void {
    if (!this.surface.reducedMotion) this.bumpedAt = performance.now();
  }

  /** Returns whether it needs another frame. */
  draw(state: SnakeState, blend: number, now: number): boolean {
    const snake = state.snakes[this.seat]!;
    const moved = this.spine.follow(snake, state.steps, blend);
    const resumes = snake.length - AFT;
    if (resumes > FORE) {
      this.trunk ??= new Trunk(this.surface, this.layout, this.skin);
      if (!this.trunk.shape.parent) this.shape.addChildAt(this.trunk.shape, 0);
    }
    if (moved) this.trunk?.draw(this.spine, resumes);
    const bulges = this.meals.map((meal) => state.steps - meal).filter((bulge) => bulge < DIGESTED);
    this.body.draw(resumes, bulges);
    this.body.shape.visible = snake.length > 1;
    if (state.rules.includes('portal')) this.drawGates(state);
    const turning = this.turnHead(state, now);
    const bump = phase(now, this.bumpedAt, BUMP_MS);
    this.placeHead(state, blend, 0.22 * Math.sin(bump * Math.PI));
    return turning || bump < 1;
  }

  private turnHead({ snakes, crashes }: SnakeState, now: number): boolean {
    const { heading, turns, headMoved } = snakes[this.seat]!;
    const facing = crashes.find(({ seat }) => seat === this.seat)?.way;
    const lean = swing(angleOf(heading), angleOf(turns[0] ?? heading)) * (headMoved ? LEAN : 1);
    const target = facing ? angleOf(facing) : angleOf(heading) + lean;
    const left = swing(this.angle ?? target, target);
    // After a still spell the turn starts now, not when the last frame was drawn.
    const elapsed = clamp(now - this.drawnAt, 0, 2 * FRAME_MS);
    const settled = Math.abs(left) < 0.02 || this.surface.reducedMotion;
    this.angle = settled ? target : target - left * Math.exp(-elapsed / TURN_MS);
    this.drawnAt = now;
    return !settled;
  }

  private placeHead(state: SnakeState, blend: number, lunge: number): void {
    const { spine, head, layout, angle = 0 } = this;
    const at = spine.at(spine.start);
    const crossing = spine.start > 0 && spine.breaksAfter(0);
    const teleporting = crossing && this.isPortal(state, 0);
    const place = {
      x: (at.x + Math.cos(angle) * lunge) * layout.cell,
      y: (at.y + Math.sin(angle) * lunge) * layout.cell,
    };
    const expression = this.expression(state, place, blend);
    head.shape.updateTransform({ ...place, rotation: angle });
    head.shape.scale.set(teleporting ? 0.5 + Math.abs(spine.start - 0.5) : 1);
    head.show(expression);
    if (this.twin) this.twin.shape.visible = false;
    if (!crossing || teleporting) return;
    this.twin ??= new Head(this.surface, layout.cell, this.skin);
    const way = spine.back(0);
    const across = (spine.start < 0.5 ? -1 : 1) * layout.cell;
    this.shape.addChild(this.twin.shape).visible = true;
    this.twin.shape.position.set(
      place.x + DX[way] * layout.width * across,
      place.y + DY[way] * layout.height * across,
    );
    this.twin.shape.rotation = angle;
    this.twin.show(expression);
  }

  /** Idle habits run on the game's clock, so that they stop when it does. */
  private expression(state: SnakeState, place: PointData, blend: number): Expression {
    const { turns, headMoved, length } = state.snakes[this.seat]!;
    const hatchling = length === 1;
    const [food] = state.items
      .filter(isFood)
      .map(({ cell }) => centreOf(this.layout, cell))
      .map(({ x, y }) => ({
        far: Math.hypot(x - place.x, y - place.y),
        angle: Math.atan2(y - place.y, x - place.x),
      }))
      .sort((a, b) => a.far - b.far);
    const wanted = turns.at(-1);
    const gaze = swing(this.angle!, wanted ? angleOf(wanted) : (food?.angle ?? this.angle!));
    if (state.crashes.some(({ seat }) => seat === this.seat))
      return { gaze, gape: 0, tongue: 0.8, eyes: 'crossed', hatchling };
    const hunger = food && Math.abs(gaze) < 0.7 ? clamp(2.6 - food.far / this.layout.cell, 0, 1) : 0;
    const gape = this.meals.at(-1) === state.steps ? this.spine.start : hunger;
    const idle = headMoved && !gape && !this.surface.reducedMotion;
    const beat = idle ? (state.steps + blend + 9 * this.seat) % 29 : 0;
    const resting = state.phase === 'blocked' || state.ending === 'full';
    return {
      gaze,
      gape,
      hatchling,
      tongue: Math.sin(clamp((beat - 8) / 3, 0, 0.999) * Math.PI),
      eyes: resting || (beat > 22 && beat < 23) ? 'shut' : 'open',
    };
  }

  private isPortal({ board }: SnakeState, index: number): boolean {
    const { cells } = this.spine;
    return neighbour(board, cells[index]!, this.spine.back(index)) !== cells[index + 1];
  }

  /** A hoop wherever the body goes into or comes out of a portal. */
  private drawGates(state: SnakeState): void {
    const { spine, gates } = this;
    const { cell } = this.layout;
    const { orange, board } = this.surface.palette;
    gates.clear();
    for (let index = 0; index + 0.5 < spine.end; index++) {
      if (!spine.breaksAfter(index) || !this.isPortal(state, index)) continue;
      const size = cell * clamp(2 * (spine.end - index - 0.5), 0, 1);
      for (const side of [index, index + 1]) {
        const { x, y, acrossX } = spine.at(index + 0.5, side);
        const [wide, tall] = Math.abs(acrossX) > 0.5 ? [0.5, 0.18] : [0.18, 0.5];
        gates.ellipse(x * cell, y * cell, wide * size, tall * size);
        gates.fill(board).stroke({ color: orange, width: 0.09 * size });
      }
    }
  }
}
