import { Container, Sprite } from 'pixi.js';
import { easeOutBack, phase } from '../../kit/easing.ts';
import type { BlockArt } from './block-art.ts';
import type { Grid } from './grid.ts';
import type { Piece } from './timeline.ts';

const SQUASH_MS = 170;
const POP_MS = 180;
/** In cells, so that a tall block gives no more than a short one. */
const SQUASH = 0.16;

/** A sprite for each piece, which pops when it appears and squashes when it lands. */
export class BlockLayer {
  readonly shape = new Container();
  private readonly sprites = new Map<Piece, Sprite>();

  constructor(
    private readonly grid: Grid,
    private readonly art: BlockArt,
    private readonly calm: boolean,
  ) {}

  /** Returns whether anything is still moving. */
  draw(pieces: readonly Piece[], now: number): boolean {
    for (const [piece, sprite] of this.sprites) {
      if (pieces.includes(piece)) continue;
      sprite.destroy();
      this.sprites.delete(piece);
    }
    return pieces.filter((piece) => this.place(piece, now)).length > 0;
  }

  private place(piece: Piece, now: number): boolean {
    const { grid } = this;
    const { width, height } = piece.block;
    const sprite = this.sprites.get(piece) ?? this.shape.addChild(new Sprite({ anchor: { x: 0.5, y: 1 } }));
    this.sprites.set(piece, sprite);
    const landing = this.calm ? 1 : phase(now, piece.landedAt, SQUASH_MS);
    const birth = this.calm ? 1 : phase(now, piece.bornAt, POP_MS);
    const squash = SQUASH * Math.sin(Math.PI * landing) * (1 - landing / 2);
    const size = grid.cell * (0.7 + 0.3 * easeOutBack(birth));
    sprite.texture = this.art.textureOf(piece.block);
    sprite.setSize((width + squash / 2) * size, (height - squash) * size);
    sprite.position.set(grid.x(piece.x + width / 2), grid.y(piece.y) - (height * (grid.cell - size)) / 2);
    return landing < 1 || birth < 1;
  }
}
