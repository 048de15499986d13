import { describe, expect, test } from 'vitest';
import { seededDice } from '../../../shared/core/random.ts';
import { Session } from '../../../shared/core/session.ts';
import { boardKey } from '../../../shared/core/table.ts';
import { readBoard, resolve, SIDE, stranded, writeBoard } from '../../../shared/rectangles/pairs/board.ts';
import { LEVELS } from '../../../shared/rectangles/pairs/levels.ts';
import { pairs, type PairsInput, type PairsState } from '../../../shared/rectangles/pairs/mode.ts';
import { findHint, solve } from '../../../shared/rectangles/pairs/solver.ts';
import { everySlide, slideOf } from '../../../shared/rectangles/slides.ts';
import { cellsOf, expectSound, figuresOf } from './boards.ts';

const level = (number: number) => pairs.start({ level: String(number), hinted: 'no' }, '');
const puzzle = (notation: string, par = 1): PairsState => ({ ...level(1), ...readBoard(notation), par });
const push = (state: PairsState, id: number, by: number) =>
  pairs.apply(
    state,
    slideOf(
      state.blocks.find((block) => block.id === id)!,
      by,
    ),
  );

describe('a move', () => {
  test('matches sides only, of one kind only, and never neutrals', () => {
    const state = puzzle('A0011 A0111 B1011 B7011 -3011 -5011');
    expect(push(state, 4, 1)?.map(({ type }) => type)).toEqual(['slide']);
    expect(state.blocks).toHaveLength(6);
  });

  test('matches only once all is still', () => {
    const state = puzzle('A0311 A4311 #0211 #4211');
    push(state, 1, -3);
    expect(figuresOf(state.blocks)).toBe('0311 1011');
  });

  test('can chain', () => {
    const chained = puzzle('A1011 A5011 B1111 B0011');
    expect(push(chained, 1, -3)?.filter(({ type }) => type === 'match')).toMatchObject([
      { chain: 1 },
      { chain: 2 },
    ]);
    expect(pairs.outcome(chained)).toMatchObject({ won: true });
    expect(pairs.apply(chained, { type: 'undo' })).toBeUndefined();
  });

  test('that leaves one of a kind is a dead end, where no hint is charged', () => {
    const state = puzzle('A0011 A3011 A7011');
    push(state, 0, 2);
    expect(figuresOf(stranded(state.blocks))).toBe('7011');
    expect(pairs.progress?.of(state)).toBe(2);
    expect(pairs.apply(state, { type: 'hint' })).toBeUndefined();
    expect(state.hinted).toBe(false);
  });

  test('is refunded by undo, and all of them by restart', () => {
    const state = puzzle('A0011 A7011');
    const start = structuredClone(state);
    for (let count = 0; count < 3; count++) push(state, 0, 1);
    pairs.apply(state, { type: 'undo' });
    expect(pairs.readouts(state)).toContainEqual({ label: 'Moves', value: 2 });
    pairs.apply(state, { type: 'restart' });
    expect(state).toEqual(start);
    expect(pairs.apply(state, { type: 'undo' })).toBeUndefined();
    expect(pairs.apply(state, { type: 'restart' })).toBeUndefined();
  });
});

test('at most 9,999 moves stand at once', () => {
  const state = puzzle('A0011 A7011');
  for (let count = 0; count < 10_005; count++) push(state, 0, count % 2 ? -1 : 1);
  expect(state.past).toHaveLength(9999);
});

describe('stars', () => {
  test.each([
    [1, false, 3],
    [1, true, 2],
    [3, false, 2],
    [4, false, 1],
  ])('at par 1, %i moves (hint: %s) earn %i', (moves, hint, stars) => {
    const state = puzzle('A0011 A7011');
    if (hint) pairs.apply(state, { type: 'hint' });
    for (let count = 1; count < moves; count++) push(state, 0, 1);
    expect(pairs.score(state)).toBe(0);
    push(state, 0, 7 - moves);
    expect(pairs.score(state)).toBe(stars);
    expect(pairs.outcome(state)?.note).toContain('par is 1');
  });

  test('a hint outlives a restart and the run', () => {
    const state = puzzle('A0011 A7011');
    pairs.apply(state, { type: 'hint' });
    push(state, 0, 1);
    pairs.apply(state, { type: 'restart' });
    expect(state.hinted).toBe(true);
    const options = { level: '7', hinted: 'no' };
    expect(pairs.campaign!.carry(options, [[{ type: 'undo' }]])).toEqual(options);
    expect(pairs.start(pairs.campaign!.carry(options, [[], [{ type: 'hint' }]]), '').hinted).toBe(true);
  });

  test('of every level rank in one table', () => {
    expect(pairs.ranking({})).toBe('stars');
    expect(boardKey(pairs, { options: { level: '9', hinted: 'yes' } })).toBe('rectangles/pairs');
  });
});

