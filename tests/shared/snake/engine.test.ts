import { describe, expect, test } from 'vitest';
import { columnOf, rowOf } from '../../../shared/snake/board.ts';
import { cellsOf } from '../../../shared/snake/body.ts';
import { isWaiting, tick, turn } from '../../../shared/snake/engine.ts';
import { lay } from '../../../shared/snake/items.ts';
import { classic, feast } from '../../../shared/snake/modes.ts';
import { arrange, at, begin, circuitWay, feed, steer } from './table-top.ts';

const seeds = Array.from({ length: 200 }, (_, index) => `seed ${index}`);

describe('options', () => {
  test.each([
    ['slow', 180],
    ['normal', 130],
    ['fast', 85],
  ])('%s is %i ms a step', (speed, ms) => {
    expect(classic.clock!.stepMs(begin(classic, { speed }))).toBe(ms);
  });

  test('any size from 4x4 to 100x100 is taken, however it is spelt', () => {
    expect(begin(classic).board).toMatchObject({ width: 24, height: 16 });
    expect(begin(classic, { size: ' 004 X 100' }).board).toMatchObject({ width: 4, height: 100 });
  });

  test.each(['3x4', '4x101', '0x0', 'big', '10', '-5x5'])('size %s is refused', (size) => {
    expect(() => begin(classic, { size })).toThrow('a size from 4x4 to 100x100');
  });
});

describe('turning', () => {
  test('two quick turns both happen, in order', () => {
    const state = arrange(begin(classic), [5, 5, 'EE']);
    turn(state, 0, 'N');
    turn(state, 0, 'W');
    tick(state);
    tick(state);
    expect(cellsOf(state.snakes[0]!)).toEqual([at(state, 6, 4), at(state, 7, 4), at(state, 7, 5)]);
  });

  test('going on, going back and a fourth turn are refused and change nothing', () => {
    const state = arrange(begin(classic), [5, 5, 'EE']);
    const taken = (['E', 'W', 'N', 'N', 'S', 'E', 'S', 'W'] as const).filter((way) =>
      classic.apply(state, way),
    );
    expect(taken).toEqual(['N', 'E', 'S']);
    expect(state.snakes[0]!.turns).toEqual(taken);
  });

  test('a snake of one cell can double back', () => {
    const state = arrange(begin(classic), [5, 5, '']);
    steer(state, 'EW');
    expect(state.snakes[0]!.head).toBe(at(state, 5, 5));
  });

  test('a reversal queued at length 1 is dropped once the snake has grown', () => {
    const state = arrange(begin(classic), [5, 5, '']);
    lay(state, 'plain', at(state, 5, 4));
    turn(state, 0, 'N');
    turn(state, 0, 'S');
    tick(state);
    tick(state);
    expect(state.snakes[0]!.head).toBe(at(state, 5, 3));
  });
});

describe('Classic', () => {
  test.each([
    ['24x16', [3, 20], [3, 12]],
    ['7x4', [3, 3], [1, 2]],
  ])('on %s it waits at length 1, clear of the walls, with one food', (size, columns, rows) => {
    const states = seeds.map((seed) => begin(classic, { size }, seed));
    const range = (along: typeof rowOf) => {
      const places = states.map(({ board, snakes }) => along(board, snakes[0]!.head));
      return [Math.min(...places), Math.max(...places)];
    };
    expect([range(columnOf), range(rowOf)]).toEqual([columns, rows]);
    for (const state of states) {
      expect([isWaiting(state), state.snakes[0]!.length, state.items.length]).toEqual([true, 1, 1]);
    }
  });

  test('food gives a point and a cell, and another appears', () => {
    const state = arrange(begin(classic), [5, 5, 'E']);
    feed(state);
    expect(classic.readouts(state).map(({ value }) => value)).toEqual([1, 3]);
    expect([classic.score(state), state.items.length]).toEqual([1, 1]);
  });

  test('a wall kills, after which no turn is taken', () => {
    const state = arrange(begin(classic), [22, 5, 'E']);
    expect(tick(state)).toEqual([{ type: 'crashed', seat: 0, way: 'E', obstacle: 'wall' }]);
    expect(classic.outcome(state)?.won).toBe(false);
    expect(classic.apply(state, 'N')).toBeUndefined();
  });

  test('the cell that the tail leaves is safe, but not while the tail stays', () => {
    const chasing = arrange(begin(classic), [5, 5, 'ESW']);
    const growing = structuredClone(chasing);
    growing.snakes[0]!.growth = 1;
    steer(chasing, 'NESWNESW');
    steer(growing, 'N');
    expect([chasing.ending, growing.ending]).toEqual([undefined, 'self']);
  });
});

describe('Feast', () => {
  const kinds = (state: ReturnType<typeof begin>) => state.items.map(({ kind }) => kind);

  test('it starts in the centre, and the first key lays five foods', () => {
    const state = begin(feast, { size: '18x8' });
    expect([state.snakes[0]!.head, state.items]).toEqual([at(state, 9, 4), []]);
    feast.apply(state, 'N');
    expect(kinds(state)).toEqual(['special', 'special', 'plain', 'plain', 'plain']);
  });

  test.each([
    ['E', 23, 5, 0, 5],
    ['W', 0, 5, 23, 5],
    ['N', 5, 0, 5, 15],
    ['S', 5, 15, 5, 0],
  ])('going %s wraps', (way, x, y, toX, toY) => {
    const state = arrange(begin(feast), [x, y, '']);
    steer(state, way);
    expect(state.snakes[0]!.head).toBe(at(state, toX, toY));
  });

  test('a $ is 3 points and 5 cells, one a step, and all five foods are replaced', () => {
    const state = arrange(begin(feast, { size: '100x100' }), [5, 5, 'E']);
    const other = lay(state, 'plain', 0);
    feed(state, 'special');
    const lengths = Array.from({ length: 6 }, () => {
      const { length, tail } = state.snakes[0]!;
      tick(state);
      return `${length} from ${tail - at(state, 5, 5)}`;
    });
    expect(lengths).toEqual(['3 from 0', '4 from 0', '5 from 0', '6 from 0', '7 from 0', '7 from 1']);
    expect([state.score, state.items.length]).toEqual([3, 5]);
    expect(state.items).not.toContain(other);
  });

  test('the last free cells go to specials first', () => {
    const state = arrange(begin(feast, { size: '4x4' }), [0, 0, 'EEESWWWSEEE']);
    lay(state, 'plain', at(state, 3, 3));
    steer(state, 'S');
    expect(kinds(state)).toEqual(['special', 'special', 'plain']);
  });

  test('2,000 points or more win, and only its body kills', () => {
    const winner = arrange(begin(feast), [5, 5, 'E']);
    winner.score = 1999;
    feed(winner, 'special');
    const loser = arrange(begin(feast), [5, 5, 'EESW']);
    steer(loser, 'N');
    expect(feast.outcome(winner)).toMatchObject({ won: true, headline: 'Congratulations you WON!' });
    expect(feast.outcome(loser)).toMatchObject({ won: false, headline: 'Sorry you LOST!' });
  });
});

test.each([classic, feast])('$title is won by filling the board', (mode) => {
  const state = begin(mode, { size: '6x4' });
  while (!state.ending) steer(state, circuitWay(state, state.snakes[0]!.head));
  expect(state.snakes[0]!.length).toBe(24);
  expect(mode.outcome(state)).toMatchObject({ won: true, note: expect.stringContaining('no cell left') });
});
