import { roll } from '../core/random.ts';
import { distance, findFree, ITEM, neighbour, NOWHERE, occupy, vacate } from './board.ts';
import type { Item, ItemKind, SnakeState } from './state.ts';

const WORTH: Record<ItemKind, Pick<Item, 'points' | 'growth'>> = {
  plain: { points: 1, growth: 1 },
  special: { points: 3, growth: 5 },
  portal: { points: 1, growth: 1 },
  poison: { points: -2, growth: -3 },
  exit: { points: 10, growth: 0 },
};

/** No hazard appears this near the head, or this far straight ahead of it. */
const CLEAR_AROUND = 2;
const CLEAR_AHEAD = 5;

export const isFood = (item: Item) => item.growth > 0;

export function itemAt({ board, items }: SnakeState, cell: number): Item | undefined {
  return board.tiles[cell] === ITEM ? items.find((item) => item.cell === cell) : undefined;
}

export function drawFree(state: SnakeState, suits?: (cell: number) => boolean): number {
  return roll(state, (dice) => findFree(state.board, dice, suits));
}

/** Lays an item, by default on any free cell. With nowhere to go it is not laid. */
export function lay(state: SnakeState, kind: ItemKind, cell = drawFree(state)): Item | undefined {
  if (cell === NOWHERE) return undefined;
  const { points, growth } = WORTH[kind];
  const item = { kind, cell, points, growth, leadsTo: cell };
  occupy(state.board, cell, ITEM);
  state.items.push(item);
  return item;
}

export function removeItems(state: SnakeState, goes: (item: Item) => boolean): void {
  const gone = state.items.filter(goes);
  for (const { cell } of gone) vacate(state.board, cell);
  state.items = state.items.filter((item) => !gone.includes(item));
}

/** Whether a hazard appearing there would leave the player no time to react. */
export function isInFrontOfHead({ board, snakes }: SnakeState, cell: number): boolean {
  const { head, heading, turns } = snakes[0]!;
  if (distance(board, head, cell) <= CLEAR_AROUND) return true;
  return [heading, ...turns].some((way) => {
    let ahead = head;
    for (let step = 0; step < CLEAR_AHEAD && ahead !== NOWHERE && ahead !== cell; step++) {
      ahead = neighbour(board, ahead, way);
    }
    return ahead === cell;
  });
}
