import { randomUUID } from 'node:crypto';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Page } from '@playwright/test';
import { DIRECTIONS } from '../../shared/core/grid.ts';
import { resolveOptions } from '../../shared/core/options.ts';
import { buildReplay, writeReplay } from '../../shared/core/replay.ts';
import { Session } from '../../shared/core/session.ts';
import { labyrinth } from '../../shared/snake/labyrinth.ts';
import { mix } from '../../shared/snake/mix.ts';
import { classic, flip, poison, portal, rubble, rush } from '../../shared/snake/modes.ts';
import { begin, forage } from '../shared/snake/table-top.ts';
import { endScreen, expect, press, readout, test, WEBGL_SWITCHES } from './arcade.ts';

const KEYS = { N: 'ArrowUp', E: 'ArrowRight', S: 'ArrowDown', W: 'ArrowLeft' };

const guidance = (page: Page) => page.locator('.guidance');
const picture = (page: Page) =>
  page.locator('canvas').evaluate((canvas: HTMLCanvasElement) => canvas.toDataURL());

/** A seed on which one key leads to the first food, so that no test has to time a turn. */
function straightShot(mode, size: string) {
  for (let seed = 0; ; seed++) {
    for (const way of DIRECTIONS) {
      const state = begin(mode, { size }, String(seed));
      mode.apply(state, way);
      for (let step = 0; step < 12 && !state.ending; step++) mode.clock.tick(state);
      if (state.score === 1 && state.ending === 'wall') return { seed: String(seed), key: KEYS[way] };
    }
  }
}

/** A busy machine stalls, and the cabinet then pauses, as it should. */
async function resumingStalls(page: Page): Promise<Page> {
  await page.addLocatorHandler(page.getByRole('dialog', { name: 'Paused' }), () => press(page, 'p'));
  return page;
}

async function launch(arcade, mode: string, ...args: string[]): Promise<Page> {
  arcade.configure({ named: true });
  const page = await resumingStalls(await arcade.play('snake', mode, ...args));
  await expect(guidance(page)).toContainText('to start');
  return page;
}

test('Classic waits for a key, eats and dies at the wall', async ({ arcade }) => {
  const { seed, key } = straightShot(classic, '8x8');
  const page = await launch(arcade, 'classic', '--size', '8x8', '--seed', seed);
  await expect(readout(page, 'Length')).toHaveText('1');
  await press(page, key);
  await expect(endScreen(page)).toContainText('You ran into a wall.');
  await expect(readout(page, 'Score')).toHaveText('1');
  await expect(readout(page, 'Length')).toHaveText('2');
});

for (const [key, headline] of [
  ['h', 'Congratulations you WON!'],
  ['j', 'Sorry you LOST!'],
]) {
  test(`with --cheats, ${key} ends Feast with "${headline}"`, async ({ arcade }) => {
    const page = await launch(arcade, 'feast', '--cheats');
    await press(page, 'd', key);
    await expect(endScreen(page)).toContainText(headline);
    await expect(endScreen(page)).toContainText('not stored');
  });
}

test('Zen waits at a wall, asks for no frames there, and goes on', async ({ arcade }) => {
  const page = await launch(arcade, 'zen', '--size', '6x6', '--speed', 'fast', '--seed', 'calm');
  await press(page, 'ArrowUp');
  await expect(guidance(page)).toContainText('No hurry');
  const framesAskedFor = () =>
    page.evaluate(async () => {
      const original = window.requestAnimationFrame;
      let asked = 0;
      window.requestAnimationFrame = (callback) => (asked++, original(callback));
      for (let frame = 0; frame < 10; frame++) await new Promise(original);
      window.requestAnimationFrame = original;
      return asked;
    });
  await expect.poll(framesAskedFor).toBe(0);
  const before = await picture(page);
  await press(page, 'ArrowLeft');
  await expect.poll(() => picture(page)).not.toBe(before);
  await expect(endScreen(page)).toHaveCount(0);
});

