import { once } from 'node:events';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import type { Page } from '@playwright/test';
import { readMaze } from '../../shared/maze/text/read.ts';
import { expect, expectAccessible, press, test } from './arcade.ts';

const HOOK = '+--+--+\n|     |\n+--+  +\n|     |\n+--+--+\n';

const fact = (page: Page, name: string) => page.locator(`dt:text-is("${name}") + dd`);
const status = (page: Page) => page.locator('.status');
const showSolution = (page: Page) => page.getByRole('button', { name: 'Show Solution' });

test('shows the solution and the search, and lets the player move the ends and walk', async ({ arcade }) => {
  const page = await arcade.play('maze', 'workbench');
  await expect(fact(page, 'Size')).toHaveText('10 × 10');
  await expectAccessible(page);

  await press(page, 'Enter');
  await expect(showSolution(page)).toBeHidden();
  await press(page, ']', ']', ']', ']');
  await expect(status(page)).toHaveText('Solved in 44 moves.');

  await press(page, '.', '.', '.');
  await expect(status(page)).toContainText('Paused. Searched 3 rooms.');
  await press(page, 'Space');
  await expect(status(page)).toContainText(
    `Found after ${await fact(page, 'Rooms searched').innerText()} rooms.`,
  );

  await press(page, '1', 'ArrowRight', 'Enter');
  await expect(fact(page, 'Path length')).toHaveText('41 moves');
  await page.keyboard.press('2');
  const board = (await page.locator('canvas').boundingBox())!;
  const room = Math.min(board.width, board.height) / 10.6;
  await page.mouse.click(board.x + board.width / 2 - 1.5 * room, board.y + board.height / 2 - 4.5 * room);
  await expect(fact(page, 'Path length')).toHaveText('2 moves');
  await press(page, 'ArrowUp', 'ArrowRight', 'ArrowRight');
  await expect(status(page)).toHaveText('You made it in 2 moves: the shortest way!');

  await arcade.quit();
  await expect(fact(await arcade.play('maze', 'workbench'), 'Path length')).toHaveText('2 moves');
});

test('takes a maze from the command line, the clipboard, a drop, a dialog and the web', async ({
  arcade,
}) => {
  const file = join(arcade.folder, 'hook.txt');
  writeFileSync(file, HOOK);
  const page = await (await arcade.start(file)).cabinet();
  await expect(fact(page, 'Size')).toHaveText('2 × 2');

  await arcade.app.evaluate(({ clipboard }) => clipboard.writeText('#####\n# # #\n#####'));
  await press(page, 'ControlOrMeta+V');
  await expect(fact(page, 'Path length')).toHaveText('No path');
  await expect(showSolution(page)).toBeHidden();

  await page.evaluate(
    (text) => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File([text], '<b>typo.txt'));
      dispatchEvent(new DragEvent('drop', { dataTransfer }));
    },
    HOOK.replace('+--+  +', '+-+  +'),
  );
  await expect(page.getByRole('alert')).toContainText('Line 3, column 3<b>typo.txt');
  await expectAccessible(page);
  await press(page, 'Escape');
  await expect(fact(page, 'Format')).toHaveText('Blocks');
  await press(page, 't', '3');
  await expect(page.getByRole('alert')).toContainText('Expected a wall');

  await arcade.answerDialogs(file);
  await press(page, 'o');
  await expect(fact(page, 'Format')).toHaveText('Posts and dashes');

  const server = createServer(({ url }, response) => {
    if (url === '/tiny.txt') response.end(' _\n|_|');
    else if (url !== '/stall') response.writeHead(404).end();
  }).listen(0, '127.0.0.1');
  await once(server, 'listening');
  const fetchPath = async (path: string) => {
    await press(page, 'u');
    await page
      .getByLabel('Address')
      .fill(`http://127.0.0.1:${(server.address() as AddressInfo).port}${path}`);
    await press(page, 'Enter');
  };
  try {
    await fetchPath('/gone');
    await expect(page.getByRole('alert')).toContainText('404');
    await fetchPath('/tiny.txt');
    await expect(fact(page, 'Path length')).toHaveText('0 moves');
    await fetchPath('/stall');
    await expect(page.getByRole('progressbar')).toBeVisible();
    await press(page, 'Escape');
    await expect(page.getByRole('progressbar')).toBeHidden();
    await expect(fact(page, 'Size')).toHaveText('1 × 1');
  } finally {
    server.close().closeAllConnections();
  }
});

test('generates a maze, cancels a slow one, and exports text and pictures', async ({ arcade }) => {
  const page = await arcade.play('maze', 'workbench');
  const generate = async (size: string) => {
    await page.getByLabel('Size').fill(size);
    await press(page, 'Enter');
  };
  await press(page, 'g');
  await page.getByRole('button', { name: 'Wilson' }).click();
  await generate('2001x1');
  await expect(page.getByRole('alert')).toContainText('1 to 2000');
  await expectAccessible(page);
  await generate('2000x2000');
  await press(page, 'Escape');
  await expect(page.getByRole('progressbar')).toBeHidden();
  await expect(fact(page, 'Size')).toHaveText('10 × 10');

  await press(page, 'g');
  await generate('60x40');
  await expect(fact(page, 'Size')).toHaveText('60 × 40');
  const exported = async (label: string) => {
    const path = join(arcade.folder, label);
    await arcade.answerDialogs(path);
    await press(page, 'x');
    await page.getByRole('button', { name: label }).click();
    await expect.poll(() => existsSync(path)).toBe(true);
    return readFileSync(path);
  };
  expect(readMaze(String(await exported('Box drawing')))).toMatchObject({
    format: 'box',
    maze: { width: 60 },
  });
  expect(String(await exported('SVG'))).toContain('A maze of 60 by 40 rooms');
  expect((await exported('PNG')).toString('latin1', 1, 4)).toBe('PNG');
});

test('pans and zooms a million rooms', async ({ arcade }) => {
  const page = await arcade.play('maze', 'workbench');
  await press(page, 'e', '8');
  await expect(fact(page, 'Size')).toHaveText('1,000 × 1,000');
  const picture = async () =>
    (await page.screenshot({ clip: { x: 300, y: 250, width: 60, height: 60 } })).toString('base64');
  const fitted = await picture();
  const drag = async () => {
    await page.mouse.down();
    await page.mouse.move(250, 250);
    await page.mouse.up();
  };
  await page.mouse.move(400, 300);
  for (const act of [
    () => press(page, '+'),
    () => press(page, 'Shift+ArrowRight'),
    () => page.mouse.wheel(0, -300),
    drag,
  ]) {
    await act();
    await expect.poll(async () => (await picture()) === fitted).toBe(false);
    await press(page, '0');
    await expect.poll(async () => (await picture()) === fitted).toBe(true);
  }
});
