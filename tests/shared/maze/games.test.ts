import { describe, expect, test } from 'vitest';
import { parseSize } from '../../../shared/core/grid.ts';
import type { Options } from '../../../shared/core/mode.ts';
import { resolveOptions } from '../../../shared/core/options.ts';
import { Session } from '../../../shared/core/session.ts';
import { distancesFrom } from '../../../shared/maze/distances.ts';
import { layCourse } from '../../../shared/maze/games/course.ts';
import { gauntlet } from '../../../shared/maze/games/gauntlet.ts';
import { hunted, STUN_TICKS } from '../../../shared/maze/games/hunted.ts';
import { hasCaught, hunterSpeed, newHunters } from '../../../shared/maze/games/hunters.ts';
import { standingIn } from '../../../shared/maze/games/mover.ts';
import type { MazeMode, MazeState } from '../../../shared/maze/games/rules.ts';
import { newRunner, RUN_SPEED } from '../../../shared/maze/games/runner.ts';
import { sprint } from '../../../shared/maze/games/sprint.ts';
import { exits, isDeadEnd, neighbour } from '../../../shared/maze/moves.ts';

function begin<State>(mode: MazeMode<State>, options: Options = {}) {
  return new Session(mode, { options: resolveOptions(mode, options), seed: 'test' });
}

type Game<State> = ReturnType<typeof begin<State>>;

function botPlays<State>(game: Game<State>, isEnough = () => false) {
  const bot = game.mode.bot!();
  while (!isEnough() && game.playWith(bot));
}

/** Steps into the next room and back, which starts the clock and wastes two moves. */
function dither<State extends MazeState>(game: Game<State>) {
  const { maze } = game.state;
  const [out] = exits(maze, maze.start);
  const back = ({ N: 'S', E: 'W', S: 'N', W: 'E' } as const)[out];
  for (const way of [out, back]) {
    game.send(`+${way}`);
    game.send(`-${way}`);
    for (let tick = 0; tick < 7; tick++) game.tick();
  }
}

function idle<State>(game: Game<State>, isEnough = () => false) {
  const events = [];
  while (game.ticking && !isEnough()) events.push(...game.tick());
  return events;
}

test.each([sprint, gauntlet, hunted] as MazeMode<MazeState>[])('$title waits for the first key', (mode) => {
  const game = begin(mode);
  expect(game.ticking).toBe(false);
  expect(game.send('+N')).toContainEqual({ type: 'started' });
  expect(game.ticking).toBe(true);
});

describe('Sprint', () => {
  test.each([
    ['16x10', 44],
    ['24x14', 78],
    ['36x20', 144],
  ])('every %s maze has a shortest path of %d', (size, moves) => {
    const mazes = Array.from({ length: 20 }, (_, seed) => layCourse(parseSize(size)!, `${seed}`));
    expect(new Set(mazes.map(({ cells }) => cells.join())).size).toBe(20);
    for (const maze of mazes) expect(distancesFrom(maze, maze.start)[maze.goals[0]]).toBe(moves);
  });

  test('the bot runs the shortest route without a stop', () => {
    const game = begin(sprint, { size: '16x10' });
    botPlays(game);
    expect(game.result).toEqual({ won: true, score: 100, ms: 44 * 140 });
    expect(game.outcome?.headline).toBe('Perfect route');
    expect(sprint.progress!.of(game.state)).toBe(44);
    expect(sprint.ranking({})).toBe('time');
  });

  test('wasted moves are counted, but are no progress', () => {
    const game = begin(sprint);
    dither(game);
    expect(sprint.progress!.of(game.state)).toBe(0);
    expect(sprint.readouts(game.state).map(({ value }) => value)).toEqual([2, 78]);
    botPlays(game);
    expect(game.outcome).toMatchObject({ won: true, note: '80 moves, 2 more than A*.' });
  });

  test('fog changes nothing about the maze', () => {
    expect(begin(sprint, { fog: 'on' }).state).toEqual({ ...begin(sprint).state, fog: true });
  });

  test('a run left alone is lost after ten minutes', () => {
    const game = begin(sprint);
    dither(game);
    idle(game);
    expect(game.result).toEqual({ won: false, score: 0, ms: 600_000 });
  });
});

