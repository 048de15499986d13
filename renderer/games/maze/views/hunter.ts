import { Container, type Sprite } from 'pixi.js';
import { DX, DY } from '../../../../shared/core/grid.ts';
import type { Hunter } from '../../../../shared/maze/games/hunters.ts';
import { ROOM } from '../../../../shared/maze/games/mover.ts';
import { fillPath, strokePath } from '../../../kit/paint.ts';
import type { Surface } from '../../../kit/scene.ts';
import { figure, paintGlow } from '../art.ts';
import { HUNTER } from '../outlines.ts';
import type { Layout } from './layout.ts';

/** A hunter shivers for this many ticks before it wakes. */
const STIRRING_TICKS = 30;

export class HunterFigure {
  readonly shape = new Container();
  private readonly glow: Sprite;
  private readonly eyes: Sprite;
  private readonly shutEyes: Sprite;

  constructor(
    private readonly surface: Surface,
    private readonly layout: Layout,
    { ambushes }: Hunter,
  ) {
    const { palette } = surface;
    const { size } = layout;
    const colour = ambushes ? palette.violet : palette.danger;
    const body = figure(surface, size, (context) => {
      strokePath(context, palette.board, 7, HUNTER.body);
      fillPath(context, colour, HUNTER.body);
      if (ambushes) strokePath(context, palette.ink, 4, HUNTER.stripes);
    });
    this.glow = figure(surface, 2 * size, (context) => paintGlow(context, colour, 0.4));
    this.eyes = figure(surface, size, (context) => fillPath(context, palette.ink, HUNTER.eyes));
    this.shutEyes = figure(surface, size, (context) => strokePath(context, palette.ink, 5, HUNTER.shutEyes));
    this.shape.addChild(this.glow, body, this.eyes, this.shutEyes);
  }

  /** `further` is how far it has come since the last tick. */
  draw(hunter: Hunter, further: number): void {
    const { asleep, facing, gone } = hunter;
    const { size } = this.layout;
    this.shape.position.copyFrom(this.layout.place(hunter, further));
    this.shape.scale.set(1 - 0.2 * Math.min(1, asleep / STIRRING_TICKS));
    this.glow.visible = this.eyes.visible = asleep === 0;
    this.shutEyes.visible = asleep > 0;
    this.eyes.position.set(0.06 * size * DX[facing], 0.06 * size * DY[facing]);
    if (this.surface.reducedMotion) return;
    const prowl = Math.sin((2 * Math.PI * (gone + further)) / ROOM);
    this.shape.rotation = 0.12 * (prowl + (asleep < STIRRING_TICKS ? Math.sin(asleep) : 0));
  }
}
