import { DIRECTIONS, DX, DY, OPPOSITE, type Direction } from '../../../shared/core/grid.ts';
import { columnOf, rowOf, type Board } from '../../../shared/snake/board.ts';
import { linkedCell, linkedWay, type Snake } from '../../../shared/snake/body.ts';
import { clamp } from '../../kit/easing.ts';

/** A place on the spine, in cells, with the unit vector across the body there. */
export interface Vertebra {
  x: number;
  y: number;
  acrossX: number;
  acrossY: number;
}

/** How far the tail's tip reaches beyond the middle of its cell. */
const TIP = 0.3;
/** How far the middle of a quarter circle is from the middle of its cell, along each axis. */
const CORNER_CUT = (1 - Math.SQRT1_2) / 2;

/**
 * The line that a snake lies along, between two steps. Distances are in cells from the middle of the head's
 * cell, so cell `n` holds `n - 0.5` to `n + 0.5`: a straight line or a quarter circle from side to side.
 */
export class Spine {
  /** Where the snake begins and ends. */
  start = 0;
  end = 0;
  /** From the head to the cell that the tail has just left. */
  readonly cells: Uint16Array;
  /** The side of each cell that leads towards the tail, as a place in `DIRECTIONS`. */
  private readonly backs: Uint8Array;
  private heading: Direction = 'E';
  private pose = '';

  constructor(private readonly board: Pick<Board, 'width' | 'height'>) {
    this.cells = new Uint16Array(board.width * board.height + 1);
    this.backs = new Uint8Array(this.cells.length);
  }

  /** Returns whether the body lies on other cells than before. */
  follow(snake: Snake, step: number, blend: number): boolean {
    this.heading = snake.heading;
    this.start = snake.headMoved * (1 - blend);
    this.end = snake.length - 1 + snake.tailMoved * (1 - blend) + TIP;
    // Walking 9,000 cells is for once a step, not once a frame.
    const pose = `${step} ${snake.head} ${snake.tail} ${snake.length} ${snake.heading}`;
    if (pose === this.pose) return false;
    this.pose = pose;
    for (let index = 0, cell = snake.head; index <= snake.length; index++) {
      const link = snake.behind[cell]!;
      this.cells[index] = cell;
      this.backs[index] = DIRECTIONS.indexOf(linkedWay(link));
      cell = linkedCell(link);
    }
    return true;
  }

  front(index: number): Direction {
    return index === 0 ? this.heading : OPPOSITE[DIRECTIONS[this.backs[index - 1]!]!];
  }

  back(index: number): Direction {
    const back = DIRECTIONS[this.backs[index]!]!;
    // A snake of one cell can double back.
    return back === this.front(index) ? OPPOSITE[back] : back;
  }

  /** Whether the body jumps, over an edge or through a portal, between this cell and the next. */
  breaksAfter(index: number): boolean {
    const { board, cells } = this;
    const back = DIRECTIONS[this.backs[index]!]!;
    const [here, next] = [cells[index]!, cells[index + 1]!];
    return (
      columnOf(board, next) - columnOf(board, here) !== DX[back] ||
      rowOf(board, next) - rowOf(board, here) !== DY[back]
    );
  }

  /** On the boundary of two cells, `index` says which is meant. */
  at(distance: number, index = Math.round(distance)): Vertebra {
    const [front, back] = [this.front(index), this.back(index)];
    const along = distance - index;
    const x = columnOf(this.board, this.cells[index]!) + 0.5;
    const y = rowOf(this.board, this.cells[index]!) + 0.5;
    if (front === OPPOSITE[back]) {
      return { x: x + DX[back] * along, y: y + DY[back] * along, acrossX: -DY[back], acrossY: DX[back] };
    }
    const angle = ((along + 0.5) * Math.PI) / 2;
    const [sin, cos] = [Math.sin(angle), Math.cos(angle)];
    // The head turns in the very middle of a cell, and the corner rounds off as it leaves.
    const sharp = CORNER_CUT * (2 * sin * cos) ** 2 * clamp(1 - (index - this.start), 0, 1);
    const [forward, backward] = [(1 - sin) / 2 - sharp, (1 - cos) / 2 - sharp];
    return {
      x: x + DX[front] * forward + DX[back] * backward,
      y: y + DY[front] * forward + DY[back] * backward,
      acrossX: DY[front] * cos - DY[back] * sin,
      acrossY: DX[back] * sin - DX[front] * cos,
    };
  }
}
