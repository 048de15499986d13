import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { entries, findMode } from '../../shared/catalog.ts';
import { isTool } from '../../shared/core/mode.ts';
import { Playback } from '../../shared/core/playback.ts';
import { buildReplay, writeReplay } from '../../shared/core/replay.ts';
import { Arcade, press } from '../e2e/arcade.ts';
import { playedRun } from '../shared/random-play.ts';
import { median, type Figure } from './measure.ts';

const WATCHED_MS = 5000;
const LATE_MS = 25;
const TWO_FRAMES_MS = 34;

/** Notes when each key is pressed, and when the frame after each new board is drawn, on one clock for all pages. */
function instrument(page) {
  return page.evaluate(() => {
    const now = () => performance.timeOrigin + performance.now();
    addEventListener(
      'keydown',
      ({ timeStamp }) => (globalThis.pressedAt = performance.timeOrigin + timeStamp),
      true,
    );
    new MutationObserver((changes) => {
      if (!changes.some(({ addedNodes }) => addedNodes[0] instanceof HTMLCanvasElement)) return;
      requestAnimationFrame(() => (globalThis.drawnAt = now()));
    }).observe(document.body, { childList: true, subtree: true });
  });
}

async function timeBoard(from, cabinet, key: string) {
  await cabinet.evaluate(() => (globalThis.drawnAt = 0));
  await press(from, key);
  await cabinet.waitForTimeout(350);
  await cabinet.waitForFunction(() => drawnAt);
  return (await cabinet.evaluate(() => drawnAt)) - (await from.evaluate(() => pressedAt));
}

async function openings(launcher, cabinet): Promise<Figure[]> {
  const figures = [];
  for (const game of ['Snake', 'Rectangles', 'Maze']) {
    const [enters, restarts] = [[], []];
    for (let round = 0; round < 5; round++) {
      enters.push(await timeBoard(launcher, cabinet, 'Enter'));
      await press(cabinet, 'p');
      restarts.push(await timeBoard(cabinet, cabinet, 'r'));
      await press(cabinet, 'p', 'q');
      await launcher.waitForTimeout(300);
    }
    const limit = (what, ours, ms) => ({
      what,
      unit: 'ms',
      ours,
      target: `at most ${ms} ms`,
      met: ours <= ms,
    });
    figures.push(
      limit(`Enter to a board, slowest of five: ${game}`, Math.max(...enters), 100),
      limit(`Restart: ${game}`, median(restarts), TWO_FRAMES_MS),
    );
    await press(launcher, 'ArrowRight');
  }
  return figures;
}

/** The gaps between frames while the board moves, and the script time of each. */
function watchFrames(cabinet) {
  return cabinet.evaluate(async (ms) => {
    const original = requestAnimationFrame;
    const frames = [];
    window.requestAnimationFrame = (callback) =>
      original((time) => {
        const start = performance.now();
        callback(time);
        frames.push({ time, script: performance.now() - start });
      });
    await new Promise((resolve) => setTimeout(resolve, ms));
    window.requestAnimationFrame = original;
    return frames.slice(1).map(({ time, script }, index) => ({ gap: time - frames[index].time, script }));
  }, WATCHED_MS);
}

/** The longest chain in some of the bot's games, and when it starts. */
function longestChain() {
  const stack = findMode('rectangles/stack');
  let longest = { chain: 0 };
  for (let game = 0; game < 60; game++) {
    const played = playedRun(stack, { seed: `chain-${game}`, botSteps: 300, randomSteps: 0 });
    const playback = new Playback(stack, played.run);
    playback.advanceTo(Infinity, (events) => {
      for (const { chain } of events)
        if (chain > longest.chain) longest = { played, ms: playback.position.ms, chain };
    });
  }
  return longest;
}

export default async function (): Promise<Figure[]> {
  const arcade = await new Arcade().configure({ named: true }).start();
  try {
    const launcher = await arcade.launcher();
    const cabinet = await arcade.page('cabinet');
    await launcher.waitForTimeout(3000);
    await Promise.all([launcher, cabinet].map(instrument));
    const figures = await openings(launcher, cabinet);

    const file = join(arcade.folder, 'run.gridcade');
    await arcade.answerDialogs(file);
    async function replay({ run, result }, fromMs: number) {
      await cabinet.evaluate(() => gridcade.call('leave'));
      writeFileSync(file, writeReplay(buildReplay(run, result, 'Bench', new Date().toISOString())));
      await press(launcher, 'o');
      await cabinet.getByRole('slider').fill(String(Math.round(Math.max(0, fromMs))));
      await cabinet.waitForTimeout(500);
    }
    async function frames(what: string) {
      const seen = await watchFrames(cabinet);
      const onTime = (100 * seen.filter(({ gap }) => gap < LATE_MS).length) / seen.length;
      const script = seen.reduce((sum, frame) => sum + frame.script, 0) / seen.length;
      figures.push(
        {
          what: `Frames on time: ${what}`,
          unit: '%',
          ours: onTime,
          target: 'at least 99%',
          met: onTime >= 99,
        },
        { what: `Script a frame: ${what}`, unit: 'ms', ours: script, target: 'under 4 ms', met: script < 4 },
      );
    }

    for (const mode of entries.filter((entry) => !isTool(entry))) {
      // The last seconds of a long game, where the board is at its fullest.
      const played = playedRun(mode, {
        seed: 'bench',
        options: mode.campaign ? { level: '60' } : {},
        botSteps: mode.clock ? 3000 : 150,
        randomSteps: 0,
      });
      await replay(played, played.result.ms - 2 * WATCHED_MS);
      await frames(mode.id);
    }

    // Live games also save themselves as they go. Neither of these ends if it is left alone.
    for (const [mode, options] of Object.entries({
      'snake/feast': { size: '100x100' },
      'maze/sprint': { size: '36x20', fog: 'on' },
    })) {
      await launcher.evaluate((request) => gridcade.call('play', request), { mode, options });
      await cabinet.waitForTimeout(500);
      await press(cabinet, 'ArrowRight');
      await frames(`${mode}, live, ${Object.entries(options).flat().join(' ')}`);
    }

    const { played, ms, chain } = longestChain();
    await replay(played, ms - 1500);
    await frames(`a Stack chain of ${chain}`);

    const classic = findMode('snake/classic');

    const full = playedRun(classic, { options: { size: '100x100' }, botSteps: Infinity, randomSteps: 0 });
    await replay(full, full.result.ms * 0.995);
    await cabinet.waitForTimeout(2000);
    await frames(`a snake of ${await cabinet.locator('.readouts dd').nth(1).textContent()} cells`);

    await replay(playedRun(classic, { options: { size: '40x40' }, botSteps: 50_000, randomSteps: 0 }), 0);
    const seeks = [];
    for (const key of ['End', 'ArrowLeft', 'Home', 'ArrowRight', 'End', 'Home'])
      seeks.push(await timeBoard(cabinet, cabinet, key));
    const slowest = Math.max(...seeks);
    figures.push({
      what: 'Slowest seek in a run of 50,000 steps',
      unit: 'ms',
      ours: slowest,
      target: 'under 100 ms',
      met: slowest < 100,
    });
    return figures;
  } finally {
    await arcade.dispose();
  }
}