describe('a hint', () => {
  test('starts a shortest solution', () => {
    const state = level(20);
    for (let moves = state.par; moves > 0; moves--) {
      const hint = findHint(state, [...state.past, state.blocks]);
      expect(hint).toMatchObject({ moves });
      if ('slide' in hint) pairs.apply(state, hint.slide);
    }
    expect(pairs.score(state)).toBe(3);
  });

  test('says how far back the last solvable position is', () => {
    const walled = puzzle('A1111 A3111 #1031 #7311');
    push(walled, 1, 2);
    push(walled, 0, -1);
    push(walled, 1, 1);
    expect(findHint(walled, [...walled.past, walled.blocks])).toEqual({ undo: 2 });
  });

  test('gives up at its limit', () => {
    expect(solve(level(60), level(60).blocks, { limit: 10 })).toBeUndefined();
  });
});

/** A plain search through the mode itself, with none of the solver's shortcuts. */
function fewestMoves(start: PairsState): number {
  const seen = new Set<string>();
  for (let moves = 1, frontier = [start]; frontier.length > 0; moves++) {
    const next = [];
    for (const from of frontier) {
      for (const { block, by } of everySlide(from, from.blocks)) {
        const state = { ...from, past: [] };
        pairs.apply(state, slideOf(block, by));
        if (pairs.outcome(state)) return moves;
        const key = state.blocks.map(({ id, x, y }) => 100 * id + 10 * x + y).join();
        if (!seen.has(key)) next.push(state);
        seen.add(key);
      }
    }
    frontier = next;
  }
  return Infinity;
}

describe('the levels', () => {
  const numbers = LEVELS.map((_, index) => index + 1);

  test('are sixty, rising from par 1 to par 20', () => {
    const pars = LEVELS.map(([par]) => par);
    expect(pars).toEqual(pars.toSorted((a, b) => a - b));
    expect([pars.length, pars[0], pars.at(-1)]).toEqual([60, 1, 20]);
  });

  test.each(numbers)('level %i is well formed and its par is the fewest moves', (number) => {
    const state = level(number);
    expectSound(state, state.blocks, SIDE);
    expect(writeBoard(state)).toBe(LEVELS[number - 1]![1]);
    expect(resolve(state, state.blocks)).toBe(state.blocks);
    expect([5, 6, 7]).toContain(state.blocks.length);
    expect(Math.max(...state.blocks.flatMap(({ width, height }) => [width, height]))).toBeLessThanOrEqual(3);
    expect(fewestMoves(state)).toBe(state.par);
  });

  test('do not look alike', () => {
    const pictures = numbers.map((number) => {
      const { blocks, ledges } = level(number);
      return new Set([
        ...blocks.flatMap(cellsOf).map(String),
        ...ledges.flatMap(cellsOf).map((cell) => `#${cell.join()}`),
      ]);
    });
    const likeness = pictures.flatMap((a, index) =>
      pictures
        .slice(index + 1)
        .map((b) => [...a].filter((cell) => b.has(cell)).length / new Set([...a, ...b]).size),
    );
    expect(Math.max(...likeness)).toBeLessThan(0.7);
  });

  test('stay sound under random play, and the bot finishes from wherever that ends', () => {
    const dice = seededDice('wander');
    for (const number of numbers.slice(0, 15)) {
      const session = new Session(pairs, { options: { level: String(number), hinted: 'no' }, seed: '' });
      const { state } = session;
      for (let count = 0; count < 6 && !session.outcome; count++) {
        const slides = everySlide(state, state.blocks).map(({ block, by }) => slideOf(block, by));
        session.send(dice.pick<PairsInput>([...slides, { type: 'undo' }]));
        expectSound(state, state.blocks, SIDE);
      }
      for (const bot = pairs.bot!(); session.playWith(bot););
      expect(session.outcome?.won).toBe(true);
    }
  });
});
