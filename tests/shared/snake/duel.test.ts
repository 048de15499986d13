import fc from 'fast-check';
import { expect, test } from 'vitest';
import { DIRECTIONS, OPPOSITE } from '../../../shared/core/grid.ts';
import { cellsOf } from '../../../shared/snake/body.ts';
import { duel } from '../../../shared/snake/duel.ts';
import { isWaiting, tick } from '../../../shared/snake/engine.ts';
import { lay, removeItems } from '../../../shared/snake/items.ts';
import type { SnakeState } from '../../../shared/snake/state.ts';
import { spar } from './sparring.ts';
import { arrange, at, begin } from './table-top.ts';

const twoPlayers = (size = '24x16') => begin(duel, { rival: 'human', size });

function playRound(state: SnakeState, loser: number): void {
  const snakes: [number, number, string][] = [
    [5, 5, 'E'],
    [22, 9, 'E'],
  ];
  arrange(state, ...(loser === 0 ? snakes.toReversed() : snakes));
  while (!state.ending && !isWaiting(state)) tick(state);
}

test('each seat has its own queue of turns', () => {
  const state = twoPlayers();
  for (const way of ['N', 'E', 'S'] as const) duel.apply(state, [0, way]);
  duel.apply(state, [1, 'S']);
  expect(state.snakes.map(({ turns }) => turns)).toEqual([['N', 'E', 'S'], ['S']]);
});

test('a first key that points backwards starts the round without a turn', () => {
  const state = twoPlayers();
  duel.apply(state, [0, 'E']);
  expect([state.phase, state.snakes[0]!.turns]).toEqual(['moving', []]);
});

test.each([
  ['meeting in a cell', 9],
  ['face to face', 8],
])('a head-on crash is a draw, %s', (_name, x) => {
  const state = arrange(begin(duel), [4, 5, 'EE'], [x + 1, 5, 'WW']);
  expect(tick(state)).toMatchObject([
    { obstacle: 'head-on' },
    { obstacle: 'head-on' },
    { winner: undefined },
  ]);
  expect(duel.apply(state, [0, 'N'])).toBeUndefined();
  while (!isWaiting(state)) tick(state);
  expect([state.stage, state.wins, duel.outcome(state)]).toEqual([1, [0, 0], undefined]);
});

test.each([0, 1])("seat %i may follow the other's tail, unless that one eats", (seat) => {
  const snakes: [number, number, string][] = [
    [3, 5, 'E'],
    [5, 5, 'E'],
  ];
  const following = arrange(twoPlayers(), ...(seat === 0 ? snakes : snakes.toReversed()));
  const eating = structuredClone(following);
  lay(eating, 'plain', at(eating, 7, 5));
  expect(tick(following)).toEqual([]);
  expect(tick(eating)).toMatchObject([{ seat, obstacle: 'rival' }, { winner: 1 - seat }]);
});

test('mirrored play always ends in a draw, so no seat is favoured', () => {
  const side = fc.integer({ min: 4, max: 12 });
  const mirrored = fc.property(
    side,
    side,
    fc.array(fc.constantFrom(...DIRECTIONS), { minLength: 1 }),
    (width, height, ways) => {
      const state = twoPlayers(`${width}x${height}`);
      removeItems(state, () => true);
      for (let step = 0; state.phase !== 'between'; step++) {
        const way = ways[step % ways.length]!;
        duel.apply(state, [0, way]);
        duel.apply(state, [1, OPPOSITE[way]]);
        removeItems(state, () => true);
        tick(state);
        const [first, second] = state.snakes.map(cellsOf);
        expect(first!.map((cell) => width * height - 1 - cell)).toEqual(second);
      }
      expect(state.wins).toEqual([0, 0]);
    },
  );
  fc.assert(mirrored, { seed: 6 });
});

test('against the computer the score is the rounds won in a row, and one loss ends it', () => {
  const state = begin(duel, { rival: 'hard' });
  for (const loser of [1, 1, 1, 1, 0]) playRound(state, loser);
  expect(duel.outcome(state)).toMatchObject({ won: false, note: expect.stringContaining('4 rounds') });
  expect([duel.score(state), duel.readouts(state)[1]!.value, duel.ranking({ rival: 'hard' })]).toEqual([
    4,
    4,
    'score',
  ]);
});

test('two players play to three rounds, unranked and with no computer', () => {
  const state = twoPlayers();
  expect(duel.opponent!(arrange(state, [5, 5, 'E'], [22, 9, 'E']))).toBeUndefined();
  for (const loser of [0, 1, 0, 0]) playRound(state, loser);
  expect(duel.outcome(state)).toMatchObject({ headline: 'Player 2 wins!', note: '3 rounds to 1.' });
  expect(duel.readouts(state).map(({ value }) => value)).toEqual([4, 1, 3]);
  expect(duel.ranking({ rival: 'human' })).toBeUndefined();
});

test.each([
  ['normal', 'easy'],
  ['hard', 'normal'],
])('the %s computer beats the %s one', (stronger, weaker) => {
  const { won, lost } = spar(weaker, stronger, 16);
  expect(lost).toBeGreaterThan(2 * won);
});