test('two players share the keyboard, and three rounds win the duel', async ({ arcade }) => {
  const options = { 'snake/duel': { rival: 'human', size: '40x4', speed: 'fast' } };
  await arcade.configure({ named: true, game: 'snake', modes: { snake: 'snake/duel' }, options }).start();
  await press(await arcade.launcher(), 'Enter');
  const page = await resumingStalls(await arcade.cabinet());
  for (const [round, key] of ['w', 'ArrowDown', 'w', 'w'].entries()) {
    await expect(readout(page, 'Round')).toHaveText(String(round + 1));
    await press(page, key);
  }
  await expect(endScreen(page)).toContainText('Player 1 wins!');
  await expect(endScreen(page)).toContainText('3 rounds to 1');
});

test('against the computer, WASD steers the player too', async ({ arcade }) => {
  const page = await launch(arcade, 'duel', '--speed', 'fast');
  await press(page, 's');
  await expect(endScreen(page)).toContainText('You ran into a wall. 0 rounds won in a row.');
});

/** Saves a game of the simulated player as a replay file. */
function recordForager(folder: string, mode, ticks: number) {
  const setup = {
    id: randomUUID(),
    mode: mode.id,
    options: resolveOptions(mode, { speed: 'fast' }),
    seed: 'b',
  };
  const session = new Session(mode, setup);
  while (!session.outcome && session.position.at < ticks) session.playWith({ choose: forage });
  const run = { ...setup, origin: 'chosen' as const, ...session.recording };
  const file = join(folder, 'game.gridcade');
  writeFileSync(file, writeReplay(buildReplay(run, session.result, 'Ada', '2027-01-01T00:00:00Z')));
  return { file, readouts: mode.readouts(session.state) };
}

for (const mode of [rush, portal, rubble, flip, poison, labyrinth, mix]) {
  const [renderer, switches] = mode === mix ? ['WebGL', WEBGL_SWITCHES] : ['Canvas', []];
  test(`${mode.title} is drawn on ${renderer}, with its effects, through several bites`, async ({
    arcade,
  }) => {
    const { file, readouts } = recordForager(arcade.folder, mode, mode === labyrinth ? 110 : 70);
    const page = await (await arcade.configure({ named: true }).start(...switches, file)).cabinet();
    await press(page, 'ArrowUp', 'ArrowUp');
    await expect(page.getByRole('button', { name: /Play$/ })).toBeVisible({ timeout: 45_000 });
    for (const { label, value } of readouts) await expect(readout(page, label)).toHaveText(String(value));
    await expect(readout(page, 'Score')).not.toHaveText(/^[01]$/);
    if (mode === labyrinth) await expect(readout(page, 'Arena')).toHaveText('2 / 8');
  });
}

test('at a high speed an eaten apple leaves the board at once', async ({ arcade }) => {
  await arcade.configure({ named: true, options: { 'snake/classic': { size: '40x24' } } }).start();
  await press(await arcade.launcher(), 'w');
  const page = await arcade.cabinet();
  await press(page, ...Array(6).fill('ArrowUp'));
  await expect(page.getByLabel('Speed')).toHaveText('250×');
  const framesWithTwo = await page.locator('canvas').evaluate(async (canvas) => {
    const { width, height } = canvas;
    let count = 0;
    for (let frame = 0; frame < 30; frame++) {
      await new Promise(requestAnimationFrame);
      const { data } = canvas.getContext('2d').getImageData(0, 0, width, height);
      const isRed = (at) => data[4 * at] > 180 && data[4 * at + 1] < 130;
      // A red square, so that the tongue does not count.
      const rows = [];
      for (let at = 0; at < width * height; at++) {
        if (isRed(at) && [4, 4 * width, 4 * width + 4].every((step) => isRed(at + step)))
          rows.push(at / width);
      }
      if (rows.at(-1) - rows[0] > height / 24) count++;
    }
    return count;
  });
  expect(framesWithTwo).toBeLessThan(10);
});
