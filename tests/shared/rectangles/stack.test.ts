import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { seededDice } from '../../../shared/core/random.ts';
import { Session } from '../../../shared/core/session.ts';
import { greedyMove, legalMoves, lookAheadMove } from '../../../shared/rectangles/stack/bots.ts';
import { stack, type StackState } from '../../../shared/rectangles/stack/mode.ts';
import { ceilingOf, levelOf, threatenedColumns } from '../../../shared/rectangles/stack/turn.ts';
import { drawWave, shapesAt, WELL } from '../../../shared/rectangles/stack/waves.ts';
import type { Step } from '../../../shared/rectangles/steps.ts';
import { blocksOf, cellsOf, expectSound, figuresOf } from './boards.ts';

const PASS = { type: 'pass' } as const;

function position(board: string, wave = '', rest: Partial<StackState> = {}): StackState {
  const waiting = blocksOf(wave).map((block) => ({ ...block, id: 100 + block.id }));
  return { ...stack.start({}, 'test'), blocks: blocksOf(board), wave: waiting, nextId: 200, ...rest };
}

const pointsOf = (steps?: Step[]) => steps?.flatMap((step) => (step.type === 'rows' ? [step.points] : []));

describe('a turn', () => {
  test('slides, falls, clears, and then drops the wave', () => {
    const state = position('0071 0111', '2021');
    const steps = stack.apply(state, { type: 'slide', x: 0, y: 1, by: 7 });
    expect(steps?.map(({ type }) => type)).toEqual(['slide', 'fall', 'rows', 'add', 'fall']);
    expect(figuresOf(state.blocks)).toBe('2021');
    expect(state).toMatchObject({ score: 10, rows: 1, turns: 1, streak: 1 });
  });

  test('takes one unit of height for each cleared row that a rectangle crosses', () => {
    const state = position('0072', '7013');
    expect(pointsOf(stack.apply(state, PASS))).toEqual([40]);
    expect(figuresOf(state.blocks)).toBe('7011');
  });

  test('counts a chain on through the wave, and multiplies by streak and level', () => {
    const state = position('0071 0111', '0041 4041', { turns: 50, streak: 1 });
    expect(pointsOf(stack.apply(state, { type: 'slide', x: 0, y: 1, by: 7 }))).toEqual([60, 120]);
  });

  test('chains when a clear lets something fall into a gap', () => {
    const state = position('0071 0161 6121 7211');
    expect(pointsOf(stack.apply(state, PASS))).toEqual([10, 20]);
  });

  test('caps the streak at four and ends it on a turn without a clear', () => {
    const state = position('0071', '7011', { streak: 4 });
    expect(pointsOf(stack.apply(state, PASS))).toEqual([40]);
    stack.apply(state, PASS);
    expect(state.streak).toBe(0);
  });

  test('spends a delete, earns one every ten rows and holds three at most', () => {
    const state = position('0071 0111');
    expect(stack.apply(state, { type: 'delete', x: 0, y: 1 })?.[0]?.type).toBe('remove');
    expect(state.deletes).toBe(0);
    const afterRow = (rows: number, deletes: number) => {
      const each = position('0071', '7011', { rows, deletes });
      stack.apply(each, PASS);
      return each.deletes;
    };
    expect([afterRow(8, 0), afterRow(9, 0), afterRow(19, 3)]).toEqual([0, 1, 3]);
  });

  test.each([
    { type: 'slide', x: 0, y: 0, by: 3 },
    { type: 'slide', x: 0, y: 0, by: 0 },
    { type: 'delete', x: 0, y: 0 },
    { type: 'delete', x: 7, y: 7 },
  ] as const)('refuses %o and changes nothing', (input) => {
    const state = position('0021 3011', '', { deletes: input.x === 0 ? 0 : 1 });
    const before = structuredClone(state);
    expect(stack.apply(state, input)).toBeUndefined();
    expect(state).toEqual(before);
  });
});

describe('the ceiling', () => {
  test('may be reached but not crossed', () => {
    const [reached, crossed] = [position('0019 0914', '0011'), position('0019 0914', '0022')];
    expect(threatenedColumns(reached, reached.wave)).toEqual([]);
    expect(threatenedColumns(crossed, crossed.wave)).toEqual([0, 1]);
    for (const state of [reached, crossed]) stack.apply(state, PASS);
    expect(stack.outcome(reached)).toBeUndefined();
    expect(stack.outcome(crossed)).toMatchObject({ won: false });
    expect(stack.apply(crossed, PASS)).toBeUndefined();
  });

  test('drops a row a level from level 11', () => {
    const at = (turns: number) => [
      levelOf(position('', '', { turns })),
      ceilingOf(position('', '', { turns })),
    ];
    expect([24, 25, 249, 250, 275].map((turns) => at(turns).join())).toEqual([
      '1,14',
      '2,14',
      '10,14',
      '11,13',
      '12,12',
    ]);
  });
});

describe('waves', () => {
  test('gain a shape a level up to 8, and lose a 1x1 at 9', () => {
    const bag = (level: number) => shapesAt(level).map(({ width, height }) => `${width}x${height}`);
    expect(bag(1).toSorted()).toEqual(['1x1', '1x1', '1x2', '2x1', '2x1', '2x2', '3x1']);
    expect([2, 3, 4, 5, 6, 7, 8].map((level) => bag(level).at(-1)).join(' ')).toBe(
      '4x1 3x2 1x3 2x3 4x2 3x3 5x2',
    );
    expect(['1x1', ...bag(9)]).toEqual(bag(8));
  });

  test('fit side by side, leave a column empty and stop once they have their area', () => {
    const fits = fc.property(fc.string(), fc.integer({ min: 1, max: 15 }), (seed, level) => {
      const wave = drawWave(seededDice(seed), level, 0);
      const areas = wave.map(({ width, height }) => width * height);
      expectSound(WELL, wave);
      expect(wave.reduce((sum, { width }) => sum + width, 0)).toBeLessThan(8);
      expect(areas.reduce((sum, area) => sum + area) - Math.max(...areas)).toBeLessThan(level + 2);
    });
    fc.assert(fits, { seed: 1 });
  });
});

test('random play starts unscored, and never leaves an overlap, a floater or a full row', () => {
  const staysSound = fc.property(fc.string(), (seed) => {
    const [state, dice] = [stack.start({}, seed), seededDice(seed)];
    expect(stack.readouts(state).map(({ value }) => String(value))).toEqual(['0', '1', '0', '1']);
    while (!state.over) {
      expect(stack.apply(state, dice.pick(legalMoves(state)))).toBeDefined();
      expectSound(WELL, state.blocks);
      const rows = Object.values(Object.groupBy(state.blocks.flatMap(cellsOf), ([, y]) => y));
      expect(rows.filter((row) => row?.length === 8)).toEqual([]);
    }
  });
  fc.assert(staysSound, { seed: 1, numRuns: 40 });
});

describe('the bots', () => {
  test('take the slide that clears the board', () => {
    for (const choose of [greedyMove, lookAheadMove]) {
      expect(choose(position('0072 3212'))).toEqual({ type: 'slide', x: 3, y: 2, by: 4 });
    }
  });

  test('the look-ahead outlasts a hundred turns', () => {
    const session = new Session(stack, { options: {}, seed: 'bot' });
    const bot = stack.bot!();
    for (let turn = 0; turn < 100; turn++) session.playWith(bot);
    expect(session.state.turns).toBe(100);
    expect(session.result.score).toBeGreaterThan(1000);
    expect(stack.ranking({})).toBe('score');
  });
});
