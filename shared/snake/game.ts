import type { Game } from '../core/mode.ts';
import { duel } from './duel.ts';
import { labyrinth } from './labyrinth.ts';
import { mix } from './mix.ts';
import { classic, feast, flip, poison, portal, rubble, rush, zen } from './modes.ts';

export const snake: Game = {
  id: 'snake',
  title: 'Snake',
  modes: [classic, feast, rush, portal, rubble, flip, poison, labyrinth, zen, mix, duel],
  demo: { mode: 'snake/classic', options: { size: '14x8', speed: 'fast' }, fromMs: 14_000 },
  daily: { mode: 'snake/classic', options: {} },
};
