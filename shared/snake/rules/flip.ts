import { turnRound } from '../body.ts';
import type { Rule } from '../state.ts';

/** Time to find the new head. */
const HOLD_MS = 450;

export const flip: Rule = {
  ate(state, { seat }, events) {
    turnRound(state.snakes[seat]!);
    state.hold = Math.round(HOLD_MS / state.stepMs);
    events.push({ type: 'flipped' });
  },
};
