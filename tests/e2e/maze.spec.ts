import type { Page } from '@playwright/test';
import { PALETTES } from '../../renderer/kit/theme.ts';
import { writeChallenge } from '../../shared/challenge.ts';
import type { Direction } from '../../shared/core/grid.ts';
import { gauntlet } from '../../shared/maze/games/gauntlet.ts';
import { hunted } from '../../shared/maze/games/hunted.ts';
import { sprint } from '../../shared/maze/games/sprint.ts';
import type { Maze } from '../../shared/maze/maze.ts';
import { directionTo, isOpen, neighbour } from '../../shared/maze/moves.ts';
import { solve } from '../../shared/maze/search.ts';
import { endScreen, expect, expectAccessible, press, readout, test, type Arcade } from './arcade.ts';
import { playASecond } from './stored-runs.ts';

const KEYS = { N: 'ArrowUp', E: 'ArrowRight', S: 'ArrowDown', W: 'ArrowLeft' };
const SEED = 'oak';
const SMALL = sprint.start({ size: '16x10', fog: 'off' }, SEED).maze;

function waysThrough(maze: Maze): Direction[] {
  const path = [...solve(maze).path!];
  return path.slice(1).map((room, index) => directionTo(maze, path[index], room));
}

/** The arcade pauses itself when the machine stalls. */
async function resumeIfPaused(page: Page) {
  if (await page.getByRole('dialog', { name: 'Paused' }).isVisible()) await press(page, 'p');
  await page.locator('.countdown').waitFor({ state: 'hidden' });
}

/** Taps once a room. The gaps are counted in frames, so that on a slow machine the runner keeps up. */
async function tap(page: Page, ways: Direction[]) {
  for (const way of ways) {
    await press(page, KEYS[way]);
    await page.evaluate(async () => {
      for (let frame = 0; frame < 8; frame++) await new Promise(requestAnimationFrame);
    });
    await resumeIfPaused(page);
  }
}

/** The red, green and blue of the pixels in a part of the board, given as shares of its width and height. */
async function pixels(arcade: Arcade, page: Page, [left, top, right, bottom]: number[]) {
  const { x, y, width, height } = (await page.locator('canvas').boundingBox())!;
  const clip = {
    x: x + left * width,
    y: y + top * height,
    width: (right - left) * width,
    height: (bottom - top) * height,
  };
  const png = (await page.screenshot({ clip })).toString('base64');
  const bitmap = await arcade.app.evaluate(
    ({ nativeImage }, data) =>
      nativeImage.createFromDataURL(`data:image/png;base64,${data}`).toBitmap().toString('base64'),
    png,
  );
  const bytes = Buffer.from(bitmap, 'base64');
  return Array.from({ length: bytes.length / 4 }, (_, at) =>
    [2, 1, 0].map((channel) => bytes[4 * at + channel]),
  );
}

const RIGHT_OF_THE_MIDDLE = [0.6, 0.3, 0.72, 0.7];
const NEAR_THE_START = [0.05, 0, 0.4, 0.4];

async function brightPixels(arcade: Arcade, page: Page, part: number[]) {
  return (await pixels(arcade, page, part)).filter(([, , blue]) => blue > 100).length;
}

test('the walls show only while the clock runs, and a held key runs to the wall', async ({ arcade }) => {
  const page = await arcade.play('maze', 'sprint', '--size', '16x10', '--seed', SEED);
  await expect(readout(page, 'Time')).toHaveText('0:00.00');
  await expectAccessible(page);
  expect(await brightPixels(arcade, page, RIGHT_OF_THE_MIDDLE)).toBe(0);

  const [way] = waysThrough(SMALL);
  let rooms = 0;
  for (let room = SMALL.start; isOpen(SMALL, room, way); room = neighbour(SMALL, room, way)) rooms++;
  expect(rooms).toBeGreaterThan(1);
  await page.keyboard.down(KEYS[way]);
  await expect(readout(page, 'Moves')).toHaveText(`${rooms}`);
  await page.keyboard.up(KEYS[way]);
  expect(await brightPixels(arcade, page, RIGHT_OF_THE_MIDDLE)).toBeGreaterThan(500);

  await resumeIfPaused(page);
  await press(page, 'Escape');
  await expect(page.locator('canvas')).toBeHidden();

  // Holding back the page's timers keeps the countdown on screen.
  await page.evaluate(() => Object.assign(window, { setTimeout: () => 0 }));
  await press(page, 'p');
  await expect(page.locator('.countdown')).toBeVisible();
  await expect.poll(() => brightPixels(arcade, page, RIGHT_OF_THE_MIDDLE)).toBe(0);
});

