import type { Size } from '../../core/grid.ts';
import type { Dice } from '../../core/random.ts';
import { OPEN } from '../maze.ts';

/** Sides are numbered clockwise from north, so that side `n` is bit `n` of a cell. */
export const EAST = 1;
export const SOUTH = 2;

/** For each set of sides, twelve entries shared evenly among its one to four members. */
const SIDE_CHOICES = Uint8Array.from({ length: 16 * 12 }, (_, index) => {
  const members = [0, 1, 2, 3].filter((side) => Math.floor(index / 12) & (1 << side));
  return members[index % members.length] ?? 0;
});

/** Closed rooms, and the means to carve a maze out of them. */
export class Quarry {
  readonly width: number;
  readonly height: number;
  readonly cells: Uint8Array;
  private readonly offsets: Int32Array;
  private luck = 0;
  private picks = 0;

  constructor(
    { width, height }: Size,
    readonly dice: Dice,
  ) {
    this.width = width;
    this.height = height;
    this.cells = new Uint8Array(width * height);
    this.offsets = Int32Array.of(-width, 1, width, -1);
  }

  beyond(cell: number, side: number): number {
    return cell + this.offsets[side]!;
  }

  /** Opens a wall and returns the room behind it. */
  carve(cell: number, side: number): number {
    const next = this.beyond(cell, side);
    this.cells[cell]! |= 1 << side;
    this.cells[next]! |= 1 << (side ^ 2);
    return next;
  }

  /** The sides that have a room behind them. */
  innerSides(cell: number): number {
    const { width, cells } = this;
    const x = cell % width;
    return (
      (cell >= width ? OPEN.N : 0) |
      (x < width - 1 ? OPEN.E : 0) |
      (cell + width < cells.length ? OPEN.S : 0) |
      (x > 0 ? OPEN.W : 0)
    );
  }

  pickSide(sides: number): number {
    // One throw of the dice lasts for five picks.
    this.luck = this.picks++ % 5 === 0 ? this.dice.bits() >>> 2 : (this.luck / 12) | 0;
    return SIDE_CHOICES[sides * 12 + (this.luck % 12)]!;
  }
}
