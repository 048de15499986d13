import type { Palette } from '../../kit/theme.ts';
import type { Pattern } from './floor.ts';
import type { sounds } from './sounds.ts';

type Hue = keyof Palette;

/** What sets a mode apart to the eye and the ear. */
export interface Look {
  /** The body fades from the first to the second. */
  skin: [head: Hue, tail: Hue];
  fruit: Hue;
  pattern: Pattern;
  bite: keyof typeof sounds;
}

export const LOOKS: Record<string, Look> = {
  'snake/classic': { skin: ['green', 'teal'], fruit: 'danger', pattern: 'chequer', bite: 'crunch' },
  'snake/feast': { skin: ['teal', 'blue'], fruit: 'danger', pattern: 'gingham', bite: 'gulp' },
  'snake/rush': { skin: ['gold', 'danger'], fruit: 'green', pattern: 'chevrons', bite: 'zap' },
  'snake/portal': { skin: ['blue', 'violet'], fruit: 'orange', pattern: 'stars', bite: 'warp' },
  'snake/rubble': { skin: ['orange', 'coral'], fruit: 'green', pattern: 'bricks', bite: 'chip' },
  'snake/flip': { skin: ['coral', 'blue'], fruit: 'gold', pattern: 'halves', bite: 'boing' },
  'snake/poison': { skin: ['green', 'gold'], fruit: 'danger', pattern: 'bubbles', bite: 'plop' },
  'snake/labyrinth': { skin: ['gold', 'green'], fruit: 'danger', pattern: 'flagstones', bite: 'echo' },
  'snake/zen': { skin: ['teal', 'violet'], fruit: 'coral', pattern: 'ripples', bite: 'chime' },
  'snake/mix': { skin: ['violet', 'coral'], fruit: 'green', pattern: 'diamonds', bite: 'arpeggio' },
  'snake/duel': { skin: ['green', 'blue'], fruit: 'gold', pattern: 'lanes', bite: 'snap' },
};

export const RIVAL_SKIN: Look['skin'] = ['coral', 'violet'];
