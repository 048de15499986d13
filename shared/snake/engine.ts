import type { Direction, Size } from '../core/grid.ts';
import { roll, seedRandom } from '../core/random.ts';
import { createBoard, NOWHERE } from './board.ts';
import { createSnake, dropTail, isReversal, pushHead, type Snake } from './body.ts';
import { isBlocked, obstacleOf, openWays, planMove, type Move } from './collisions.ts';
import { isFood, removeItems } from './items.ts';
import { RULES } from './rules/index.ts';
import type { Bite, Crash, RuleName, SnakeEvent, SnakeState } from './state.ts';

const MAX_QUEUED_TURNS = 3;
/** Cells between a new snake and the walls. */
const START_MARGIN = 3;

interface Setup {
  rules: readonly RuleName[];
  size: Size;
  stepMs: number;
  rival?: string;
}

export function startGame({ rules, size, stepMs, rival }: Setup, seed: string): SnakeState {
  const state: SnakeState = {
    rules,
    random: seedRandom(seed),
    board: createBoard(size, rules.includes('wrap')),
    snakes: [],
    items: [],
    phase: 'ready',
    hold: 0,
    ending: undefined,
    stepMs,
    baseStepMs: stepMs,
    steps: 0,
    score: 0,
    eaten: 0,
    streak: { multiplier: 1, from: 0, until: 0 },
    stage: 0,
    exit: NOWHERE,
    rival,
    wins: [0, 0],
    crashes: [],
  };
  setUp(state);
  return state;
}

function setUp(state: SnakeState): void {
  state.phase = 'ready';
  state.snakes = [];
  state.items = [];
  state.crashes = [];
  for (const name of state.rules) RULES[name].setUp?.(state);
  if (state.snakes.length === 0) state.snakes = [createSnake(state.board, drawStart(state))];
  serve(state);
}

function drawStart(state: SnakeState): number {
  const along = (side: number) => {
    const margin = Math.min(START_MARGIN, (side - 1) >> 1);
    return margin + roll(state, (dice) => dice.below(side - 2 * margin));
  };
  return along(state.board.height) * state.board.width + along(state.board.width);
}

function serve(state: SnakeState): void {
  for (const name of state.rules) RULES[name].serve?.(state);
}

export function isWaiting({ phase }: SnakeState): boolean {
  return phase === 'ready' || phase === 'blocked';
}

/** Queues a turn, or refuses one that would change nothing. */
export function turn(state: SnakeState, seat: number, way: Direction): SnakeEvent[] | undefined {
  const snake = state.snakes[seat];
  if (!snake || state.ending || !takesTurn(state, snake, way)) return undefined;
  const first = state.phase === 'ready';
  state.phase = 'moving';
  // A duellist's first key starts the round even if it points backwards.
  if (!first || !isReversal(snake, way)) snake.turns.push(way);
  if (first) serve(state);
  return [{ type: 'turned', seat }];
}

function takesTurn(state: SnakeState, snake: Snake, way: Direction): boolean {
  if (state.phase === 'blocked') return openWays(state, snake).includes(way);
  if (state.phase !== 'moving') return state.phase === 'ready';
  const last = snake.turns.at(-1) ?? snake.heading;
  return snake.turns.length < MAX_QUEUED_TURNS && way !== last && !isReversal(snake, way, last);
}

function nextWay(snake: Snake): Direction {
  // A reversal that was queued at length 1 is dropped if the snake has grown since.
  for (let way = snake.turns.shift(); way; way = snake.turns.shift()) {
    if (!isReversal(snake, way)) return way;
  }
  return snake.heading;
}

export function tick(state: SnakeState): SnakeEvent[] {
  const events: SnakeEvent[] = [];
  for (const snake of state.snakes) snake.headMoved = snake.tailMoved = 0;
  if (state.hold > 0) {
    if (--state.hold === 0 && state.phase === 'between') {
      state.stage++;
      setUp(state);
    }
    return events;
  }
  const moves = state.snakes.map((snake) => planMove(state, snake, nextWay(snake)));
  if (moves.some((move) => isBlocked(state, move, moves))) crash(state, moves, events);
  else step(state, moves, events);
  return events;
}

function crash(state: SnakeState, moves: Move[], events: SnakeEvent[]): void {
  const crashes = moves.flatMap((move, seat): Crash[] =>
    isBlocked(state, move, moves)
      ? [{ type: 'crashed', seat, way: move.way, obstacle: obstacleOf(state, move, moves) }]
      : [],
  );
  const rule = state.rules.map((name) => RULES[name]).find((each) => each.crashed !== undefined);
  if (rule) return rule.crashed?.(state, crashes, events);
  state.crashes = crashes;
  state.ending = crashes[0]!.obstacle;
  events.push(...crashes);
}

function step(state: SnakeState, moves: Move[], events: SnakeEvent[]): void {
  state.steps++;
  for (const { snake, item, keepsTail } of moves) {
    if (item) {
      removeItems(state, ({ cell }) => cell === item.cell || cell === item.leadsTo);
      if (isFood(item)) snake.growth += item.growth;
    }
    if (keepsTail) snake.growth--;
    else dropTail(state.board, snake);
    snake.headMoved = 1;
    snake.tailMoved = keepsTail ? 0 : 1;
  }
  for (const { snake, cell, way } of moves) pushHead(state.board, snake, cell, way);
  let fed = false;
  for (let seat = 0; seat < moves.length; seat++) {
    const { item } = moves[seat]!;
    if (!item) continue;
    swallow(state, { type: 'bit', seat, item, points: item.points }, events);
    fed ||= isFood(item);
  }
  if (fed) serve(state);
  if (state.board.freeCount === 0 && state.items.length === 0 && moves.length === 1) {
    state.ending = 'full';
    events.push({ type: 'filled' });
  }
  for (const name of state.rules) RULES[name].stepped?.(state, events);
}

function swallow(state: SnakeState, bite: Bite, events: SnakeEvent[]): void {
  events.push(bite);
  const food = isFood(bite.item);
  if (food) state.eaten++;
  for (const name of state.rules) RULES[name][food ? 'ate' : 'touched']?.(state, bite, events);
  bite.points = Math.max(bite.points, 0 - state.score);
  state.score += bite.points;
}
