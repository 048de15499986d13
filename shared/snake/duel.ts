import * as v from 'valibot';
import { plural } from '../core/format.ts';
import { DIRECTIONS, type Direction } from '../core/grid.ts';
import type { OptionSpec, Outcome } from '../core/mode.ts';
import { turn } from './engine.ts';
import { OUTCOMES, playedBy, type SnakeMode } from './mode.ts';
import { chooseTurn, SKILLS } from './opponent.ts';
import { size, speed } from './options.ts';
import { isTwoPlayer, ROUNDS_TO_WIN } from './rules/duel.ts';
import type { SnakeState } from './state.ts';

/** Seat 0 has the arrows. Seat 1 has WASD, or is the computer's. */
export type DuelInput = [seat: 0 | 1, way: Direction];

const rival: OptionSpec = {
  label: 'Rival',
  key: 'R',
  choices: [
    { value: 'easy', label: 'Easy computer' },
    { value: 'normal', label: 'Normal computer' },
    { value: 'hard', label: 'Hard computer' },
    { value: 'human', label: 'Two players' },
  ],
  default: 'normal',
};

export function seatName(state: SnakeState, seat: number): string {
  return (isTwoPlayer(state) ? ['Player 1', 'Player 2'] : ['You', 'Computer'])[seat]!;
}

function outcome(state: SnakeState): Outcome | undefined {
  const { ending, wins, score } = state;
  if (!ending) return undefined;
  if (ending !== 'match') {
    return { ...OUTCOMES[ending], note: `${OUTCOMES[ending].note} ${plural(score, 'round')} won in a row.` };
  }
  const headline = `${seatName(state, wins.indexOf(ROUNDS_TO_WIN))} wins!`;
  return { ...OUTCOMES.match, headline, note: `${ROUNDS_TO_WIN} rounds to ${Math.min(...wins)}.` };
}

export const duel: SnakeMode<DuelInput> = {
  ...playedBy(() => ['duel']),
  id: 'snake/duel',
  title: 'Duel',
  tagline: 'Two snakes',
  rules: [
    'Two snakes, one board: the last one moving wins the round.',
    'Both grow all the time, and faster by eating. A head-on crash is a draw.',
    'Against the computer, your score is the rounds you win in a row.',
    `With two players, the first has the arrows and the second WASD. ${ROUNDS_TO_WIN} rounds win the match, which is not ranked.`,
  ],
  options: { rival, size, speed },
  input: v.tuple([v.picklist([0, 1]), v.picklist(DIRECTIONS)]),
  apply: (state, [seat, way]) => turn(state, seat, way),
  opponent(state) {
    const skill = SKILLS[state.rival!];
    const way = skill && state.phase === 'moving' ? chooseTurn(state, 1, skill) : undefined;
    return way && [1, way];
  },
  readouts: (state) => [
    { label: 'Round', value: state.stage + 1 },
    ...(isTwoPlayer(state)
      ? state.wins.map((value, seat) => ({ label: seatName(state, seat), value }))
      : [{ label: 'Won in a row', value: state.score }]),
  ],
  outcome,
  ranking: (options) => (options.rival === 'human' ? undefined : 'score'),
};