test('a run that is resumed after a crash lets go of the key that was held', async ({ arcade }) => {
  let page = await arcade.play('maze', 'sprint', '--size', '16x10', '--seed', SEED);
  await expect(page.locator('.guidance')).toContainText('starts the clock');
  // With no frames there are no ticks, so the run is kept just as the runner sets off down a corridor.
  await page.evaluate(() => Object.assign(window, { requestAnimationFrame: () => 0 }));
  await page.keyboard.down(KEYS[waysThrough(SMALL)[0]]);
  await expect
    .poll(() => page.evaluate(async () => (await gridcade.call('unfinished')).value.length))
    .toBe(1);
  await arcade.kill();

  const launcher = await (await arcade.start()).launcher();
  await press(launcher, 'c');
  await launcher
    .getByRole('textbox')
    .fill(writeChallenge({ mode: sprint.id, options: { size: '16x10' }, seed: SEED }));
  await press(launcher, 'Enter');
  page = await arcade.cabinet();
  await expect(page.getByRole('dialog', { name: 'Paused' })).toBeVisible();
  await playASecond(page);
  await expect(readout(page, 'Moves')).toHaveText('1');
});

test("a Sprint ends with the route over A*'s, and can be raced as a ghost", async ({ arcade }) => {
  arcade.configure({ named: true });
  const page = await arcade.play('maze', 'sprint', '--size', '16x10', '--seed', SEED);
  await tap(page, waysThrough(SMALL));
  await expect(endScreen(page)).toContainText('Perfect route');
  await expect(endScreen(page)).toContainText('Rank 1 on this seed');
  const colours = (await pixels(arcade, page, [0.2, 0.2, 0.8, 0.8])).map(
    (rgb) => `#${Buffer.from(rgb).toString('hex')}`,
  );
  expect([...new Set(colours)]).toEqual(expect.arrayContaining([PALETTES.dark.gold, PALETTES.dark.blue]));

  await press(page, 'g');
  await expect(readout(page, 'Ghost')).toHaveText('level');
  await press(page, 'ArrowUp');
  await expect(readout(page, 'Ghost')).toContainText('behind');
});

test('fog shows the walls near the runner and no others', async ({ arcade }) => {
  await arcade.configure({ game: 'maze' }).start();
  await press(await arcade.launcher(), 'f', 'Enter');
  const page = await arcade.cabinet();
  await expect(page.locator('.hud')).toContainText('Fog');
  const before = await brightPixels(arcade, page, NEAR_THE_START);
  await press(page, 'ArrowUp');
  await expect.poll(() => brightPixels(arcade, page, NEAR_THE_START)).toBeGreaterThan(before + 200);
  expect(await brightPixels(arcade, page, RIGHT_OF_THE_MIDDLE)).toBe(0);
});

test('a Gauntlet exit scores and shows the next maze', async ({ arcade }) => {
  const page = await arcade.play('maze', 'gauntlet', '--seed', SEED);
  await expect(readout(page, 'Seconds left')).toHaveText('40');
  await tap(page, waysThrough(gauntlet.start({}, SEED).maze));
  await expect(readout(page, 'Level')).toHaveText('2');
  await expect(readout(page, 'Score')).toHaveText('100');
  await expect.poll(() => brightPixels(arcade, page, RIGHT_OF_THE_MIDDLE)).toBeGreaterThan(500);
});

test('in Hunted a gem scores, and standing still costs a life', async ({ arcade }) => {
  const { maze, gems } = hunted.start({}, SEED);
  const page = await arcade.play('maze', 'hunted', '--seed', SEED);
  await tap(page, waysThrough({ ...maze, goals: gems }));
  await expect(readout(page, 'Gems')).toHaveText('1/8');
  await expect(readout(page, 'Score')).toHaveText('10');
  await expect(readout(page, 'Lives')).toHaveText('2', { timeout: 40_000 });
});
