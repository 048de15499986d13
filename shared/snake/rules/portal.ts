import { DIRECTIONS } from '../../core/grid.ts';
import { distance, isSolid, neighbour, NOWHERE } from '../board.ts';
import { drawFree, isFood, lay } from '../items.ts';
import type { Rule, SnakeState } from '../state.ts';

const MIN_APART = 4;

/** By choice clear of the walls, so that the head does not come out facing one, and away from its twin. */
function drawGate(state: SnakeState, twin?: number): number {
  const { board } = state;
  const cell = drawFree(
    state,
    (each) =>
      (twin === undefined || distance(board, each, twin) >= MIN_APART) &&
      DIRECTIONS.every((way) => !isSolid(board, neighbour(board, each, way))),
  );
  return cell === NOWHERE ? drawFree(state) : cell;
}

export const portal: Rule = {
  serve(state) {
    if (state.items.some(isFood)) return;
    if (state.board.freeCount < 2) {
      lay(state, 'plain');
      return;
    }
    const first = lay(state, 'portal', drawGate(state))!;
    const second = lay(state, 'portal', drawGate(state, first.cell))!;
    first.leadsTo = second.cell;
    second.leadsTo = first.cell;
  },
};
