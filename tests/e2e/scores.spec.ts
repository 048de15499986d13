import { endScreen, expect, press, readout, test } from './arcade.ts';
import { crashSnake, QUICK, QUICK_OPTIONS, storedRuns, storeRun, tableRows } from './stored-runs.ts';

test('a new player plays, gives a name, quits, and finds the score again', async ({ arcade }) => {
  arcade.dataDir += ' мои игры 遊び';
  await arcade.start();
  await press(await arcade.launcher(), 'b', 'b', 's', 'Enter');
  const cabinet = await arcade.cabinet();
  await crashSnake(cabinet);
  await expect(endScreen(cabinet)).toContainText('GAME OVER! PRESS P TO PLAY OR Q TO QUIT');
  await expect(endScreen(cabinet)).toContainText('Score to beat');
  // It is on disk before the name is given.
  expect(storedRuns(arcade)).toMatchObject([{ player: 'Player', origin: 'fresh', options: QUICK_OPTIONS }]);

  await cabinet.keyboard.type('Wasd qp 🐍');
  await press(cabinet, 'Enter', 'q');
  await expect(tableRows(await arcade.launcher())).toContainText(['Wasd qp 🐍']);

  await arcade.quit();
  await arcade.start();
  const launcher = await arcade.launcher();
  await expect(launcher.locator('.score-panel')).toContainText('Classic · 18 × 8 · Fast');
  await expect(tableRows(launcher)).toContainText([/Wasd qp 🐍.*Today/]);
});

test('N renames this run and the next, and a name stays text', async ({ arcade }) => {
  await arcade.configure(QUICK).start();
  const launcher = await arcade.launcher();
  await press(launcher, 'Enter');
  const cabinet = await arcade.cabinet();
  await crashSnake(cabinet);
  await press(cabinet, 'n');
  await cabinet.getByRole('textbox').fill('seventeen letters');
  await press(cabinet, 'Enter');
  await expect(endScreen(cabinet)).toContainText('at most 16');
  await cabinet.getByRole('textbox').fill("<img src=x>');--");
  await press(cabinet, 'Enter', 'p');
  await crashSnake(cabinet);
  await expect(tableRows(launcher)).toContainText(["<img src=x>');--", "<img src=x>');--"]);
  await expect(launcher.locator('img')).toHaveCount(0);
  const [first, second] = storedRuns(arcade);
  expect(first.seed).not.toBe(second.seed);
});

test('late and idle keys leave the end screen alone, and any other key leaves it', async ({ arcade }) => {
  const cabinet = await arcade.configure(QUICK).play('snake', 'classic', '--size', '8x8');
  // From inside the page, so that the keys surely fall in the first half second.
  await cabinet.evaluate(() => {
    new MutationObserver(([{ target }]) => {
      if (target.dataset.phase !== 'over') return;
      for (const key of ['w', 'q', 'p'])
        dispatchEvent(new KeyboardEvent('keydown', { key, code: `Key${key.toUpperCase()}` }));
    }).observe(document.querySelector('.cabinet'), { attributeFilter: ['data-phase'] });
  });
  await crashSnake(cabinet);
  await press(cabinet, 'ArrowLeft', 'Shift', 'Control+b', 'CapsLock', 'F5');
  await arcade.expectShown('cabinet');
  await expect(endScreen(cabinet)).toBeVisible();
  await press(cabinet, 'k');
  await arcade.expectShown('launcher');
});

test('a table ranks, shows each player’s best and the history, and deletes a row after asking', async ({
  arcade,
}) => {
  const scores = [
    ['Ada', 300],
    ['Kit', 200],
    ['Ada', 100],
  ].map(
    ([player, botSteps]) =>
      storeRun(arcade, 'snake/classic', player, { options: QUICK_OPTIONS, botSteps }).result.score,
  );
  await arcade.configure(QUICK).start();
  const launcher = await arcade.launcher();
  await expect(tableRows(launcher)).toContainText([
    `1Ada${scores[0]}`,
    `2Kit${scores[1]}`,
    `3Ada${scores[2]}`,
  ]);
  await expect(launcher.getByRole('button', { name: 'Snake' })).toContainText(`best ${scores[0]}`);
  await press(launcher, 't');
  await expect(tableRows(launcher)).toHaveCount(2);
  await press(launcher, 't');
  await expect(launcher.locator('.history i')).toHaveCount(2);

  await press(launcher, 't', 'n');
  await expect(launcher.getByRole('button', { name: 'Kit' })).toBeVisible();
  await press(launcher, 'ArrowDown', 'Enter');
  await expect(launcher.locator('.launcher > header')).toContainText('Kit');

  await press(launcher, 'Tab', 'ArrowDown', 'Delete', 'Escape');
  await expect(tableRows(launcher)).toHaveCount(3);
  await press(launcher, 'Delete', 'Enter');
  await expect(tableRows(launcher)).toContainText(['1Ada', '2Ada']);
});

test('Shift+Enter opens a window of its own, and two windows that finish at once both store', async ({
  arcade,
}) => {
  await arcade.configure(QUICK).start();
  const launcher = await arcade.launcher();
  await arcade.page('cabinet');
  await press(launcher, 'Shift+Enter');
  const own = await arcade.cabinet(1);
  // The same table again only raises that window.
  await press(launcher, 'Enter');
  await expect.poll(() => arcade.app.evaluate(({ BaseWindow }) => BaseWindow.getAllWindows().length)).toBe(2);
  await arcade.expectShown('launcher');
  await press(launcher, 's', 'Enter');
  const main = await arcade.cabinet(0);
  await expect(readout(main, 'Score')).toHaveText('0');
  const processes = await arcade.app.evaluate(({ webContents }) =>
    webContents.getAllWebContents().map((each) => each.getOSProcessId()),
  );
  expect(new Set(processes).size).toBe(3);

  // Each lost the focus to the other, which pauses.
  for (const cabinet of [own, main])
    if (await cabinet.getByRole('dialog').isVisible()) await press(cabinet, 'p');
  await Promise.all([crashSnake(own), crashSnake(main)]);
  expect(storedRuns(arcade)).toHaveLength(2);
  await expect(tableRows(launcher)).toHaveCount(1);
});
