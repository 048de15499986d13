import type { Options, OptionSpec } from '../core/mode.ts';
import { playedBy, type SnakeMode } from './mode.ts';
import { size, speed } from './options.ts';
import type { RuleName } from './state.ts';

/**
 * The order matters: the pair is laid before its toadstools, the snake flips before a wall keeps clear of
 * its head, and toadstools wither after the wall has fallen, so that there is always a cell for food.
 */
const SWITCHES = ['wrap', 'portal', 'flip', 'rubble', 'poison', 'rush'] as const;

function toggle(label: string, initial: 'off' | 'on'): OptionSpec {
  const choices = [
    { value: 'off', label: 'Off' },
    { value: 'on', label: 'On' },
  ];
  return { label, choices, default: initial };
}

function rulesOf(options: Options): RuleName[] {
  const chosen = SWITCHES.filter((name) => options[name] === 'on');
  return chosen.includes('portal') ? chosen : ['apple', ...chosen];
}

export const mix: SnakeMode = {
  ...playedBy(rulesOf),
  id: 'snake/mix',
  title: 'Mix',
  tagline: 'Your own rules',
  rules: [
    'Play any set of Rush, Portal, Rubble, Flip and Poison at once.',
    'With Wrap on, the edges lead to the other side; with it off, they kill.',
    'Mix is not ranked.',
  ],
  options: {
    size,
    speed,
    rush: toggle('Rush', 'on'),
    portal: toggle('Portal', 'on'),
    rubble: toggle('Rubble', 'on'),
    flip: toggle('Flip', 'off'),
    poison: toggle('Poison', 'off'),
    wrap: toggle('Wrap', 'off'),
  },
  ranking: () => undefined,
};
