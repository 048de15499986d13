import { distance } from '../board.ts';
import { isFood } from '../items.ts';
import type { Rule } from '../state.ts';

export const MAX_MULTIPLIER = 5;
/** Each food shortens the step to this share of what it was, down to a share of the chosen speed's. */
const QUICKENING = 0.98;
const SHORTEST = 0.55;
/** A bite is quick if it takes at most this many steps more than the straight way: far food is no bad luck. */
const SPARE_STEPS = 8;

export const rush: Rule = {
  serve(state) {
    const { board, snakes, items, streak, steps } = state;
    const ways = items.filter(isFood).map(({ cell }) => distance(board, snakes[0]!.head, cell));
    streak.from = steps;
    streak.until = state.eaten > 0 && ways.length > 0 ? steps + Math.min(...ways) + SPARE_STEPS : steps;
  },
  ate(state, bite) {
    const { streak } = state;
    if (state.steps <= streak.until) streak.multiplier = Math.min(MAX_MULTIPLIER, streak.multiplier + 1);
    bite.points *= streak.multiplier;
    state.stepMs = Math.round(Math.max(state.baseStepMs * SHORTEST, state.stepMs * QUICKENING));
  },
  stepped({ streak, steps }, events) {
    if (steps < streak.until || streak.multiplier === 1) return;
    streak.multiplier = 1;
    events.push({ type: 'streak-lost' });
  },
};
