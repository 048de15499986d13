import { expect, test } from 'vitest';
import { OPPOSITE, type Direction } from '../../../shared/core/grid.ts';
import { isMoving, placeOf, ROOM } from '../../../shared/maze/games/mover.ts';
import type { MazeEvent } from '../../../shared/maze/games/rules.ts';
import { newRunner, RUN_SPEED, type KeyInput } from '../../../shared/maze/games/runner.ts';
import { sprint } from '../../../shared/maze/games/sprint.ts';
import { OPEN, type Maze } from '../../../shared/maze/maze.ts';
import { neighbour } from '../../../shared/maze/moves.ts';

const TICKS_A_ROOM = ROOM / RUN_SPEED;

/**
 * 0 - 1 - 2 - 3 - 4 - 5
 *             |
 *             9 - 10
 */
function corridor(): Maze {
  const maze: Maze = { kind: 'rooms', width: 6, height: 2, cells: new Uint8Array(12), start: 0, goals: [11] };
  const doors: [number, Direction][] = [0, 1, 2, 3, 4, 9].map((room) => [room, 'E']);
  doors.push([3, 'S']);
  for (const [room, way] of doors) {
    maze.cells[room] |= OPEN[way];
    maze.cells[neighbour(maze, room, way)] |= OPEN[OPPOSITE[way]];
  }
  return maze;
}

/** A number in the script is that many rooms' worth of ticks. */
function play(...script: (KeyInput | number)[]) {
  const state = {
    ...sprint.start({ size: '16x10', fog: 'off' }, ''),
    maze: corridor(),
    runner: newRunner(0),
  };
  const events: MazeEvent[] = [];
  for (const step of script) {
    if (typeof step === 'string') events.push(...sprint.apply(state, step)!);
    else for (let tick = 0; tick < step * TICKS_A_ROOM; tick++) events.push(...sprint.clock!.tick(state));
  }
  return { ...state.runner, state, bumps: events.filter(({ type }) => type === 'bumped') };
}

test('a tap moves one room, and the runner sets off before the next tick', () => {
  expect(isMoving(play('+E'))).toBe(true);
  expect(play('+E', '-E', 9).route).toEqual([1]);
});

test('a held key runs to the wall and bumps it once', () => {
  expect(play('+E', 9)).toMatchObject({ route: [1, 2, 3, 4, 5], bumps: [{ direction: 'E' }] });
});

test('a press into a wall bumps, and moves nothing', () => {
  expect(play('+N', 2)).toMatchObject({ route: [], bumps: [{ direction: 'N' }] });
});

test('taps faster than the runner are all taken, in order', () => {
  expect(play('+E', '-E', '+E', '-E', '+E', '-E', '+S', '-S', '+E', '-E', 9).route).toEqual([1, 2, 3, 9, 10]);
});

test.each([1.2, 2.5])('a turn tapped after %d rooms is taken at the opening in room 3', (rooms) => {
  expect(play('+E', rooms, '-E', '+S', '-S', 9).route).toEqual([1, 2, 3, 9]);
});

test('a turn tapped far too early is forgotten', () => {
  expect(play('+E', 0.5, '+S', '-S', 9).route).toEqual([1, 2, 3, 4, 5]);
});

test('a turn that is held waits for its opening however far that is', () => {
  expect(play('+E', 0.5, '+S', 9).route).toEqual([1, 2, 3, 9, 10]);
});

test('the opposite key turns round on the spot, and a room not reached is no move', () => {
  const { state: before } = play('+E', 1.5);
  const { state: after } = play('+E', 1.5, '+W');
  expect(after.runner.facing).toBe('W');
  expect(placeOf(after.maze, after.runner)).toEqual(placeOf(before.maze, before.runner));
  expect(play('+E', 1.5, '+W', 9)).toMatchObject({ route: [1, 0], to: 0 });
});

test('the opposite key in the very middle of a room heads back from it', () => {
  expect(play('+E', 2, '-E', '+W', '-W', 9).route).toEqual([1, 2, 1]);
});

test('letting go of the newer of two opposite keys gives the older its turn', () => {
  expect(play('+E', 1, '+W', 3, '-W', 1).route).toEqual([1, 0, 1]);
});

test('the release of a key that is not down is refused', () => {
  const { state } = play('+E');
  const before = structuredClone(state);
  expect(sprint.apply(state, '-S')).toBeUndefined();
  expect(state).toEqual(before);
});
