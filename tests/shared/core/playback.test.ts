import { expect, test } from 'vitest';
import { findMode } from '../../../shared/catalog.ts';
import { Playback } from '../../../shared/core/playback.ts';
import { playedRun } from '../random-play.ts';

const classic = findMode('snake/classic');

test('a step is one tick of a real-time run', () => {
  const playback = new Playback(classic, playedRun(classic, { botSteps: 50 }).run);
  expect([playback.step(), playback.step(), playback.position.at]).toEqual([130, 260, 2]);
  expect([200, 325, 900].map((ms) => playback.blendAt(ms))).toEqual([0, 0.5, 1]);
});

test('a step is one turn of a turn-based run', () => {
  const stack = findMode('rectangles/stack');
  const { run } = playedRun(stack, { botSteps: 3, randomSteps: 0 });
  const playback = new Playback(stack, run);
  const heard = [];
  expect(playback.step((events) => heard.push(events))).toBe(run.inputs[0][0]);
  expect([playback.position.applied, heard.length]).toEqual([1, 1]);
});

test('a prepared run is sought in with a few hundred ticks, however long it is', () => {
  const { run, result } = playedRun(classic, {
    options: { size: '40x24' },
    botSteps: 30_000,
    randomSteps: 0,
  });
  let ticks = 0;
  const tick = (state) => {
    ticks++;
    return classic.clock.tick(state);
  };
  const playback = new Playback({ ...classic, clock: { ...classic.clock, tick } }, run);
  while (playback.prepare());
  ticks = 0;
  playback.seek(result.ms);
  expect(playback.ended).toBe(true);
  expect(ticks).toBeLessThanOrEqual(500);
});
