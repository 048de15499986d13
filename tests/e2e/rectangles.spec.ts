import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Page } from '@playwright/test';
import { endScreen, expect, press, readout, test, type Arcade } from './arcade.ts';

/** The rectangle that starts selected fills a row if it slides two to the right. */
const SEED = '11';

const guidance = (page: Page) => page.locator('.guidance');

async function storedInputs({ dataDir }: Arcade) {
  const folder = join(dataDir, 'replays');
  const stored = () => readdirSync(folder).filter((name) => name.endsWith('.gridcade'));
  await expect(async () => expect(stored()).toHaveLength(1)).toPass();
  return JSON.parse(readFileSync(join(folder, stored()[0]), 'utf8')).inputs.map(([, input]) => input);
}

test('Stack is taught, played and lost with the keyboard', async ({ arcade }) => {
  const page = await arcade.play('rectangles', 'stack', '--seed', SEED);
  await expect(guidance(page)).toContainText('Choose a rectangle');
  await press(page, 'Space', 'ArrowRight');
  await expect(guidance(page)).toContainText('Slide it');

  await test.step('Esc lets go first, and pauses only then', async () => {
    await press(page, 'Escape');
    await expect(guidance(page)).toContainText('Choose a rectangle');
    await expect(page.getByRole('dialog')).toBeHidden();
    await press(page, 'Escape');
    await expect(page.getByRole('dialog', { name: 'Paused' })).toBeVisible();
    await press(page, 'Escape');
    await expect(page.getByRole('dialog')).toBeHidden();
  });

  await press(page, 'Space', 'ArrowRight', 'ArrowLeft', 'Space');
  await press(page, 'Shift+ArrowRight', 'ArrowRight', 'Space');
  await expect(readout(page, 'Score')).toHaveText('10');
  await expect(guidance(page)).toContainText('the wave above falls');

  await press(page, 'x', 'x');
  await expect(readout(page, 'Deletes')).toHaveText('0');
  for (let repeat = 0; repeat < 3; repeat++) await page.keyboard.down('Enter');
  await page.keyboard.up('Enter');
  await expect(guidance(page)).toContainText('the wave above falls');

  while ((await page.locator('.cabinet').getAttribute('data-phase')) === 'playing')
    await press(page, 'Enter');
  await expect(endScreen(page)).toContainText('Topped out');
  expect((await storedInputs(arcade)).slice(0, 3)).toMatchObject([
    { type: 'slide', by: 2 },
    { type: 'delete' },
    { type: 'pass' },
  ]);
});

test('Pairs refunds undone moves, and par by mouse earns three stars', async ({ arcade }) => {
  const page = await arcade.play('rectangles', 'pairs');
  await press(page, 'Shift+ArrowRight', 'Space', 'Shift+ArrowRight', 'Space');
  await expect(readout(page, 'Moves')).toHaveText('2');
  await press(page, 'z');
  await expect(readout(page, 'Moves')).toHaveText('1');
  await press(page, 'r');
  await expect(readout(page, 'Moves')).toHaveText('0');

  // Level 1 has its pair at the two ends of the second row. The drag goes further than the piece can.
  const { x, y, width, height } = (await page.locator('canvas').boundingBox())!;
  const cell = height / 8.5;
  await page.mouse.move(x + width / 2 - 3.5 * cell, y + height / 2 + 2.5 * cell);
  await page.mouse.down();
  await page.mouse.move(x + width / 2 + 5 * cell, y + height / 2, { steps: 4 });
  await page.mouse.up();
  await expect(endScreen(page)).toContainText('Perfect');
});

test('Pairs gives a hint, and the level remembers it in the next run', async ({ arcade }) => {
  const page = await arcade.play('rectangles', 'pairs');
  await press(page, 'h');
  await expect(guidance(page)).toContainText('6 to the right');
  await press(page, 'Escape', 'r');
  await expect(guidance(page)).toContainText('Make the two');
  await press(page, 'Space', ...Array(6).fill('ArrowRight'), 'Space');
  await expect(endScreen(page)).toContainText('A hint costs the third star');
});

test('Pairs flags a kind that is left with one piece', async ({ arcade }) => {
  const chosen = { game: 'rectangles', modes: { rectangles: 'rectangles/pairs' } };
  await arcade.configure({ ...chosen, options: { 'rectangles/pairs': { level: '5' } } }).start();
  await press(await arcade.launcher(), 'Enter');
  const page = await arcade.cabinet();
  await press(page, 'ArrowUp', 'ArrowUp', 'Space', 'ArrowLeft', 'ArrowLeft', 'ArrowLeft', 'Space');
  await expect(guidance(page)).toContainText('Dead end');
  await press(page, 'Backspace');
  await expect(guidance(page)).toContainText('Three of a kind');
});
