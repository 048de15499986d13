import { FREE, NOWHERE, offset } from '../board.ts';
import { dropTail } from '../body.ts';
import { drawFree, isFood, isInFrontOfHead, lay, removeItems } from '../items.ts';
import { roll } from '../../core/random.ts';
import type { Item, Rule, SnakeState } from '../state.ts';

/** The oldest toadstools wither, to keep about one for this many free cells. */
const FREE_CELLS_EACH = 40;
const MAX_TOADSTOOLS = 24;
/** How far from its food a toadstool grows, along each axis. */
const NEAR = [-2, -1, 0, 1, 2];

const isPoison = (item: Item) => item.kind === 'poison';

function drawBeside(state: SnakeState, food: Item): number {
  const fair = (cell: number) => !isInFrontOfHead(state, cell);
  const near = NEAR.flatMap((x) => NEAR.map((y) => offset(state.board, food.cell, x, y))).filter(
    (cell) => cell !== NOWHERE && state.board.tiles[cell] === FREE && fair(cell),
  );
  return near.length > 0 ? roll(state, (dice) => dice.pick(near)) : drawFree(state, fair);
}

export const poison: Rule = {
  ate(state) {
    const kept = Math.min(MAX_TOADSTOOLS, Math.floor(state.board.freeCount / FREE_CELLS_EACH));
    const withered = state.items.filter(isPoison).reverse().slice(kept);
    removeItems(state, (item) => withered.includes(item));
  },
  serve(state) {
    // Toadstools are laid after their food, so food that comes last is new.
    if (state.items.slice(-1).some(isPoison)) return;
    for (const food of state.items.filter(isFood)) lay(state, 'poison', drawBeside(state, food));
  },
  touched(state, { seat, item }, events) {
    const snake = state.snakes[seat]!;
    for (let lost = 0; lost < -item.growth && snake.length > 1; lost++) {
      events.push({ type: 'shed', cell: snake.tail });
      dropTail(state.board, snake);
    }
  },
};
