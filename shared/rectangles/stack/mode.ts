import * as v from 'valibot';
import { plural } from '../../core/format.ts';
import type { Mode } from '../../core/mode.ts';
import { roll, seedRandom, type RandomState } from '../../core/random.ts';
import type { Blocks } from '../physics.ts';
import { cellEntries, slideSchema } from '../slides.ts';
import type { Step } from '../steps.ts';
import { lookAheadMove } from './bots.ts';
import { dropWave, FULL_HEIGHT, levelOf, makeMove, type Pile, type StackInput } from './turn.ts';
import { drawWave, WELL } from './waves.ts';

export interface StackState extends Pile {
  /** Drops at the end of this turn. */
  wave: Blocks;
  nextId: number;
  random: RandomState;
  over: boolean;
}

const OPENING_WAVES = 4;
const UNPLAYED = { turns: 0, score: 0, rows: 0, deletes: 1, streak: 0, chain: 0 };

function prepareWave(state: StackState): void {
  state.wave = roll(state, (dice) => drawWave(dice, levelOf(state), state.nextId));
  state.nextId += state.wave.length;
}

export const stack: Mode<StackState, StackInput, Step> = {
  id: 'rectangles/stack',
  title: 'Stack',
  tagline: 'Slide, fill, chain',
  rules: [
    'Slide rectangles to fill rows before the pile crosses the ceiling.',
    'Each turn, slide one rectangle, delete one or pass. Then the wave above the board drops.',
    'Several rows at once, chains within a turn and clears on consecutive turns multiply the points.',
    'Every ten rows earn a delete. You can hold three.',
    'Waves grow every 25 turns, and from level 11 the ceiling comes down.',
  ],
  options: {},
  controls: [
    { action: 'move', label: 'Select' },
    { action: 'grab', label: 'Grab, drop' },
    { action: 'left', shift: true, label: 'Slide' },
    { action: 'right', shift: true, label: 'Slide' },
    { action: 'remove', label: 'Delete' },
    { action: 'pass', label: 'Pass' },
  ],
  input: v.variant('type', [
    slideSchema(WELL.width, FULL_HEIGHT),
    v.strictObject({ type: v.literal('delete'), ...cellEntries(WELL.width, FULL_HEIGHT) }),
    v.strictObject({ type: v.literal('pass') }),
  ]),

  start(_options, seed) {
    const random = seedRandom(seed);
    const state: StackState = { ...UNPLAYED, blocks: [], wave: [], nextId: 0, random, over: false };
    prepareWave(state);
    for (let count = 0; count < OPENING_WAVES; count++) {
      dropWave(state, state.wave);
      prepareWave(state);
    }
    return { ...state, ...UNPLAYED };
  },

  apply(state, input) {
    const steps: Step[] = [];
    if (state.over || !makeMove(state, input, steps)) return undefined;
    state.over = !dropWave(state, state.wave, steps);
    if (state.over) state.wave = [];
    else prepareWave(state);
    return steps;
  },

  score: (state) => state.score,
  readouts: (state) => [
    { label: 'Score', value: state.score },
    { label: 'Level', value: levelOf(state) },
    { label: 'Rows', value: state.rows },
    { label: 'Deletes', value: state.deletes },
  ],
  outcome(state) {
    if (!state.over) return undefined;
    const note = `The pile crossed the ceiling on turn ${state.turns + 1}, with ${plural(state.rows, 'row')} cleared.`;
    return { won: false, headline: 'Topped out', note };
  },
  ranking: () => 'score',
  bot: () => ({ choose: lookAheadMove }),
};
