import { Container, Graphics, type Sprite, type Texture } from 'pixi.js';
import { NOWHERE, WALL } from '../../../shared/snake/board.ts';
import { isFood } from '../../../shared/snake/items.ts';
import type { Item, SnakeState } from '../../../shared/snake/state.ts';
import { easeIn, easeOutBack, lerp, phase } from '../../kit/easing.ts';
import type { Surface } from '../../kit/scene.ts';
import { FIGURES, type Figure } from './figures.ts';
import { centreOf, type Layout } from './layout.ts';
import { bakeFigure, centred, TURN } from './paint.ts';

const ARRIVE_MS = 260;
const MAX_ANIMATED_STEPS = 2;
/** On a board of tiny cells an item is drawn larger than its cell, to be found at all. */
const MIN_ITEM_PIXELS = 11;

interface Prop {
  sprite: Sprite;
  figure: Figure;
  arrivedAt: number;
  leftAt?: number;
}

/** What stands on the board: items, rubble and the locked exit. Each pops in and shrinks away. */
export class Props {
  readonly shape = new Container();
  private readonly timers = this.shape.addChild(new Graphics());
  private readonly textures = new Map<Figure, Texture>();
  /** By item, or by cell for a wall. */
  private readonly props = new Map<Item | number, Prop>();
  private drawnAtStep = -Infinity;

  constructor(
    private readonly surface: Surface,
    private readonly layout: Layout,
    private readonly fruit: string,
  ) {}

  /** Returns whether it needs another frame. */
  draw(state: SnakeState, blend: number, now: number): boolean {
    const present = this.census(state);
    // A fast replay takes many steps a frame, and eaten food would linger all over the board.
    const instant = state.steps - this.drawnAtStep > MAX_ANIMATED_STEPS || this.surface.reducedMotion;
    for (const [key, figure] of present) {
      if (!this.props.has(key)) this.add(key, figure, instant ? -Infinity : now);
    }
    this.drawnAtStep = state.steps;
    const time = this.surface.reducedMotion ? 0 : state.steps + (state.snakes[0]!.headMoved ? blend : 1);
    let moving = false;
    for (const [key, prop] of this.props) {
      if (!present.has(key)) prop.leftAt ??= instant ? -Infinity : now;
      const arrived = phase(now, prop.arrivedAt, ARRIVE_MS);
      const left = phase(now, prop.leftAt ?? now, state.stepMs);
      moving ||= left < 1 && (arrived < 1 || prop.leftAt !== undefined);
      if (left < 1) this.animate(prop, arrived, left, time);
      else {
        prop.sprite.destroy();
        this.props.delete(key);
      }
    }
    if (state.rules.includes('rush')) this.drawTimers(state, blend);
    return moving;
  }

  private census({ items, board, rules, exit }: SnakeState): Map<Item | number, Figure> {
    const present = new Map<Item | number, Figure>(items.map((item) => [item, item.kind]));
    if (exit !== NOWHERE && board.tiles[exit] === WALL) present.set(exit, 'gate');
    if (!rules.includes('rubble')) return present;
    for (let cell = board.tiles.indexOf(WALL); cell >= 0; cell = board.tiles.indexOf(WALL, cell + 1)) {
      present.set(cell, 'rock');
    }
    return present;
  }

  private add(key: Item | number, figure: Figure, arrivedAt: number): void {
    const { surface, layout } = this;
    const isWall = typeof key === 'number';
    const size = isWall ? layout.cell : Math.max(layout.cell, MIN_ITEM_PIXELS);
    const texture =
      this.textures.get(figure) ??
      bakeFigure(surface, size, (pen) => FIGURES[figure](pen, surface.palette, this.fruit));
    this.textures.set(figure, texture);
    const sprite = this.shape.addChild(centred(texture));
    sprite.position = centreOf(layout, isWall ? key : key.cell);
    this.props.set(key, { sprite, figure, arrivedAt });
  }

  private animate({ sprite, figure }: Prop, arrived: number, left: number, time: number): void {
    if (figure === 'rock' || figure === 'gate') {
      sprite.scale.set(lerp(2.2, 1, easeIn(arrived)) * (1 - left));
      sprite.alpha = arrived;
      return;
    }
    const sway = Math.sin(time * 0.8 + sprite.x);
    sprite.scale.set(easeOutBack(arrived) * (1 - easeIn(left)) * (1 + 0.05 * sway));
    if (figure === 'portal') sprite.rotation = time * 0.4;
    if (figure === 'poison') sprite.rotation = 0.1 * sway;
  }

  /** Rush: a ring round the food that runs out with the time for a quick bite. */
  private drawTimers({ streak, steps, items, snakes }: SnakeState, blend: number): void {
    const passed = snakes[0]!.headMoved ? blend : 0;
    const share = (streak.until - steps - passed) / (streak.until - streak.from);
    const radius = Math.max(this.layout.cell, MIN_ITEM_PIXELS) * 0.72;
    this.timers.clear();
    if (steps >= streak.until || share <= 0) return;
    for (const { cell } of items.filter(isFood)) {
      const { x, y } = centreOf(this.layout, cell);
      this.timers.moveTo(x, y - radius).arc(x, y, radius, -TURN / 4, TURN * (share - 0.25));
      this.timers.stroke({ color: this.surface.palette.gold, width: radius / 6, cap: 'round' });
    }
  }
}
