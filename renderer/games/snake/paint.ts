import { Sprite, type Texture } from 'pixi.js';
import { mix } from '../../kit/colour.ts';
import type { Pen } from '../../kit/paint.ts';
import type { Surface } from '../../kit/scene.ts';

export const TURN = 2 * Math.PI;

/** Light and shadow are the same in every theme. */
export const lit = (colour: string, share: number) => mix(colour, '#ffffff', share);
export const shaded = (colour: string, share: number) => mix(colour, '#000000', share);

export function oval(pen: Pen, fill: Pen['fillStyle'], x: number, y: number, rx: number, ry = rx, tilt = 0) {
  pen.beginPath();
  pen.ellipse(x, y, rx, ry, tilt, 0, TURN);
  pen.fillStyle = fill;
  pen.fill();
}

/** Bakes a picture two cells across, painted around the origin with 100 units to a cell. */
export function bakeFigure(surface: Surface, cell: number, paint: (pen: Pen) => void): Texture {
  return surface.bake(2 * cell, 2 * cell, (pen) => {
    pen.translate(cell, cell);
    pen.scale(cell / 100, cell / 100);
    paint(pen);
  });
}

export const centred = (texture: Texture) => new Sprite({ texture, anchor: 0.5 });
