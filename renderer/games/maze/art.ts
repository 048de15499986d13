import { Color, Sprite, type Texture } from 'pixi.js';
import type { Surface } from '../../kit/scene.ts';

/** Figures are painted in a square of this many units, with the origin in its middle. It stands for one room. */
export const UNITS = 100;

export type Paint = (context: CanvasRenderingContext2D) => void;

/** Paints a figure for rooms up to `size` pixels wide. */
export function bakeFigure(surface: Surface, size: number, paint: Paint): Texture {
  const pixels = Math.ceil(size);
  return surface.bake(pixels, pixels, (context) => {
    context.translate(pixels / 2, pixels / 2);
    context.scale(pixels / UNITS, pixels / UNITS);
    context.lineCap = context.lineJoin = 'round';
    paint(context);
  });
}

/** A centred sprite one room wide. */
export function figure(surface: Surface, size: number, paint: Paint): Sprite {
  return new Sprite({ texture: bakeFigure(surface, size, paint), anchor: 0.5, width: size, height: size });
}

/** A pool of light that fades out at the edge of the figure. */
export function paintGlow(context: CanvasRenderingContext2D, colour: string, strength: number): void {
  const glow = context.createRadialGradient(0, 0, 0, 0, 0, UNITS / 2);
  glow.addColorStop(0, withAlpha(colour, strength));
  glow.addColorStop(1, withAlpha(colour, 0));
  context.fillStyle = glow;
  context.fillRect(-UNITS / 2, -UNITS / 2, UNITS, UNITS);
}

export function withAlpha(colour: string, alpha: number): string {
  return new Color(colour).setAlpha(alpha).toRgbaString();
}
