import { DIRECTIONS } from '../../core/grid.ts';
import { isSolid, neighbour, NOWHERE, occupy, offset, WALL, type Board } from '../board.ts';
import { drawFree, isInFrontOfHead } from '../items.ts';
import type { Rule } from '../state.ts';

/** The eight cells around one, clockwise from the top: sides at even places, corners at odd. */
const RING_X = [0, 1, 1, 1, 0, -1, -1, -1];
const RING_Y = [-1, -1, 0, 1, 1, 1, 0, -1];

/** If its open sides are joined around it, any path through the cell can go round it instead. */
function canBeBypassed(board: Board, cell: number): boolean {
  const open = RING_X.map((x, place) => !isSolid(board, offset(board, cell, x, RING_Y[place]!)));
  const cutOff = [0, 2, 4, 6].filter((side) => open[side] && !(open[side + 1] && open[(side + 2) % 8]));
  return cutOff.length <= 1;
}

/** Food in a dead end could be eaten only by dying. */
function leavesDeadEnd(board: Board, cell: number): boolean {
  const openBeside = (centre: number) =>
    DIRECTIONS.map((way) => neighbour(board, centre, way)).filter((each) => !isSolid(board, each));
  return openBeside(cell).some((beside) => openBeside(beside).length <= 2);
}

export const rubble: Rule = {
  ate(state, _bite, events) {
    if (state.eaten % 2 === 1) return;
    const { board } = state;
    const cell = drawFree(
      state,
      (each) => !isInFrontOfHead(state, each) && canBeBypassed(board, each) && !leavesDeadEnd(board, each),
    );
    if (cell === NOWHERE) return;
    occupy(board, cell, WALL);
    events.push({ type: 'wall-fell', cell });
  },
};
