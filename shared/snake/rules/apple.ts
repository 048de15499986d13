import { isFood, lay } from '../items.ts';
import type { Rule } from '../state.ts';

/** One food at a time. */
export const apple: Rule = {
  serve(state) {
    if (!state.items.some(isFood)) lay(state, 'plain');
  },
};
