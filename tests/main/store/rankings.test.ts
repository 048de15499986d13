import { expect, it } from 'vitest';
import type { Run } from '../../../shared/core/run.ts';
import { Desk } from './harness.ts';
import { play, replayOf, tableOf } from './playing.ts';

const SPRINT = tableOf('maze/sprint');
const PAIRS = tableOf('rectangles/pairs');
const HINT: Run['inputs'] = [[0, { type: 'hint' }]];

const level = (number: number) => play(tableOf(PAIRS.mode, { options: { level: String(number) } }));
const hinted = (run: Run): Run => ({ ...run, inputs: [...HINT, ...run.inputs] });
const unsolved = (table = SPRINT) => play(table, (session) => session.position.at > 20);

it('ranks races by time, and does not store one that was given up', async () => {
  const desk = new Desk();
  const races = await desk.finishAll(['a', 'b', 'c', 'd'].map((seed) => play({ ...SPRINT, seed })));
  expect(await desk.store.finish(unsolved(), 'Bo')).toMatchObject({ rank: null, saved: false });
  const times = races.map((run) => replayOf(run).result.ms).sort((a, b) => a - b);
  expect((await desk.store.table(SPRINT, 'Ada')).top.map(({ ms }) => ms)).toEqual(times);
  expect(await desk.store.players()).toEqual(['Ada']);
});

it('counts a daily race that was given up as the attempt, without a row', async () => {
  const desk = new Desk();
  const daily = { ...SPRINT, origin: 'daily:2027-03-01' } as const;
  await desk.finishAll([unsolved(daily), play(daily)]);
  expect(await desk.rows(daily)).toEqual([]);
  const attempts = { [SPRINT.mode]: { won: false } };
  expect(await desk.store.daily('2027-03-01', 'Ada')).toMatchObject({ streak: 1, attempts });
});

it('ranks the players of a campaign by the sum of their best on each stage', async () => {
  const desk = new Desk();
  const [, , latest] = await desk.finishAll([level(1), hinted(level(1)), hinted(level(2))]);
  expect(await desk.store.finish(level(1), 'Bo')).toMatchObject({
    rank: 2,
    best: { player: 'Ada', score: 5 },
  });
  const table = await desk.store.table(PAIRS, 'Ada');
  expect(table).toMatchObject({
    top: [{ id: latest!.id }, { player: 'Bo', score: 3 }],
    stages: { 1: 3, 2: 2 },
  });
  expect(table.bests).toEqual(table.top);
  expect(await desk.store.leaders([PAIRS])).toMatchObject([{ score: 5 }]);

  await desk.store.remove(latest!.id);
  expect([await desk.rows(PAIRS), await desk.store.players()]).toEqual([['Bo 3'], ['Bo']]);
});

it("carries a hint from an abandoned attempt to that player's next on that stage", async () => {
  const desk = new Desk();
  const attempt = { ...level(1), inputs: HINT, end: 0 };
  await desk.store.keep(attempt, 'Ada');
  await desk.store.abandon(attempt.id);
  const next = (stage: string, player: string) => desk.store.carry(PAIRS.mode, { level: stage }, player);
  const options = await Promise.all([next('1', 'Ada'), next('2', 'Ada'), next('1', 'Bo')]);
  expect(options.map((each) => each.hinted)).toEqual(['yes', 'no', 'no']);
  expect(await desk.rows(PAIRS)).toEqual([]);
  expect(await desk.store.carry(SPRINT.mode, {}, 'Ada')).toEqual(SPRINT.options);
});
