import { seededDice } from '../../shared/core/random.ts';
import { LEVELS } from '../../shared/rectangles/pairs/levels.ts';
import { pairs } from '../../shared/rectangles/pairs/mode.ts';
import { findHint } from '../../shared/rectangles/pairs/solver.ts';
import { MAX_COMMANDS, readScript, runScript } from '../../shared/rectangles/sandbox/script.ts';
import { newWorld } from '../../shared/rectangles/sandbox/world.ts';
import { greedyMove, legalMoves, lookAheadMove } from '../../shared/rectangles/stack/bots.ts';
import { stack, type StackState } from '../../shared/rectangles/stack/mode.ts';
import type { StackInput } from '../../shared/rectangles/stack/turn.ts';
import { median, type Figure } from './measure.ts';

/** CPU time, which other programs on the machine hardly change. */
function cpuMs(task: () => unknown): number {
  const start = process.cpuUsage();
  task();
  const { user, system } = process.cpuUsage(start);
  return (user + system) / 1000;
}

function play(games: number, choose: (state: StackState) => StackInput): StackState[] {
  return Array.from({ length: games }, (_, game) => {
    const state = stack.start({}, `bench ${game}`);
    while (!state.over) stack.apply(state, choose(state));
    return state;
  });
}

/** The rules were balanced in a simulation with other bots, so these are near its figures, not equal. */
function balance(what: string, unit: string, values: number[], designed: number): Figure {
  const ours = median(values);
  const baseline = { name: 'as designed', value: designed };
  return {
    what: `Stack: median ${what}`,
    unit,
    ours,
    baseline,
    target: 'within 25%',
    met: Math.abs(ours / designed - 1) <= 0.25,
  };
}

function within(what: string, ours: number, limit: number): Figure {
  return { what, unit: 'ms', ours, target: `under ${limit} ms`, met: ours < limit };
}

export default function measure(): Figure[] {
  const dice = seededDice('random play');
  const scores = (games: StackState[]) => games.map(({ score }) => score);
  let planned: StackState[] = [];
  const planningMs = cpuMs(() => (planned = play(101, lookAheadMove)));
  const turns = planned.map((game) => game.turns);
  const hintMs = LEVELS.map((_, index) => {
    const state = pairs.start({ level: String(index + 1) }, '');
    return cpuMs(() => findHint(state, [state.blocks]));
  });
  const script = 'create 1,9+8,4\nmoveright 1,1+30\nmoveleft 31,1+5\ndelete 26,1\n'.repeat(MAX_COMMANDS / 4);
  return [
    balance('score of random play', 'points', scores(play(401, (state) => dice.pick(legalMoves(state)))), 20),
    balance('score of the greedy bot', 'points', scores(play(201, greedyMove)), 11_800),
    balance('score of the look-ahead bot', 'points', scores(planned), 53_800),
    balance('game of the look-ahead bot', 'turns', turns, 259),
    within('Stack: a look-ahead move', planningMs / turns.reduce((sum, each) => sum + each), 4),
    within('Pairs: the slowest opening hint', Math.max(...hintMs), 100),
    within(
      'Sandbox: a script of 10,000 commands',
      cpuMs(() => [...runScript(newWorld('bench'), readScript(script))]),
      1000,
    ),
  ];
}
