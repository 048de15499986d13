import { randomUUID } from 'node:crypto';
import { setTimeout } from 'node:timers/promises';
import { expect, it } from 'vitest';
import { findMode } from '../../../shared/catalog.ts';
import { tableKey } from '../../../shared/core/table.ts';
import { Desk } from './harness.ts';
import { replayOf, scoring, SNAKE, started } from './playing.ts';

const daily = (date: string) => ({ ...SNAKE, seed: `daily-${date}`, origin: `daily:${date}` }) as const;

it('gives back the latest save of an unfinished run after a restart', async () => {
  const desk = new Desk();
  const early = started(1);
  const later = { ...started(3), id: early.id };
  await desk.store.keep(early, 'Ada');
  expect(await desk.store.unfinished(SNAKE)).toEqual(early);
  await desk.store.keep(later, 'Ada');
  expect(await desk.store.unfinished(SNAKE)).toEqual(later);
  await desk.restart();
  expect(await desk.store.unfinished({ ...SNAKE, seed: 'any' })).toEqual(later);
  expect(await desk.store.unfinished({ ...SNAKE, origin: 'chosen' })).toBeUndefined();
  const key = tableKey(findMode(SNAKE.mode), SNAKE);
  expect(await desk.store.listUnfinished()).toEqual([
    { id: later.id, tableKey: key, options: SNAKE.options, result: replayOf(later).result },
  ]);
  expect(await desk.rows()).toEqual([]);
});

it('drops the unfinished copy at the finish, and ignores a save that comes late', async () => {
  const desk = new Desk();
  const run = scoring(3);
  const early = { ...started(1, { seed: run.seed }), id: run.id };
  await Promise.all([
    desk.store.keep(early, 'Ada'),
    desk.store.finish(run, 'Ada'),
    desk.store.keep(early, 'Ada'),
  ]);
  expect([await desk.store.listUnfinished(), await desk.rows()]).toEqual([[], ['Ada 3']]);
});

it('stores the points of an abandoned run under the name that played it, but not those of a discarded one', async () => {
  const desk = new Desk();
  const unplayed = { id: randomUUID(), ...SNAKE, inputs: [], end: 0 };
  for (const [run, end] of [
    [started(2), 'abandon'],
    [started(5), 'discard'],
    [unplayed, 'abandon'],
  ] as const) {
    await desk.store.keep(run, 'Bo');
    await desk.store[end](run.id);
    expect(await desk.store.listUnfinished()).toEqual([]);
  }
  expect(await desk.rows()).toEqual(['Bo 2']);
});

it("stores the older run's points when a newer one takes its place", async () => {
  const desk = new Desk();
  const [older, newer] = [started(4), started(1)];
  await desk.store.keep(older, 'Ada');
  await desk.store.keep(newer, 'Bo');
  expect([await desk.rows(), await desk.store.unfinished(SNAKE)]).toEqual([['Ada 4'], newer]);
});

it('takes the full score of a run that was displaced while it was still being played', async () => {
  const desk = new Desk();
  const run = scoring(6);
  await desk.store.keep({ ...started(2, { seed: run.seed }), id: run.id }, 'Ada');
  await desk.store.keep(started(1), 'Bo');
  await desk.store.finish(run, 'Ada');
  expect(await desk.rows()).toEqual(['Ada 6']);
});

it('does not offer a kept run that cannot be played', async () => {
  const desk = new Desk();
  await desk.store.keep({ ...started(1), end: 100_000 }, 'Ada');
  expect(await desk.store.listUnfinished()).toEqual([]);
  expect(desk.events).toContainEqual({ type: 'error', detail: expect.stringContaining('goes on after') });
});

it("ranks only each player's first attempt at a daily, even once it is deleted", async () => {
  const desk = new Desk();
  const today = daily('2027-03-01');
  const [first] = await desk.finishAll([started(1, today)]);
  await desk.finishAll([started(2, today)], 'Bo');
  expect((await desk.store.finish(started(5, today), 'Ada')).rank).toBeNull();
  expect([await desk.rows(today), await desk.rows()]).toEqual([['Bo 2', 'Ada 1'], []]);
  await desk.store.remove(first!.id);
  expect(await desk.rows(today)).toEqual(['Bo 2']);
  const attempts = { 'snake/classic': replayOf(first!).result };
  expect(await desk.store.daily('2027-03-01', 'Ada')).toEqual({ streak: 1, attempts });
});

it('counts a streak up to today or yesterday, across the end of a month', async () => {
  const desk = new Desk();
  await desk.finishAll(['02-25', '02-27', '02-28', '03-01'].map((day) => started(1, daily(`2027-${day}`))));
  const streak = async (day: string, player = 'Ada') =>
    (await desk.store.daily(`2027-${day}`, player)).streak;
  expect(
    await Promise.all([streak('03-01'), streak('03-02'), streak('03-03'), streak('03-01', 'Bo')]),
  ).toEqual([3, 3, 0, 0]);
});

it('counts a daily that was left unfinished on an earlier day', async () => {
  const desk = new Desk();
  await desk.store.keep(started(2, daily('2027-03-01')), 'Ada');
  await desk.restart(() => setTimeout(2));
  expect(await desk.store.daily('2027-03-01', 'Ada')).toEqual({ streak: 1, attempts: {} });
  expect(await desk.store.daily('2027-03-02', 'Ada')).toEqual({ streak: 1, attempts: {} });
  expect(await desk.rows(daily('2027-03-01'))).toEqual(['Ada 2']);
});

it('keeps the streak when midnight passes with a daily unfinished', async () => {
  const desk = new Desk();
  await desk.finishAll([started(1, daily('2027-02-28'))]);
  await desk.store.keep(started(2, daily('2027-03-01')), 'Ada');
  expect((await desk.store.daily('2027-03-02', 'Ada')).streak).toBe(2);
  expect((await desk.store.daily('2027-03-02', 'Bo')).streak).toBe(0);
});

it('keeps an unfinished daily for each player, and offers it to nobody else', async () => {
  const desk = new Desk();
  const today = daily('2027-03-01');
  const [adas, bos] = [started(2, today), started(1, today)];
  await desk.store.keep(adas, 'Ada');
  expect(await desk.store.unfinished(today, 'Bo')).toBeUndefined();
  expect(await desk.store.listUnfinished('Bo')).toEqual([]);
  await desk.store.keep(bos, 'Bo');
  expect(await desk.store.unfinished(today, 'Ada')).toEqual(adas);
  expect(await desk.store.listUnfinished('Bo')).toMatchObject([{ id: bos.id }]);
  expect(await desk.rows(today)).toEqual([]);
});
