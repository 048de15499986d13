import { melody, type Sound } from '../../kit/sound.ts';

export const sounds = {
  select: { soft: true, notes: [{ wave: 'sine', hz: 660, ms: 35 }] },
  grab: { soft: true, notes: [{ wave: 'triangle', hz: 330, toHz: 520, ms: 70 }] },
  nudge: { soft: true, notes: [{ wave: 'triangle', hz: 440, ms: 40 }] },
  letGo: { soft: true, notes: [{ wave: 'triangle', hz: 480, toHz: 300, ms: 70 }] },
  blocked: { soft: true, notes: [{ wave: 'square', hz: 130, toHz: 100, ms: 70 }] },
  land: { soft: true, notes: [{ wave: 'sine', hz: 190, toHz: 70, ms: 110 }] },
  remove: { notes: [{ wave: 'sawtooth', hz: 520, toHz: 90, ms: 160 }] },
  rewind: { soft: true, notes: [{ wave: 'sine', hz: 700, toHz: 320, ms: 130 }] },
  clear: melody('triangle', [392, 494, 587], 50),
  bigClear: melody('triangle', [392, 494, 587, 784, 988], 50),
  levelUp: melody('square', [392, 523, 659, 784], 75),
  deleteEarned: melody('sine', [988, 1319], 70),
  hint: melody('sine', [880, 1109], 70),
  deadEnd: melody('triangle', [294, 220], 120),
} satisfies Record<string, Sound>;

const PENTATONIC = [0, 2, 4, 7, 9, 12, 14, 16];

/** Each link of a chain sounds one step higher. */
export function pitchOfLink(link: number): number {
  return 2 ** (PENTATONIC[Math.min(link, PENTATONIC.length) - 1]! / 12);
}
