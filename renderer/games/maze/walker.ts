import { Container, type Sprite } from 'pixi.js';
import { DX, DY, type Direction } from '../../../shared/core/grid.ts';
import { phase } from '../../kit/easing.ts';
import { fillPath, strokePath } from '../../kit/paint.ts';
import type { Surface } from '../../kit/scene.ts';
import { figure, UNITS, type Paint } from './art.ts';
import { WALKER } from './outlines.ts';

export interface Pose {
  /** The middle of the character, in pixels. */
  x: number;
  y: number;
  /** The width of a room, in pixels. */
  size: number;
  facing: Direction;
  /** Rooms walked so far, with the fraction, which swings the feet; `undefined` when standing. */
  stride: number | undefined;
  /** Smiles, as at the finish. */
  happy?: boolean;
}

const BUMP_MS = 180;
const CHEER_MS = 1100;
const CHEER_HOPS = 3;
const BLINK_EVERY_MS = 3100;
const BLINK_MS = 110;

/** The character: it looks where it is going, patters, blinks, flattens against walls and jumps for joy. */
export class Walker {
  readonly shape = new Container();
  private readonly torso = new Container();
  private readonly feet: Sprite[];
  private readonly tails: Sprite;
  private readonly eyes: Sprite;
  private readonly smile: Sprite;
  private bumped = { at: -Infinity, direction: 'N' as Direction };
  private cheeredAt = -Infinity;

  /** `size` is the widest room, in pixels, in which it has to look sharp. */
  constructor(
    private readonly surface: Surface,
    size: number,
  ) {
    const { text, blue, ink, board } = surface.palette;
    const part = (paint: Paint) => {
      const sprite = figure(surface, size, paint);
      sprite.setSize(UNITS);
      return sprite;
    };
    this.feet = [0, 1].map(() => part((context) => fillPath(context, blue, WALKER.foot)));
    this.tails = part((context) => fillPath(context, blue, WALKER.tails));
    this.eyes = part((context) => fillPath(context, ink, WALKER.eyes));
    this.smile = part((context) => strokePath(context, ink, 4.5, WALKER.happyEyes));
    const body = part((context) => {
      strokePath(context, board, 7, WALKER.body);
      fillPath(context, text, WALKER.body);
      fillPath(context, blue, WALKER.band);
    });
    this.torso.addChild(this.tails, body, this.eyes, this.smile);
    this.shape.addChild(...this.feet, this.torso);
  }

  bump(direction: Direction): void {
    this.bumped = { at: performance.now(), direction };
  }

  cheer(): void {
    this.cheeredAt = performance.now();
  }

  /** Returns whether it needs another frame. */
  draw(now: number, { x, y, size, facing, stride, happy }: Pose): boolean {
    const liveliness = this.surface.reducedMotion ? 0 : 1;
    const bump = phase(now, this.bumped.at, BUMP_MS);
    const cheer = phase(now, this.cheeredAt, CHEER_MS);
    const swing = liveliness * Math.sin((stride ?? 0) * Math.PI);
    const hop = liveliness * Math.abs(Math.sin(cheer * CHEER_HOPS * Math.PI)) * (1 - cheer / 2);
    const squash = liveliness * Math.sin(bump * Math.PI);
    const [wallX, wallY] = [DX[this.bumped.direction] * squash, DY[this.bumped.direction] * squash];
    const flatten = 0.2 * (Math.abs(wallX) - Math.abs(wallY)) + 0.1 * hop;

    this.shape.position.set(x, y - 0.4 * size * hop);
    this.shape.scale.set(size / UNITS);
    this.torso.position.set(16 * wallX, 16 * wallY - 2 - 6 * Math.abs(swing));
    this.torso.scale.set(1 - flatten, 1 + flatten);
    this.torso.rotation = stride === undefined ? 0 : 0.16 * liveliness * DX[facing];
    for (const [index, foot] of this.feet.entries()) {
      const side = index === 0 ? -1 : 1;
      foot.position.set(side * (14 - 20 * Math.abs(swing * DX[facing])), 31 + 6 * side * swing);
    }
    const behind = facing === 'W' ? 1 : -1;
    this.tails.position.set(27 * behind, -17);
    this.tails.rotation = (behind > 0 ? Math.PI : 0) + 0.45 * swing + hop;

    this.smile.visible = happy === true || cheer < 1;
    this.eyes.visible = !this.smile.visible;
    this.eyes.position.set(10 * DX[facing], 3 + 6 * DY[facing]);
    const blinking = liveliness > 0 && this.eyes.visible && now % BLINK_EVERY_MS < BLINK_MS;
    this.eyes.height = blinking || bump < 1 ? UNITS / 4 : UNITS;
    return bump < 1 || cheer < 1 || blinking;
  }
}
