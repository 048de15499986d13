import { randomUUID } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { InputError } from '../../../shared/core/errors.ts';
import { IllegalRun } from '../../../shared/core/run.ts';
import { Desk } from './harness.ts';
import { play, replayOf, scoring, SNAKE, started, tableOf } from './playing.ts';

it('has a finished run on disk twice by the time that it answers', async () => {
  const desk = new Desk();
  const run = scoring(3);
  const { result } = replayOf(run);
  expect(await desk.store.finish(run, 'Ada')).toMatchObject({
    result,
    rank: 1,
    best: { id: run.id },
    saved: true,
  });
  expect(JSON.parse(readFileSync(desk.fileOf(run), 'utf8'))).toMatchObject({ ...run, result, player: 'Ada' });
  expect(await new Desk(desk.folder).store.get(run.id)).toEqual({ run, result, player: 'Ada' });
  expect(desk.events).toEqual([{ type: 'changed' }]);
});

it('shows ten rows, and still ranks a run below them', async () => {
  const desk = new Desk();
  await desk.finishAll([4, 11, 2, 9, 1, 7, 3, 10, 5, 8, 6].map((score) => scoring(score)));
  expect(await desk.store.finish(scoring(0), 'Bo')).toMatchObject({ rank: 12, best: { score: 11 } });
  expect(await desk.rows()).toEqual([11, 10, 9, 8, 7, 6, 5, 4, 3, 2].map((score) => `Ada ${score}`));
});

it('gives a tie to the shorter run, then the earlier', async () => {
  const desk = new Desk();
  const [short, ...others] = ['a', 'b', 'c', 'd']
    .map((seed) => started(2, { seed }))
    .sort((a, b) => a.end - b.end);
  const [long, twin] = [others.at(-1)!, { ...short!, id: randomUUID() }];
  await desk.finishAll([long, short!]);
  expect((await desk.store.finish(twin, 'Ada')).rank).toBe(2);
  expect((await desk.store.table(SNAKE, 'Ada')).top.map(({ id }) => id)).toEqual([
    short!.id,
    twin.id,
    long.id,
  ]);
});

it('counts a run once, however often it is finished', async () => {
  const desk = new Desk();
  const run = scoring(2);
  const [first, second] = await Promise.all([desk.store.finish(run, 'Ada'), desk.store.finish(run, 'Bo')]);
  expect(second).toEqual(first);
  expect(await desk.rows()).toEqual(['Ada 2']);
});

it('stores both runs when two stores share a folder', async () => {
  const one = new Desk();
  const other = new Desk(one.folder);
  await Promise.all([one.store.finish(scoring(1), 'Ada'), other.store.finish(scoring(2), 'Bo')]);
  expect(await one.rows()).toEqual(['Bo 2', 'Ada 1']);
});

it('keeps a table for each set of options', async () => {
  const desk = new Desk();
  const fast = { ...SNAKE, options: { ...SNAKE.options, speed: 'fast' } };
  await desk.finishAll([scoring(1), scoring(2, { options: fast.options })]);
  const leaders = await desk.store.leaders([SNAKE, fast, tableOf('snake/feast')]);
  expect(leaders.map((result) => result?.score)).toEqual([1, 2, undefined]);
  const played = ['snake/classic', 'snake/feast', 'snake/class'].map((mode) => desk.store.hasPlayed(mode));
  expect(await Promise.all(played)).toEqual([true, false, false]);
});

it('ranks a chosen seed against every run on that seed, and never in the open table', async () => {
  const desk = new Desk();
  const chosen = { ...SNAKE, seed: 'shared', origin: 'chosen' } as const;
  await desk.finishAll([started(2, { seed: 'shared' }), started(9, { seed: 'other' })]);
  expect((await desk.store.finish(started(4, chosen), 'Bo')).rank).toBe(1);
  expect(await desk.rows(chosen)).toEqual(['Bo 4', 'Ada 2']);
  expect(await desk.rows()).toEqual(['Ada 9', 'Ada 2']);
});

it("lists each player's best even when one of them fills the table, and the last 30 results", async () => {
  const desk = new Desk();
  const [low, high] = [scoring(3), scoring(4)];
  await desk.finishAll([scoring(1), scoring(2)], 'Zoe');
  await desk.finishAll([scoring(0)], 'Bo');
  await desk.finishAll([...Array.from({ length: 31 }, () => ({ ...low, id: randomUUID() })), high]);
  const { bests, history } = await desk.store.table(SNAKE, 'Ada');
  expect(bests.map(({ rank, player, score }) => `${rank} ${player} ${score}`)).toEqual([
    '1 Ada 4',
    '2 Zoe 2',
    '3 Bo 0',
  ]);
  expect(history.map(({ score }) => score)).toEqual([...Array(29).fill(3), 4]);
  expect(await desk.store.players()).toEqual(['Ada', 'Bo', 'Zoe']);
});

it('gives the result of a bot or an unranked mode without storing it', async () => {
  const desk = new Desk();
  const zen = { id: randomUUID(), ...tableOf('snake/zen'), inputs: [[0, 'N']] as [number, string][], end: 3 };
  for (const run of [play({ ...SNAKE, origin: 'bot' }), zen]) {
    await desk.store.keep(run, 'Ada');
    expect(await desk.store.finish(run, 'Ada')).toEqual({
      result: replayOf(run).result,
      rank: null,
      best: null,
      saved: false,
    });
  }
  expect([await desk.store.players(), await desk.store.listUnfinished()]).toEqual([[], []]);
});

it('refuses a run that the rules do not allow, and a name that no file could hold', async () => {
  const desk = new Desk();
  const run = scoring(1);
  await expect(desk.store.finish({ ...run, end: run.end + 1 }, 'Ada')).rejects.toThrow(IllegalRun);
  await expect(desk.store.finish({ ...run, end: 1e12 }, 'Ada')).rejects.toThrow(InputError);
  await expect(desk.store.finish(run, 'x'.repeat(17))).rejects.toThrow(InputError);
  expect(await desk.rows()).toEqual([]);
});

it.each(['<img src=x>', "'); --", '👩‍👩‍👧‍👦 Мария', '"inputs":[', '007'])(
  'keeps the name %s as text',
  async (name) => {
    const desk = new Desk();
    const [run] = await desk.finishAll([scoring(1)]);
    await desk.store.rename(run!.id, name);
    expect(await desk.rows()).toEqual([`${name} 1`]);
    expect((await desk.store.readReplay(readFileSync(desk.fileOf(run!), 'utf8'))).player).toBe(name);
  },
);

it('deletes a row for good', async () => {
  const desk = new Desk();
  const [run] = await desk.finishAll([scoring(1)]);
  await desk.store.remove(run!.id);
  expect((await desk.store.finish(run!, 'Ada')).rank).toBeNull();
  expect([await desk.rows(), await desk.store.players()]).toEqual([[], []]);
  await expect(desk.store.get(run!.id)).rejects.toThrow('not in the tables');
});
