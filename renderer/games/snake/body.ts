import { Graphics } from 'pixi.js';
import { mix } from '../../kit/colour.ts';
import { clamp, lerp } from '../../kit/easing.ts';
import { lit, shaded } from './paint.ts';
import type { Spine } from './spine.ts';

export interface Skin {
  head: string;
  tail: string;
  /** Tells two snakes apart without colour. A ghost has none, and no outline either. */
  markings?: 'spots' | 'bars';
}

/** In cells. */
export const RADIUS = 0.35;
export const OUTLINE = 0.045;
const TIP_RADIUS = 0.09;
const TAPER = 7;
const BULGE = 0.13;
/** A swallowed food has gone by this distance from the head. */
export const DIGESTED = 40;

/** The colours and markings change over this many cells. Beyond them, a long body is all alike. */
export const FORE = 90;
export const AFT = TAPER + 2;
const SHADES = 28;

export const outlineOf = (colour: string) => shaded(colour, 0.42);

/** The moving parts of a body: all of a short one, and both ends of a long one. */
export class Body {
  readonly shape = new Graphics();
  private readonly shades: string[];
  private readonly marks: string[];
  /** Enough for a corner to look round at this size. */
  private readonly samplesPerCell: number;
  private bulges: readonly number[] = [];

  constructor(
    private readonly spine: Spine,
    private readonly cell: number,
    private readonly skin: Skin,
  ) {
    this.shades = Array.from({ length: SHADES }, (_, shade) =>
      mix(skin.head, skin.tail, shade / (SHADES - 1)),
    );
    this.marks = this.shades.map((shade) =>
      skin.markings === 'bars' ? shaded(shade, 0.35) : lit(shade, 0.45),
    );
    this.samplesPerCell = clamp(Math.round(cell / 6), 3, 10);
  }

  /** Leaves out the cells from `FORE` up to `resumes`, which the trunk draws. */
  draw(resumes: number, bulges: readonly number[]): void {
    const { spine, skin } = this;
    const { start, end } = spine;
    const hasTrunk = resumes > FORE;
    // Each end runs a little over the trunk, or a seam would show.
    const foreEnd = hasTrunk ? FORE - 0.25 : end;
    const aftStart = hasTrunk ? resumes - 0.75 : end;
    this.bulges = bulges;
    this.shape.clear();
    const under = skin.markings ? outlineOf(skin.tail) : skin.tail;
    this.tube(start, hasTrunk ? FORE - 0.5 : end, OUTLINE, under);
    if (hasTrunk) this.tube(resumes - 0.5, end, OUTLINE, under);
    if (!skin.markings) return;
    const band = (Math.min(foreEnd, FORE) - start) / SHADES;
    this.tube(Math.min(aftStart, hasTrunk ? end : start + band * (SHADES - 1)), end, 0, skin.tail);
    for (let shade = SHADES - 1; shade >= 0; shade--) {
      const from = start + shade * band;
      this.tube(from, Math.min(foreEnd, from + band + 0.2), 0, this.shades[shade]!);
    }
    for (let distance = start + 0.9; distance < Math.min(end - 0.4, FORE - 1); distance += 0.75) {
      this.mark(distance, this.marks[Math.floor((distance - start) / band)]!);
    }
  }

  private radiusAt(distance: number): number {
    const { start, end } = this.spine;
    const fromTip = clamp((end - distance) / clamp(end - start, 1, TAPER), 0, 1);
    let swell = 0;
    for (const bulge of this.bulges) {
      const near = Math.abs(distance - bulge) / 1.1;
      if (near < 1) swell = Math.max(swell, (1 - near ** 2) ** 2 * (1 - (bulge - start) / DIGESTED));
    }
    return lerp(TIP_RADIUS, RADIUS, 1 - (1 - fromTip) ** 2) + BULGE * swell;
  }

  /** Fills the body between two distances, as one polygon for each unbroken piece. */
  private tube(from: number, to: number, outset: number, colour: string): void {
    const { spine, cell, shape } = this;
    let left: number[] = [];
    let right: number[] = [];
    const last = Math.ceil(to - 0.5);
    for (let index = Math.round(from); index <= last; index++) {
      const [enters, leaves] = [Math.max(from, index - 0.5), Math.min(to, index + 0.5)];
      const samples = Math.max(1, Math.ceil((leaves - enters) * this.samplesPerCell));
      for (let sample = left.length > 0 ? 1 : 0; sample <= samples; sample++) {
        const distance = lerp(enters, leaves, sample / samples);
        const { x, y, acrossX, acrossY } = spine.at(distance, index);
        const radius = this.radiusAt(distance) + outset;
        left.push((x + acrossX * radius) * cell, (y + acrossY * radius) * cell);
        right.push((y - acrossY * radius) * cell, (x - acrossX * radius) * cell);
      }
      if (index < last && !spine.breaksAfter(index) && spine.back(index) !== spine.front(index + 1)) continue;
      shape.poly(left.concat(right.reverse())).fill(colour);
      [left, right] = [[], []];
    }
    if (to < spine.end) return;
    const tip = spine.at(to, last);
    shape.circle(tip.x * cell, tip.y * cell, (this.radiusAt(to) + outset) * cell).fill(colour);
  }

  private mark(distance: number, colour: string): void {
    const { cell, shape } = this;
    const { x, y, acrossX, acrossY } = this.spine.at(distance);
    const size = this.radiusAt(distance) * cell * Math.min(1, (FORE - distance) / 20);
    const [wide, long] =
      this.skin.markings === 'bars' ? [size * 0.85, size * 0.3] : [size * 0.36, size * 0.56];
    const corners = [
      [acrossX * wide, acrossY * wide],
      [-acrossY * long, acrossX * long],
      [-acrossX * wide, -acrossY * wide],
      [acrossY * long, -acrossX * long],
    ] as const;
    shape.poly(corners.flatMap(([right, down]) => [x * cell + right, y * cell + down])).fill(colour);
  }
}
