import { playedBy, type SnakeMode } from './mode.ts';
import { speed } from './options.ts';
import { ARENAS } from './rules/labyrinth.ts';

export const labyrinth: SnakeMode = {
  ...playedBy(() => ['labyrinth']),
  id: 'snake/labyrinth',
  title: 'Labyrinth',
  tagline: 'Inside a maze',
  rules: [
    `Escape ${ARENAS.length} mazes: a quota of apples opens the exit of each.`,
    'An apple is 1 point and 3 length, and an exit is 10 points. You start each arena short again.',
    'Walls and your own body kill.',
  ],
  options: { speed },
  readouts: ({ score, stage, eaten }) => [
    { label: 'Score', value: score },
    { label: 'Arena', value: `${stage + 1} / ${ARENAS.length}` },
    { label: 'Apples', value: `${eaten} / ${ARENAS[stage]!.quota}` },
  ],
};
