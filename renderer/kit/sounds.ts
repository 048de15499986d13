import { melody, type Sound } from './sound.ts';

/** The arcade's own sounds. Each game has its own list. */
export const sounds = {
  move: { soft: true, notes: [{ wave: 'triangle', hz: 520, ms: 45 }] },
  choose: { ...melody('triangle', [660, 880], 45), soft: true },
  count: { notes: [{ wave: 'triangle', hz: 440, ms: 90 }] },
  go: { notes: [{ wave: 'triangle', hz: 880, ms: 140 }] },
  lost: melody('triangle', [392, 330, 262, 196], 110),
  won: melody('triangle', [523, 659, 784, 1047], 90),
  record: melody('square', [523, 659, 784, 1047, 784, 1047, 1319], 85),
} satisfies Record<string, Sound>;
