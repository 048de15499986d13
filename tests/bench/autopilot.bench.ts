import type { Direction } from '../../shared/core/grid.ts';
import type { Bot } from '../../shared/core/mode.ts';
import { Session } from '../../shared/core/session.ts';
import { createAutopilot } from '../../shared/snake/autopilot/index.ts';
import { columnOf, rowOf } from '../../shared/snake/board.ts';
import { classic } from '../../shared/snake/modes.ts';
import type { SnakeState } from '../../shared/snake/state.ts';
import type { Figure } from './measure.ts';

const GAMES = 20;
const MAX_STEPS = 46_400;
const MAX_CPU_MS = 600;

/** Sweeps the rows from the top, and returns up the first column. */
const fixedCycle: Bot<SnakeState, Direction> = {
  choose({ board, snakes: [{ head }] }) {
    const [x, y] = [columnOf(board, head), rowOf(board, head)];
    if (x === 0 && y > 0) return 'N';
    if (y % 2 === 0) return x < board.width - 1 ? 'E' : 'S';
    return x > 1 || y === board.height - 1 ? 'W' : 'S';
  },
};

function measure(createBot: () => Bot<SnakeState, Direction>) {
  let [won, steps] = [0, 0];
  const before = process.cpuUsage();
  for (let game = 0; game < GAMES; game++) {
    const session = new Session(classic, { options: { size: '30x30' }, seed: `bench-${game}` });
    const bot = createBot();
    while (session.playWith(bot));
    if (session.result.won) won++;
    steps += session.state.steps;
  }
  const { user, system } = process.cpuUsage(before);
  return { won, steps: steps / GAMES, cpuMs: (user + system) / 1000 / GAMES };
}

export default function autopilot(): Figure[] {
  const [ours, cycle] = [measure(createAutopilot), measure(() => fixedCycle)];
  const beside = (key: keyof typeof ours) => ({
    ours: ours[key],
    baseline: { name: 'fixed cycle', value: cycle[key] },
  });
  return [
    {
      what: 'Autopilot, 30x30: won',
      unit: 'games',
      ...beside('won'),
      target: `all ${GAMES}`,
      met: ours.won === GAMES,
    },
    {
      what: 'Autopilot, 30x30: mean game',
      unit: 'steps',
      ...beside('steps'),
      target: `under ${MAX_STEPS.toLocaleString('en')}`,
      met: ours.steps < MAX_STEPS,
    },
    {
      what: 'Autopilot, 30x30: CPU a game',
      unit: 'ms',
      ...beside('cpuMs'),
      target: `at most ${MAX_CPU_MS} ms`,
      met: ours.cpuMs <= MAX_CPU_MS,
    },
  ];
}
