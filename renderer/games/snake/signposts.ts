import { Container } from 'pixi.js';
import { DIRECTIONS, DX, DY } from '../../../shared/core/grid.ts';
import { openWays } from '../../../shared/snake/collisions.ts';
import type { SnakeState } from '../../../shared/snake/state.ts';
import { clamp } from '../../kit/easing.ts';
import { strokePath } from '../../kit/paint.ts';
import type { Surface } from '../../kit/scene.ts';
import { centreOf, type Layout } from './layout.ts';
import { bakeFigure, centred, TURN } from './paint.ts';

/** Arrows round a waiting head, one for each way that it can go. */
export class Signposts {
  readonly shape = new Container();

  constructor(
    surface: Surface,
    private readonly layout: Layout,
  ) {
    const size = clamp(layout.cell, 24, surface.height / 12);
    const reach = 0.8 * layout.cell + 0.45 * size;
    const texture = bakeFigure(surface, size, (pen) =>
      strokePath(pen, surface.palette.muted, 10, 'M-18 8L0-10L18 8'),
    );
    DIRECTIONS.forEach((way, quarter) => {
      const place = { x: DX[way] * reach, y: DY[way] * reach, rotation: (quarter * TURN) / 4 };
      this.shape.addChild(centred(texture)).updateTransform(place);
    });
  }

  pointOut(state: SnakeState): void {
    const snake = state.snakes[0]!;
    const open = openWays(state, snake);
    this.shape.position = centreOf(this.layout, snake.head);
    DIRECTIONS.forEach((way, quarter) => (this.shape.children[quarter]!.visible = open.includes(way)));
  }
}
