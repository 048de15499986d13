import { melody, type Sound } from '../../kit/sound.ts';

export const sounds = {
  turn: { soft: true, notes: [{ wave: 'sine', hz: 330, toHz: 392, ms: 28 }] },
  crunch: melody('triangle', [523, 784], 45),
  gulp: {
    notes: [
      { wave: 'sine', hz: 420, toHz: 210, ms: 70 },
      { wave: 'sine', hz: 280, toHz: 620, ms: 90, at: 70 },
    ],
  },
  zap: { notes: [{ wave: 'sawtooth', hz: 440, toHz: 1100, ms: 85 }] },
  warp: {
    notes: [
      { wave: 'sine', hz: 1200, toHz: 240, ms: 90 },
      { wave: 'triangle', hz: 240, toHz: 1400, ms: 130, at: 80 },
    ],
  },
  chip: melody('square', [392, 587], 35),
  boing: { notes: [{ wave: 'triangle', hz: 260, toHz: 780, ms: 110 }] },
  plop: { notes: [{ wave: 'sine', hz: 300, toHz: 900, ms: 75 }] },
  echo: { notes: [0, 130].map((at) => ({ wave: 'triangle' as const, hz: 659, ms: 100, at })) },
  chime: { notes: [528, 792].map((hz) => ({ wave: 'sine' as const, hz, ms: 520 })) },
  arpeggio: melody('square', [523, 659, 880], 32),
  snap: { notes: [{ wave: 'square', hz: 700, toHz: 350, ms: 55 }] },
  coin: melody('square', [988, 1319, 1976], 55),
  flip: { notes: [{ wave: 'triangle', hz: 780, toHz: 260, ms: 130, at: 110 }] },
  sick: melody('sawtooth', [311, 277, 208], 80),
  rockfall: { notes: [{ wave: 'triangle', hz: 150, toHz: 50, ms: 170, at: 200 }] },
  streakLost: { soft: true, notes: [{ wave: 'triangle', hz: 440, toHz: 220, ms: 180 }] },
  rest: { soft: true, notes: [{ wave: 'sine', hz: 220, toHz: 196, ms: 160 }] },
  unlock: melody('triangle', [392, 523, 659, 784], 75),
  cheer: melody('square', [523, 659, 784, 1047], 80),
  draw: melody('triangle', [392, 392], 150),
  crash: {
    notes: [
      { wave: 'sawtooth', hz: 190, toHz: 40, ms: 260 },
      { wave: 'square', hz: 95, toHz: 35, ms: 200 },
    ],
  },
} satisfies Record<string, Sound>;
