import { describe, expect, test } from 'vitest';
import { distance, neighbour, WALL } from '../../../shared/snake/board.ts';
import { cellsOf } from '../../../shared/snake/body.ts';
import { isWaiting, tick, turn } from '../../../shared/snake/engine.ts';
import { lay, removeItems } from '../../../shared/snake/items.ts';
import { labyrinth } from '../../../shared/snake/labyrinth.ts';
import { mix } from '../../../shared/snake/mix.ts';
import { classic, flip, poison, portal, rubble, rush, zen } from '../../../shared/snake/modes.ts';
import { ARENAS } from '../../../shared/snake/rules/labyrinth.ts';
import { cellsWith, wallFaults } from './soundness.ts';
import { arrange, at, begin, feed, playOn, steer } from './table-top.ts';

describe('Rush', () => {
  test('quick bites multiply points up to five times, and the speed has a limit', () => {
    const state = arrange(begin(rush, { size: '100x4' }), [0, 0, 'E']);
    const points = Array.from({ length: 60 }, () => {
      const before = state.score;
      removeItems(state, () => true);
      feed(state);
      return state.score - before;
    });
    expect(points.slice(0, 7)).toEqual([1, 2, 3, 4, 5, 5, 5]);
    expect(state.stepMs).toBe(72);
    expect(
      rush
        .readouts(state)
        .slice(2)
        .map(({ value }) => value),
    ).toEqual(['×5', '181%']);
  });

  test('the multiplier is lost eight steps after the straight way would have ended', () => {
    const state = arrange(begin(rush), [0, 0, 'E']);
    feed(state);
    removeItems(state, () => true);
    feed(state);
    const allowed = distance(state.board, state.snakes[0]!.head, state.items[0]!.cell) + 8;
    removeItems(state, () => true);
    const laps = 'ESWN'.repeat(allowed);
    steer(state, laps.slice(0, allowed - 1));
    expect(state.streak.multiplier).toBe(2);
    expect(steer(state, laps[allowed - 1]!)).toEqual([{ type: 'streak-lost' }]);
    expect(state.streak.multiplier).toBe(1);
  });
});

describe('Portal', () => {
  test('the head enters one of a pair and leaves by the other, going the same way', () => {
    const state = begin(portal);
    playOn(state, 200, (events) => {
      for (const event of events) {
        if (event.type !== 'bit') continue;
        const [head, neck] = cellsOf(state.snakes[0]!);
        expect(neighbour(state.board, neck!, state.snakes[0]!.heading)).toBe(event.item.cell);
        expect(head).toBe(event.item.leadsTo);
        expect(state.items.map(({ leadsTo }) => leadsTo)).toEqual(
          state.items.map(({ cell }) => cell).reverse(),
        );
        expect(state.items).toHaveLength(2);
      }
    });
    expect(state.score).toBeGreaterThan(5);
  });

  test('the last free cell gets a plain food', () => {
    const state = arrange(begin(portal, { size: '4x4' }), [0, 0, 'EEESWWWSEEESW']);
    feed(state);
    expect(state.items).toMatchObject([{ kind: 'plain' }]);
    tick(state);
    expect(state.ending).toBe('full');
  });
});

test.each(['a', 'b', 'c', 'd'])(
  'Rubble drops a wall for every second food, away from the head (%s)',
  (seed) => {
    const state = begin(rubble, {}, seed);
    playOn(state, 600, (events) => {
      const { board, snakes, eaten } = state;
      expect(cellsWith(board, WALL)).toHaveLength(eaten >> 1);
      for (const event of events) {
        if (event.type === 'wall-fell')
          expect(distance(board, snakes[0]!.head, event.cell)).toBeGreaterThan(2);
      }
    });
    expect(state.eaten).toBeGreaterThan(5);
    expect(wallFaults(state.board)).toEqual([]);
  },
);

