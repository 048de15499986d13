import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Page } from '@playwright/test';
import { expect, expectAccessible, press, readout, ROOT, test } from './arcade.ts';

const lastEntry = (page: Page) => page.getByRole('log').locator('p').last();
const commandLine = (page: Page) => page.getByRole('textbox', { name: 'Command' });

test('the console completes, remembers and obeys, and the world survives a restart', async ({ arcade }) => {
  let page = await arcade.play('rectangles', 'sandbox');
  await page.keyboard.type('cr');
  await press(page, 'Tab');
  await page.keyboard.type('10,5+8,4\n');
  await expect(lastEntry(page)).toContainText(/Created rectangle \d, which rests at 10,1/);
  await page.keyboard.type('<img src=x>\nunfinished');
  await expect(lastEntry(page)).toContainText('unknown command "<img src=x>"');
  await press(page, 'ArrowUp', 'ArrowUp');
  await expect(commandLine(page)).toHaveValue('create 10,5+8,4');
  await press(page, 'ArrowDown', 'ArrowDown');
  await expect(commandLine(page)).toHaveValue('unfinished');
  await expectAccessible(page);

  await press(page, 'Escape', 't');
  await expect(page.locator('pre')).toContainText(/x\+\+\d\+\+\+x/);
  const picture = await page.locator('pre').innerText();
  await arcade.quit();
  page = await arcade.play('rectangles', 'sandbox');
  await press(page, 'Escape', 't');
  await expect(page.locator('pre')).toHaveText(picture);
  await press(page, 'Enter');
  await page.keyboard.type('undo\n');
  await expect(readout(page, 'Rectangles')).toHaveText('0/10');
  await page.keyboard.type('exit\n');
  await arcade.expectShown('launcher');
});

test('keys and the mouse create, move and delete, each echoed as its command', async ({ arcade }) => {
  const page = await arcade.play('rectangles', 'sandbox');
  await press(page, 'Escape', 'c', 'ArrowLeft', 'Shift+ArrowUp', 'Enter');
  await expect(lastEntry(page)).toContainText('create 36,18+8,5');
  await press(page, 'Space', 'ArrowRight', 'ArrowRight', 'Space');
  await expect(lastEntry(page)).toContainText('moveright 36,1+2');

  const box = (await page.locator('canvas').boundingBox())!;
  const cell = Math.floor(Math.min(box.width / 84.8, box.height / 27.7));
  const point = (x: number, y: number) =>
    page.mouse.move(box.x + box.width / 2 + (x - 40.5) * cell, box.y + box.height / 2 + (12.15 - y) * cell);
  async function drag(from: [number, number], to: [number, number], button: 'left' | 'right' = 'left') {
    await point(...from);
    await page.mouse.down({ button });
    await point(...to);
    await page.mouse.up({ button });
  }
  await drag([14, 20], [10, 18]);
  await expect(lastEntry(page)).toContainText('create 10,18+5,3');
  await drag([12, 2], [70, 2]);
  await expect(lastEntry(page)).toContainText(/moveright 10,1\+23.*Lateral contact/);
  await drag([35, 2], [35, 2], 'right');
  await expect(lastEntry(page)).toContainText('delete 33,1');
  await press(page, 'x');
  await expect(lastEntry(page)).toContainText('delete 38,1');
});

test('scripts open and save, and the demo and self-test leave the world alone', async ({ arcade }) => {
  const page = await arcade.play('rectangles', 'sandbox');
  await arcade.answerDialogs(join(ROOT, 'tests/fixtures/scripts/bridge.txt'));
  await press(page, 'Escape', 'o');
  await expect(lastEntry(page)).toHaveText('bridge.txt: ran 8 commands.');

  const path = join(arcade.folder, 'saved.txt');
  writeFileSync(path, '');
  await arcade.answerDialogs(path);
  await press(page, 'o');
  await expect(lastEntry(page)).toContainText('The script is empty');

  await press(page, '1', 'Space', 'Space', 'Space');
  await expect(page.getByRole('log')).toContainText('moveleft 12,7+3');
  await press(page, 'Escape', '3');
  await expect(page.getByRole('dialog')).toContainText(/(\d+) of \1 scenarios passed/);
  await expectAccessible(page);
  await press(page, 'Escape');
  await expect(page.getByRole('dialog')).toBeHidden();
  await expect(readout(page, 'Rectangles')).toHaveText('4/10');

  await press(page, 'v');
  await expect(lastEntry(page)).toHaveText('Saved saved.txt.');
  expect(readFileSync(path, 'utf8')).toMatch(/^#.*\ncreate 10,1\+4,6\n(.+\n){6}delete 51,2\n$/);
});
