import { melody, type Sound } from '../../kit/sound.ts';

export const sounds = {
  step: { soft: true, notes: [{ wave: 'triangle', hz: 240, toHz: 170, ms: 35 }] },
  bump: { soft: true, notes: [{ wave: 'square', hz: 120, toHz: 65, ms: 80 }] },
  reveal: { notes: [{ wave: 'sine', hz: 330, toHz: 880, ms: 160 }] },
  finish: melody('triangle', [523, 659, 784, 1047, 1319], 65),
  countdown: { notes: [{ wave: 'square', hz: 880, ms: 60 }] },
  gem: melody('sine', [988, 1319], 50),
  unlock: melody('triangle', [587, 784, 1175], 85),
  wake: { soft: true, notes: [{ wave: 'sawtooth', hz: 98, toHz: 196, ms: 260 }] },
  caught: { notes: [{ wave: 'sawtooth', hz: 440, toHz: 70, ms: 420 }] },
} satisfies Record<string, Sound>;
