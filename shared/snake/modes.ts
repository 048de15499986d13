import { formatNumber } from '../core/format.ts';
import type { Outcome } from '../core/mode.ts';
import { createAutopilot } from './autopilot/index.ts';
import { OUTCOMES, playedBy, type SnakeMode } from './mode.ts';
import { FEAST_TARGET } from './rules/feast.ts';
import { MAX_MULTIPLIER } from './rules/rush.ts';

const DEADLY = 'Walls and your own body kill.';

export const classic: SnakeMode = {
  ...playedBy(() => ['apple']),
  id: 'snake/classic',
  title: 'Classic',
  tagline: 'Walls kill',
  rules: ['Eat to grow: each apple is 1 point and 1 length.', DEADLY, 'Fill the board to win.'],
  bot: createAutopilot,
};

const FEAST_WON: Outcome = { won: true, headline: 'Congratulations you WON!' };
const FEAST_LOST: Outcome = { won: false, headline: 'Sorry you LOST!' };

export const feast: SnakeMode = {
  ...playedBy(() => ['wrap', 'feast']),
  id: 'snake/feast',
  title: 'Feast',
  tagline: 'Wrap, five foods',
  rules: [
    'Five foods at a time, on a board whose edges wrap.',
    'A $ is 3 points and 5 length; an apple is 1 and 1. Eating any food replaces all five.',
    `Only your own body kills. Reach ${formatNumber(FEAST_TARGET)} points or fill the board to win.`,
  ],
  outcome({ ending }) {
    return ending && { ...OUTCOMES[ending], ...(OUTCOMES[ending].won ? FEAST_WON : FEAST_LOST) };
  },
  cheats: { H: FEAST_WON, J: FEAST_LOST },
};

export const rush: SnakeMode = {
  ...playedBy(() => ['apple', 'rush']),
  id: 'snake/rush',
  title: 'Rush',
  tagline: 'Faster each bite',
  rules: [
    'Each bite speeds you up, and quick bites multiply your points.',
    `Reach the food before its ring runs out to raise the multiplier, up to ×${MAX_MULTIPLIER}. Be late and it is back to ×1.`,
    DEADLY,
  ],
};

export const portal: SnakeMode = {
  ...playedBy(() => ['portal']),
  id: 'snake/portal',
  title: 'Portal',
  tagline: 'Food teleports',
  rules: [
    'Food comes in pairs: go into one and you come out of the other.',
    'You keep your direction, so look at the far side first.',
    DEADLY,
  ],
};

export const rubble: SnakeMode = {
  ...playedBy(() => ['apple', 'rubble']),
  id: 'snake/rubble',
  title: 'Rubble',
  tagline: 'Walls pile up',
  rules: [
    'Every second food drops a wall on the board.',
    'A wall never lands right in front of you, and never seals off a cell.',
    DEADLY,
  ],
};

export const flip: SnakeMode = {
  ...playedBy(() => ['apple', 'flip']),
  id: 'snake/flip',
  title: 'Flip',
  tagline: 'Heads and tails',
  rules: [
    'Each bite swaps your head and your tail.',
    'The snake holds for a beat, forgets its queued turns, and sets off away from its body.',
    DEADLY,
  ],
};

export const poison: SnakeMode = {
  ...playedBy(() => ['apple', 'poison']),
  id: 'snake/poison',
  title: 'Poison',
  tagline: 'Mind the toadstools',
  rules: [
    'A toadstool grows beside each apple, and costs 2 points and 3 length.',
    'Toadstools linger for a few apples before they wither.',
    DEADLY,
  ],
};

export const zen: SnakeMode = {
  ...playedBy(() => ['apple', 'zen']),
  id: 'snake/zen',
  title: 'Zen',
  tagline: 'Nothing kills',
  rules: [
    'Nothing kills: at an obstacle the snake waits for you.',
    'If it is boxed in, its tail draws in until a way opens.',
    'Zen is not ranked.',
  ],
  ranking: () => undefined,
};