describe('Gauntlet', () => {
  test('an exit adds time and points, and leads into a larger maze from the same corner', () => {
    const game = begin(gauntlet);
    botPlays(game, () => game.state.level === 2);
    expect(game.state).toMatchObject({
      score: 100,
      ticksLeft: 48 * 50 - game.position.at,
      maze: { width: 11, height: 7, start: 76, goals: [0] },
    });
    botPlays(game, () => game.state.level === 3);
    expect(gauntlet.readouts(game.state).map(({ value }) => value)).toEqual([300, 3, 50]);
    expect(gauntlet.ranking({})).toBe('score');
  });

  test('a longer route scores less', () => {
    const game = begin(gauntlet);
    dither(game);
    botPlays(game, () => game.state.level === 2);
    expect(game.state.score).toBe(Math.round(100 * (19 / 21) ** 2));
  });

  test('it counts down the last seconds and ends', () => {
    const game = begin(gauntlet);
    dither(game);
    expect(idle(game)).toEqual([5, 4, 3, 2, 1].map((seconds) => ({ type: 'countdown', seconds })));
    expect(game.result.ms).toBe(40_000);
    expect(game.outcome?.note).toBe('0 mazes cleared.');
  });
});

describe('Hunted', () => {
  test('gems and exits score, times the level', () => {
    const game = begin(hunted);
    expect(game.state.maze.cells.some(isDeadEnd)).toBe(false);
    botPlays(game, () => game.state.level === 2);
    expect(game.state.score).toBe(180);
    botPlays(game, () => game.state.level === 3);
    expect(hunted.readouts(game.state).map(({ value }) => value)).toEqual([540, 3, '0/8', 3]);
    expect(hunted.ranking({})).toBe('score');
  });

  test.each([
    [[5], 1],
    [[], 2],
  ])('with gems %j left, the exit leads to level %d', (gems, level) => {
    const game = begin(hunted);
    const { maze } = game.state;
    const [exit] = maze.goals;
    const beside = neighbour(maze, exit, exits(maze, exit)[0]);
    Object.assign(game.state, { gems, runner: newRunner(beside) });
    game.send(`+${exits(maze, beside).find((way) => neighbour(maze, beside, way) === exit)!}`);
    idle(game, () => game.position.at === 7);
    expect(game.state.level).toBe(level);
  });

  test('a hunter comes by the shortest way', () => {
    const game = begin(hunted);
    const { maze, hunters } = game.state;
    dither(game);
    const rooms = new Set<number>();
    idle(game, () => rooms.add(hunters[0].to) && game.state.lives < 3);
    expect(rooms.size - 1).toBe(distancesFrom(maze, 0)[maze.start]);
  });

  test('a catch costs a life and sends everyone home, and the gems stay collected', () => {
    const game = begin(hunted);
    botPlays(game, () => game.state.gems.length === 6);
    idle(game, () => game.state.lives < 3);
    const { gems, maze } = game.state;
    const caughtAt = game.position.at;
    game.send('+N');
    expect(idle(game, () => game.state.stunned === 0)).toEqual([{ type: 'revived' }]);
    expect(game.position.at - caughtAt).toBe(STUN_TICKS);
    expect(game.state).toMatchObject({
      lives: 2,
      gems,
      runner: { to: maze.start },
      hunters: newHunters(maze, 1),
    });
  });

  test('the third catch ends the game', () => {
    const game = begin(hunted);
    dither(game);
    expect(idle(game).filter(({ type }) => type === 'caught')).toHaveLength(3);
    expect(game.outcome?.headline).toBe('Caught');
  });

  test('a hunter catches nobody in its sleep, or from the next room', () => {
    const { maze, hunters } = begin(hunted).state;
    const awake = { ...hunters[0], asleep: 0 };
    expect(hasCaught(maze, awake, standingIn(0))).toBe(true);
    expect(hasCaught(maze, awake, standingIn(1))).toBe(false);
    expect(hasCaught(maze, hunters[0], standingIn(0))).toBe(false);
  });

  test('hunters grow in number, and in the end outrun the runner', () => {
    const { maze } = begin(hunted).state;
    expect([1, 2, 3, 5, 11, 30].map((level) => newHunters(maze, level).length)).toEqual([1, 1, 2, 3, 6, 6]);
    expect([1, 15, 25].map((level) => hunterSpeed(level) / RUN_SPEED)).toEqual([0.3, 1, 1.5]);
  });
});
