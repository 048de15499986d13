import { readFileSync, writeFileSync } from 'node:fs';
import * as v from 'valibot';
import { describe, expect, test } from 'vitest';
import { entries, findEntry, findMode, gameOf, games } from '../../shared/catalog.ts';
import { isTool } from '../../shared/core/mode.ts';
import { describeOptions, resolveOptions } from '../../shared/core/options.ts';
import { Playback } from '../../shared/core/playback.ts';
import { seededDice } from '../../shared/core/random.ts';
import { buildReplay, parseReplay, writeReplay } from '../../shared/core/replay.ts';
import { playThrough, resultOf } from '../../shared/core/run.ts';
import { Session } from '../../shared/core/session.ts';
import { drawInput, drawOptions, mash, playedRun } from './random-play.ts';

const SEEDS = ['a', 'b', 'c', 'd', 'e', 'f'];
const STEPS = 300;
const LAUNCHER_LETTERS = 'CDMNOQTWX';

function game(mode, seed) {
  const setup = { options: drawOptions(mode, seededDice(seed)), seed };
  const live = mash(new Session(mode, setup), seed, 0, STEPS);
  // Through JSON, as a stored run is.
  return { setup, live, run: JSON.parse(JSON.stringify({ ...setup, ...live.recording })) };
}

describe.each(entries.filter((entry) => !isTool(entry)))('$id', (mode) => {
  test('a replay equals live play', () => {
    for (const seed of SEEDS) {
      const { live, run } = game(mode, seed);
      expect(run.inputs.length).toBeGreaterThan(0);
      expect(run.inputs.filter(([, input]) => !v.is(mode.input, input))).toEqual([]);
      expect(playThrough(mode, run)).toEqual(live.position);
    }
  });

  test('resuming at any point equals playing straight through', () => {
    for (const seed of SEEDS) {
      const { setup, live } = game(mode, seed);
      for (const point of [1, 2, 7, seededDice(seed).below(STEPS)]) {
        const { recording } = mash(new Session(mode, setup), seed, 0, point);
        const resumed = mash(new Session(mode, { ...setup, ...recording }), seed, point, STEPS);
        expect(resumed.recording).toEqual(live.recording);
        expect(resumed.position).toEqual(live.position);
      }
    }
  });

  test('seeking equals playing up to that time', () => {
    const { live, run } = game(mode, 'seek');
    const seeking = new Playback(mode, run);
    for (const share of [1, 0.3, 0.8, 0]) {
      const straight = new Playback(mode, run);
      straight.advanceTo(share * live.position.ms);
      seeking.seek(share * live.position.ms);
      expect(seeking.position).toEqual(straight.position);
    }
  });

  test('a refused input changes nothing', () => {
    const dice = seededDice('refusals');
    const session = new Session(mode, { options: resolveOptions(mode), seed: 'refusals' });
    for (let step = 0; step < 40 && !session.outcome; step++) {
      const before = structuredClone(session.state);
      if (!session.send(drawInput(mode.input, dice))) expect(session.state).toEqual(before);
      session.tick();
    }
    expect(mode.readouts(session.state).length).toBeGreaterThan(0);
    expect(Number.isFinite(mode.progress?.of(session.state) ?? mode.score(session.state))).toBe(true);
  });

  test('its listing is complete', () => {
    const options = resolveOptions(mode);
    expect(mode.id).toMatch(new RegExp(`^${gameOf(mode).id}/[a-z]+$`));
    expect(mode.rules.length).toBeGreaterThan(0);
    expect(describeOptions(mode, options).every(Boolean)).toBe(true);
    expect(mode.ranking(options) === 'stars').toBe(mode.campaign !== undefined);
    const letters = Object.values(mode.options).flatMap(({ key }) => key ?? []);
    expect(letters.filter((letter) => LAUNCHER_LETTERS.includes(letter))).toEqual([]);
  });

  test('its golden replay keeps its result', () => {
    const path = new URL(`../fixtures/golden/${mode.id.replace('/', '-')}.gridcade`, import.meta.url);
    if (process.env.NEW_GOLDEN?.split(',').includes(mode.id)) {
      // With every switch on and a late level, so that their rules are pinned too.
      const options = Object.fromEntries(
        Object.entries(mode.options).map(([name, spec]) => [
          name,
          spec.choices.find(({ value }) => value === 'on' || value === '20')?.value ?? spec.default,
        ]),
      );
      const { run, result } = playedRun(mode, {
        seed: 'golden',
        options,
        botSteps: mode.clock ? 4000 : 260,
        randomSteps: 600,
      });
      writeFileSync(path, writeReplay(buildReplay(run, result, 'Golden', '2027-01-01T00:00:00.000Z')), {
        flag: 'wx',
      });
    }
    const golden = parseReplay(readFileSync(path, 'utf8'));
    expect(golden.mode).toBe(mode.id);
    expect(resultOf(mode, playThrough(mode, golden))).toEqual(golden.result);
  });
});

test.each(games)('$id has a demo that a bot can play and a daily that ranks', ({ demo, daily }) => {
  const { session } = playedRun(findMode(demo.mode), { options: demo.options, botSteps: 30, randomSteps: 0 });
  expect(session.recording.inputs.length).toBeGreaterThan(0);
  const mode = findMode(daily.mode);
  expect(mode.ranking(resolveOptions(mode, daily.options))).toBeDefined();
});

test('an unknown mode, or a tool where a mode is needed, is refused by name', () => {
  expect(() => findEntry('snake/nope')).toThrow('no mode "snake/nope"');
  expect(() => findMode(entries.find(isTool).id)).toThrow('has no runs');
});
