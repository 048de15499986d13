import * as v from 'valibot';
import { DIRECTIONS, type Direction } from '../core/grid.ts';
import type { Mode, Options, Outcome } from '../core/mode.ts';
import { isWaiting, startGame, tick, turn } from './engine.ts';
import { readSetup, size, speed } from './options.ts';
import type { Ending, RuleName, SnakeEvent, SnakeState } from './state.ts';

export type SnakeMode<Input = Direction> = Mode<SnakeState, Input, SnakeEvent>;

export const OUTCOMES: Record<Ending, Outcome> = {
  wall: { won: false, headline: 'Crashed!', note: 'You ran into a wall.' },
  self: { won: false, headline: 'Tangled!', note: 'You ran into yourself.' },
  rival: { won: false, headline: 'Cut off!', note: 'You ran into the other snake.' },
  'head-on': { won: false, headline: 'Head-on!', note: 'You met the other snake head-on.' },
  full: { won: true, headline: 'Board filled!', note: 'A perfect game: there is no cell left to take.' },
  sated: { won: true, headline: 'Well fed!', note: 'You ate the whole feast.' },
  escaped: { won: true, headline: 'You escaped!', note: 'The last arena is behind you.' },
  match: { won: true, headline: 'Match over' },
};

function readouts({ rules, score, snakes, streak, baseStepMs, stepMs }: SnakeState) {
  const rush = [
    { label: 'Multiplier', value: `×${streak.multiplier}` },
    { label: 'Speed', value: `${Math.round((100 * baseStepMs) / stepMs)}%` },
  ];
  return [
    { label: 'Score', value: score },
    { label: 'Length', value: snakes[0]!.length },
    ...(rules.includes('rush') ? rush : []),
  ];
}

/** Everything about a mode but its name and words, given the rules that its options switch on. */
export function playedBy(
  rulesOf: (options: Options) => readonly RuleName[],
): Omit<SnakeMode, 'id' | 'title' | 'tagline' | 'rules' | 'bot' | 'campaign'> {
  return {
    options: { size, speed },
    controls: [{ action: 'move', label: 'Turn' }],
    input: v.picklist(DIRECTIONS),
    start: (options, seed) =>
      startGame({ rules: rulesOf(options), ...readSetup(options), rival: options.rival }, seed),
    apply: (state, way) => turn(state, 0, way),
    clock: { tick, stepMs: (state) => state.stepMs, waiting: isWaiting },
    score: (state) => state.score,
    readouts,
    outcome: ({ ending }) => ending && OUTCOMES[ending],
    ranking: () => 'score',
  };
}
