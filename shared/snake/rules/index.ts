import type { Rule, RuleName } from '../state.ts';
import { apple } from './apple.ts';
import { duel } from './duel.ts';
import { feast } from './feast.ts';
import { flip } from './flip.ts';
import { labyrinth } from './labyrinth.ts';
import { poison } from './poison.ts';
import { portal } from './portal.ts';
import { rubble } from './rubble.ts';
import { rush } from './rush.ts';
import { zen } from './zen.ts';

/** A state names its rules, since functions do not survive `structuredClone`. Wrapping is up to the board. */
export const RULES: Record<RuleName, Rule> = {
  wrap: {},
  apple,
  feast,
  portal,
  flip,
  rubble,
  poison,
  rush,
  zen,
  labyrinth,
  duel,
};
