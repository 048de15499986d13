import { neighbour } from '../../shared/snake/board.ts';
import { dropTail, pushHead } from '../../shared/snake/body.ts';
import { tick, turn } from '../../shared/snake/engine.ts';
import { lay, removeItems } from '../../shared/snake/items.ts';
import { classic } from '../../shared/snake/modes.ts';
import { spar } from '../shared/snake/sparring.ts';
import { arrange, begin, circuitWay } from '../shared/snake/table-top.ts';
import { race, type Figure } from './measure.ts';

const STEPS = 20_000;
const ROUNDS = 200;

/** Laps a 100x100 board at one length. It eats at every `appetite`-th step, and then loses that cell again. */
function lapping(length: number, appetite: number) {
  const state = arrange(begin(classic, { size: '100x100' }), [0, 0, '']);
  const { board } = state;
  const snake = state.snakes[0]!;
  while (snake.length < length) {
    const way = circuitWay(state, snake.head);
    pushHead(board, snake, neighbour(board, snake.head, way), way);
  }
  return () => {
    for (let step = 0; step < STEPS; step++) {
      const way = circuitWay(state, snake.head);
      if (step % appetite === 0) {
        removeItems(state, () => true);
        lay(state, 'plain', neighbour(board, snake.head, way));
      }
      turn(state, 0, way);
      tick(state);
      if (snake.length > length) dropTail(board, snake);
    }
    if (state.ending) throw new Error('The snake left its circuit.');
  };
}

async function stepCost(what: string, appetite: number): Promise<Figure> {
  const times = await race(15, lapping(9000, appetite), lapping(10, appetite));
  const [long, short] = times.map((ms) => (ms * 1e6) / STEPS);
  const baseline = { name: 'length 10', value: short };
  return {
    what,
    unit: 'ns',
    ours: long,
    baseline,
    target: 'the same, within 25%',
    met: long <= 1.25 * short,
  };
}

function ladder(stronger: string, weaker: string): Figure {
  const { won, lost } = spar(weaker, stronger, ROUNDS);
  return {
    what: `Duel: ${stronger} computer against ${weaker}, of ${ROUNDS} rounds`,
    unit: 'won',
    ours: lost,
    baseline: { name: weaker, value: won },
    target: 'at least 2x',
    met: lost >= 2 * won,
  };
}

export default async function (): Promise<Figure[]> {
  return [
    await stepCost('Snake step at length 9,000', STEPS),
    await stepCost('Snake step that eats and places food, at length 9,000', 1),
    ladder('normal', 'easy'),
    ladder('hard', 'normal'),
  ];
}
