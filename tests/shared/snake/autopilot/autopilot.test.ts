import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import type { Direction } from '../../../../shared/core/grid.ts';
import type { Bot } from '../../../../shared/core/mode.ts';
import { seededDice } from '../../../../shared/core/random.ts';
import { Session } from '../../../../shared/core/session.ts';
import { createAutopilot } from '../../../../shared/snake/autopilot/index.ts';
import { FREE, ITEM, occupy, vacate } from '../../../../shared/snake/board.ts';
import { classic } from '../../../../shared/snake/modes.ts';
import type { SnakeState } from '../../../../shared/snake/state.ts';

function play(size: string, seed: string, bot: Bot<SnakeState, Direction> = createAutopilot()) {
  const session = new Session(classic, { options: { size }, seed });
  const limit = session.state.board.tiles.length ** 2;
  while (session.state.steps < limit && session.playWith(bot));
  return session;
}

/** An autopilot whose every food is moved to the free cell that `pick` chooses. */
function teased(pick: (free: number[]) => number): Bot<SnakeState, Direction> {
  const bot = createAutopilot();
  let eaten = -1;
  return {
    choose(state) {
      if (state.eaten !== eaten) {
        eaten = state.eaten;
        const { board, items } = state;
        vacate(board, items[0].cell);
        const cell = pick([...board.tiles.keys()].filter((each) => board.tiles[each] === FREE));
        occupy(board, cell, ITEM);
        items[0] = { ...items[0], cell, leadsTo: cell };
      }
      return bot.choose(state);
    },
  };
}

describe('the autopilot', () => {
  it('fills boards of every parity', () => {
    const side = fc.integer({ min: 4, max: 11 });
    fc.assert(
      fc.property(side, side, fc.string({ minLength: 1 }), (width, height, seed) => {
        expect(play(`${width}x${height}`, seed).state.ending).toBe('full');
      }),
      { seed: 1, numRuns: 150 },
    );
  });

  it.each(['100x4', '4x100', '5x100', '99x4', '5x99'])('fills a narrow %s board', (size) => {
    expect(play(size, 'narrow').state.ending).toBe('full');
  });

  it.each(['4x4', '5x4', '4x7', '5x5', '7x9'])('fills %s wherever the food falls', (size) => {
    const [width, height] = size.split('x').map(Number);
    const corner = width * height - 1;
    const twin = corner - width - 1;
    const picks = [
      (free: number[]) => free[0],
      (free: number[]) => free.at(-1)!,
      (free: number[]) => free.find((cell) => cell === twin || cell === corner) ?? free[free.length >> 1],
    ];
    for (const pick of picks) expect(play(size, 'teased', teased(pick)).state.ending).toBe('full');
  });

  it('fills an odd-by-odd board whose food keeps falling on the corner or its twin', () => {
    const dice = seededDice('twins');
    const pick = (free: number[]) => {
      const twins = free.filter((cell) => cell === 40 || cell === 48);
      return dice.pick(twins.length > 0 && dice.chance(0.7) ? twins : free);
    };
    for (let game = 0; game < 60; game++)
      expect(play('7x7', `${game}`, teased(pick)).state.ending).toBe('full');
  });

  it.each(['498', '689'])(
    'passes by the corner when food on its twin is reached too soon (seed %s)',
    (seed) => {
      expect(play('7x7', seed).state.ending).toBe('full');
    },
  );

  it('fills 30x30 in under 44,000 steps', () => {
    const { state } = play('30x30', 'pace');
    expect(state.ending).toBe('full');
    expect(state.steps).toBeLessThan(44_000);
  });

  it('plays the same game without the random state or the order of the free cells', () => {
    const bot = createAutopilot();
    const hidden = { free: new Uint16Array(), slots: new Uint16Array() };
    const blindfolded: Bot<SnakeState, Direction> = {
      choose: (state) => bot.choose({ ...state, random: [], board: { ...state.board, ...hidden } }),
    };
    expect(play('9x8', 'blind', blindfolded).recording).toEqual(play('9x8', 'blind').recording);
  });

  it('makes an ordinary recording', () => {
    const { recording, result } = play('8x7', 'again');
    const replayed = new Session(classic, { options: { size: '8x7' }, seed: 'again', ...recording });
    expect(replayed.result).toEqual({ ...result, score: 55, won: true });
  });
});