test('Flip swaps the ends, drops queued turns, holds, and heads away from the body', () => {
  const state = arrange(begin(flip), [5, 5, 'SE']);
  lay(state, 'plain', at(state, 6, 7));
  turn(state, 0, 'S');
  turn(state, 0, 'E');
  tick(state);
  removeItems(state, () => true);
  const flipped = [at(state, 5, 5), at(state, 5, 6), at(state, 6, 6), at(state, 6, 7)];
  for (let beat = 0; beat < 3; beat++) tick(state);
  expect(cellsOf(state.snakes[0]!)).toEqual(flipped);
  tick(state);
  expect(cellsOf(state.snakes[0]!)).toEqual([at(state, 5, 4), ...flipped.slice(0, 3)]);
});

describe('Poison', () => {
  test('each food comes with one toadstool, and old ones wither', () => {
    const state = begin(poison);
    const count = () => state.items.filter(({ kind }) => kind === 'poison').length;
    const counts = [count()];
    playOn(state, 300, (events) => events.length > 0 && counts.push(count()));
    expect(counts.slice(0, 4)).toEqual([1, 2, 3, 4]);
    expect(Math.max(...counts)).toBe(10);
  });

  test('the first key lays no second toadstool', () => {
    const state = begin(poison);
    turn(state, 0, 'N');
    expect(state.items).toHaveLength(2);
  });

  test.each([
    ['EEEEE', 7, 3, 5],
    ['E', 1, 1, 0],
  ])('it costs 3 length and 2 points, down to 1 and 0', (ways, score, lengthLeft, scoreLeft) => {
    const state = Object.assign(arrange(begin(poison), [0, 0, ways]), { score });
    feed(state, 'poison');
    expect([state.snakes[0]!.length, state.score, state.ending]).toEqual([lengthLeft, scoreLeft, undefined]);
  });
});

describe('Zen', () => {
  test('it waits at a wall, and goes on only by an open way', () => {
    const state = arrange(begin(zen), [21, 0, 'EE']);
    tick(state);
    expect([isWaiting(state), zen.outcome(state)]).toEqual([true, undefined]);
    expect((['E', 'N', 'W', 'S'] as const).filter((way) => zen.apply(state, way))).toEqual(['S']);
  });

  test('a turn into a wall does not forbid the opposite turn', () => {
    const state = arrange(begin(zen), [5, 0, 'EE']);
    steer(state, 'NS');
    expect(state.snakes[0]!.head).toBe(at(state, 7, 1));
  });

  test('boxed in, its tail draws in until a way opens', () => {
    const state = arrange(begin(zen), [0, 3, 'NNENW']);
    while (!isWaiting(state)) tick(state);
    expect(state.snakes[0]!.length).toBe(4);
    expect(zen.apply(state, 'S')).toBeDefined();
  });
});

describe('Labyrinth', () => {
  test.each(['a', 'b', 'c'])('each arena is sound, and its quota opens the way to the next (%s)', (seed) => {
    const state = begin(labyrinth, {}, seed);
    for (const [stage, { quota }] of ARENAS.entries()) {
      expect([state.stage, isWaiting(state), wallFaults(state.board)]).toEqual([stage, true, []]);
      while (state.phase !== 'between' && !state.ending) {
        expect(state.board.tiles[state.exit] === WALL).toBe(state.eaten < quota);
        // Kept short, the forager cannot trap itself.
        state.snakes[0]!.growth = 0;
        playOn(state, 1);
      }
      expect(labyrinth.readouts(state)[2]!.value).toBe(`${quota} / ${quota}`);
      expect(labyrinth.apply(state, 'N')).toBeUndefined();
      while (!state.ending && !isWaiting(state)) tick(state);
    }
    expect([labyrinth.outcome(state)?.won, state.score]).toEqual([true, 141]);
  });
});

test('Zen and Mix are not ranked', () => {
  expect([classic, zen, mix].map((mode) => mode.ranking({}))).toEqual(['score', undefined, undefined]);
});
