import type { Sprite } from 'pixi.js';
import { brightened } from '../../kit/colour.ts';
import { fillPath, strokePath } from '../../kit/paint.ts';
import type { Surface } from '../../kit/scene.ts';
import { figure, paintGlow } from './art.ts';
import { FLAG, START } from './outlines.ts';

// Each is a centred sprite that fills a room `size` pixels wide; `setSize` fits it to a smaller one.

export function startMarker(surface: Surface, size: number): Sprite {
  return figure(surface, size, (context) => {
    strokePath(context, surface.palette.green, 7, START.ring);
    fillPath(context, surface.palette.green, START.dot);
  });
}

export function finishMarker(surface: Surface, size: number): Sprite {
  const { gold, text } = brightened(surface.palette);
  return figure(surface, size, (context) => {
    paintGlow(context, gold, 0.35);
    fillPath(context, gold, FLAG.cloth);
    strokePath(context, text, 6, FLAG.pole);
  });
}
