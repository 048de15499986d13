import type { Direction } from './grid.ts';

/**
 * What a player can rebind, with the default keys. Movement names physical keys (`KeyW`), so that WASD
 * keeps its shape on every layout; the first and second key of a direction are the two players of a duel.
 * Commands name the letter (`P`).
 */
export const ACTIONS = {
  up: { label: 'Up', keys: ['ArrowUp', 'KeyW'] },
  down: { label: 'Down', keys: ['ArrowDown', 'KeyS'] },
  left: { label: 'Left', keys: ['ArrowLeft', 'KeyA'] },
  right: { label: 'Right', keys: ['ArrowRight', 'KeyD'] },
  grab: { label: 'Grab or drop', keys: ['Space'] },
  pass: { label: 'Pass', keys: ['Enter'] },
  remove: { label: 'Delete', keys: ['X'] },
  undo: { label: 'Undo', keys: ['Z', 'Backspace'] },
  hint: { label: 'Hint', keys: ['H'] },
  restart: { label: 'Restart level', keys: ['R'] },
  pause: { label: 'Pause', keys: ['Escape', 'P'] },
  mute: { label: 'Mute', keys: ['M'] },
} as const;

export type Action = keyof typeof ACTIONS;

export const DIRECTION_OF: Partial<Record<Action, Direction>> = { up: 'N', right: 'E', down: 'S', left: 'W' };
