import { Container, Sprite, Text, type Texture } from 'pixi.js';
import { easeOut, easeOutBack, phase } from './easing.ts';
import type { Surface } from './scene.ts';
import { FONTS } from './theme.ts';

interface Effect {
  shape: Container;
  start: number;
  ms: number;
  update(share: number): void;
}

const MAX_EFFECTS = 240;
const DOT = 32;
const SHAKE_MS = 260;

/** Sparks, rings, rising text and screen shake. Add `layer` above the board and call `draw` each frame. */
export class Effects {
  readonly layer = new Container();
  private running: Effect[] = [];
  private readonly textures = new Map<string, Texture>();
  private shaking = { start: -Infinity, pixels: 0 };

  constructor(private readonly surface: Surface) {}

  /** Sparks that fly about `radius` pixels. */
  burst(x: number, y: number, colour: string, radius: number, count = 12): void {
    if (this.surface.reducedMotion) return;
    for (let index = 0; index < count; index++) {
      const spark = this.sprite('dot', colour);
      const angle = ((index + Math.random()) / count) * 2 * Math.PI;
      const reach = radius * (0.45 + 0.55 * Math.random());
      const size = Math.max(3, radius * (0.08 + 0.1 * Math.random()));
      this.add(spark, 350 + 300 * Math.random(), (share) => {
        const flown = reach * easeOut(share);
        spark.position.set(
          x + Math.cos(angle) * flown,
          y + Math.sin(angle) * flown + radius * 0.3 * share ** 2,
        );
        spark.setSize(size * (1 - share ** 2));
      });
    }
  }

  ring(x: number, y: number, colour: string, radius: number): void {
    if (this.surface.reducedMotion) return;
    const ring = this.sprite('ring', colour);
    ring.position.set(x, y);
    this.add(ring, 420, (share) => {
      ring.setSize(2 * radius * (0.3 + 0.7 * easeOut(share)));
      ring.alpha = 1 - share;
    });
  }

  /** Words or points that pop up, rise and fade. */
  float(x: number, y: number, text: string, colour: string, size: number, ms = 800): void {
    const { palette, reducedMotion, width } = this.surface;
    const stroke = { color: palette.board, width: size / 5, join: 'round' } as const;
    const label = new Text({
      text,
      anchor: 0.5,
      style: { fontFamily: FONTS.text, fontWeight: '700', fontSize: size, fill: colour, stroke },
    });
    const margin = label.width / 2;
    label.position.set(Math.max(margin, Math.min(width - margin, x)), y);
    this.add(label, ms, (share) => {
      label.alpha = Math.min(1, 3 * (1 - share));
      if (reducedMotion) return;
      label.y = Math.max(size / 2, y - 1.4 * size * easeOut(share));
      label.scale.set(easeOutBack(Math.min(1, share * 5)));
    });
  }

  shake(pixels: number): void {
    if (!this.surface.reducedMotion) this.shaking = { start: performance.now(), pixels };
  }

  /** Returns whether anything is still moving. */
  draw(now: number): boolean {
    this.running = this.running.filter((effect) => {
      const share = phase(now, effect.start, effect.ms);
      if (share < 1) effect.update(share);
      else effect.shape.destroy();
      return share < 1;
    });
    const sway = this.shaking.pixels * (1 - phase(now, this.shaking.start, SHAKE_MS));
    this.surface.root.position.set(sway * Math.sin(now / 11), sway * Math.cos(now / 17));
    return this.running.length > 0 || sway > 0;
  }

  private add(shape: Container, ms: number, update: Effect['update']): void {
    if (this.running.length >= MAX_EFFECTS) this.running.shift()?.shape.destroy();
    this.running.push({ shape: this.layer.addChild(shape), start: performance.now(), ms, update });
    this.surface.redraw();
  }

  // Painted in its colour, not tinted: the Canvas renderer keeps every tint for ever.
  private sprite(shape: 'dot' | 'ring', colour: string): Sprite {
    const size = shape === 'dot' ? DOT : 4 * DOT;
    const texture =
      this.textures.get(shape + colour) ??
      this.surface.bake(size, size, (context) => {
        context.fillStyle = context.strokeStyle = colour;
        context.lineWidth = 6;
        context.arc(size / 2, size / 2, size / 2 - 4, 0, 2 * Math.PI);
        if (shape === 'dot') context.fill();
        else context.stroke();
      });
    this.textures.set(shape + colour, texture);
    return new Sprite({ texture, anchor: 0.5 });
  }
}
