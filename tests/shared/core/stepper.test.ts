import { expect, test } from 'vitest';
import { findMode } from '../../../shared/catalog.ts';
import { resolveOptions } from '../../../shared/core/options.ts';
import { Session } from '../../../shared/core/session.ts';
import { Stepper } from '../../../shared/core/stepper.ts';

/** Feast wraps, so a snake that is left alone runs on. */
function feast() {
  const mode = findMode('snake/feast');
  const session = new Session(mode, { options: resolveOptions(mode, { size: '100x100' }), seed: 'clock' });
  const stepper = new Stepper(session);
  return { session, stepper, frame: (now) => stepper.frame(now, () => {}) };
}

test.each([30, 60, 144])('ten seconds are 77 steps at %i Hz', (hertz) => {
  const { session, stepper, frame } = feast();
  session.send('E');
  for (let count = 0; count <= 10 * hertz; count++) frame((count * 1000) / hertz);
  expect(session.position.at).toBe(1 + Math.floor(10_000 / 130));
  expect(stepper.ms).toBeCloseTo(130 + 10_000);
});

test('a waiting game lets no time pass, and its first key moves it on the next frame', () => {
  const { session, frame } = feast();
  for (const now of [0, 16, 5000]) expect(frame(now)).toBe(true);
  expect(session.position.at).toBe(0);
  session.send('E');
  expect(frame(60_000)).toBe(true);
  expect(session.position.at).toBe(1);
});

test('a stall is reported and not caught up', () => {
  const { session, frame } = feast();
  session.send('E');
  frame(0);
  expect(frame(3000)).toBe(false);
  expect(session.position.at).toBe(1);
});

test('a hiccup moves the game on by one step at most', () => {
  const { session, frame } = feast();
  session.send('E');
  for (const now of [0, 100, 600]) frame(now);
  expect(session.position.at).toBe(2);
});

test('a pause costs no time', () => {
  const { session, stepper, frame } = feast();
  session.send('E');
  for (const now of [0, 65]) frame(now);
  stepper.rest();
  expect(frame(90_000)).toBe(true);
  expect([session.position.at, stepper.blend]).toEqual([1, 0.5]);
});
