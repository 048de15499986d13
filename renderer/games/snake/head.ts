import { Container, type Sprite } from 'pixi.js';
import { fillPath, strokePath, type Pen } from '../../kit/paint.ts';
import type { Surface } from '../../kit/scene.ts';
import { outlineOf, type Skin } from './body.ts';
import { bakeFigure, centred, lit, oval, shaded } from './paint.ts';

export interface Expression {
  /** Where the eyes look, in radians from straight ahead. */
  gaze: number;
  /** How far the mouth is open and the tongue is out, from 0 to 1. */
  gape: number;
  tongue: number;
  eyes: 'open' | 'shut' | 'crossed';
  /** At length 1 there is no body, so the head brings a wisp of tail. */
  hatchling: boolean;
}

const SKULL = 'M-40 0C-40-34-18-47 4-45C30-43 52-26 52 0C52 26 30 43 4 45C-18 47-40 34-40 0z';
/** A little larger than a cell, to stand out from the neck. */
const SIZE = 1.1;
const HATCHLING_TAIL = 'M-24-32C-52-28-50 2-78-16C-74 22-50 32-24 32z';
const EYE_X = 2;
const EYE_YS = [-24, 24];

/** A face, drawn pointing east. */
export class Head {
  readonly shape = new Container();
  private readonly tongue: Sprite;
  private readonly wisp: Sprite;
  private readonly mouth: Sprite;
  private readonly pupils: Sprite;
  private readonly eyes: Record<Expression['eyes'], Sprite>;

  constructor(
    surface: Surface,
    private readonly cell: number,
    skin: Skin,
  ) {
    const part = (paint: (pen: Pen) => void) =>
      this.shape.addChild(centred(bakeFigure(surface, cell * SIZE, paint)));
    const pair = (paint: (pen: Pen, y: number) => void) =>
      part((pen) => EYE_YS.forEach((y) => paint(pen, y)));
    const [white, black] = [lit(skin.head, 0.96), shaded(skin.head, 0.9)];
    this.wisp = part((pen) => {
      if (skin.markings) strokePath(pen, outlineOf(skin.tail), 9, HATCHLING_TAIL);
      fillPath(pen, skin.head, HATCHLING_TAIL);
    });
    this.tongue = part((pen) => strokePath(pen, surface.palette.danger, 6, 'M20 0h54l13-9m-13 9l13 9'));
    part((pen) => {
      // The outline is open at the back, where the neck joins.
      if (skin.markings)
        strokePath(
          pen,
          outlineOf(skin.tail),
          9,
          'M-22-37C-14-44-6-46 4-45C30-43 52-26 52 0C52 26 30 43 4 45C-6 46-14 44-22 37',
        );
      fillPath(pen, skin.head, SKULL);
      for (const y of [-10, 10]) oval(pen, shaded(skin.head, 0.45), 38, y, 3);
    });
    this.mouth = part((pen) => {
      fillPath(pen, black, 'M0-27C26-22 26 22 0 27C-10 12-10-12 0-27z');
      fillPath(pen, white, 'M-4-20l15 7l-17 5zM-4 20l15-7l-17-5z');
    });
    this.mouth.x = 0.36 * cell;
    const eyeball = (pen: Pen, y: number) => {
      oval(pen, shaded(skin.head, 0.35), EYE_X, y, 20);
      oval(pen, white, EYE_X, y, 17);
    };
    this.eyes = {
      open: pair(eyeball),
      shut: pair((pen, y) => strokePath(pen, black, 6, `M${EYE_X} ${y - 13}q13 13 0 26`)),
      crossed: pair((pen, y) => {
        eyeball(pen, y);
        strokePath(pen, black, 6, `M${EYE_X - 8} ${y - 8}l16 16m0-16l-16 16`);
      }),
    };
    this.pupils = pair((pen, y) => {
      oval(pen, black, EYE_X, y, 9.5);
      oval(pen, white, EYE_X + 3, y - 3, 2.8);
    });
  }

  show({ gaze, gape, tongue, eyes, hatchling }: Expression): void {
    const { cell } = this;
    for (const [name, sprite] of Object.entries(this.eyes)) sprite.visible = name === eyes;
    this.wisp.visible = hatchling;
    this.pupils.visible = eyes === 'open';
    this.pupils.position.set(Math.cos(gaze) * 0.07 * cell, Math.sin(gaze) * 0.07 * cell);
    this.mouth.visible = gape > 0;
    this.mouth.scale.set(gape, 0.6 + 0.4 * gape);
    this.tongue.visible = tongue > 0;
    this.tongue.x = (tongue - 1) * 0.4 * cell;
  }
}
