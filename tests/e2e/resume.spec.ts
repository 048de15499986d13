import { endScreen, expect, press, readout, test } from './arcade.ts';
import { crashSnake, playASecond, QUICK, storedRuns, tableRows } from './stored-runs.ts';

test('quitting keeps a run, which returns paused and is counted once', async ({ arcade }) => {
  let cabinet = await arcade.configure(QUICK).play('snake', 'feast', '--size', '50x50');
  await press(cabinet, 'ArrowRight');
  await playASecond(cabinet);
  await arcade.quit();

  await arcade.start();
  const launcher = await arcade.launcher();
  await expect(launcher.getByRole('option', { selected: true })).toContainText('Continue');
  await press(launcher, 'Enter');
  cabinet = await arcade.cabinet();
  await expect(cabinet.getByRole('dialog', { name: 'Paused' })).toBeVisible();
  await expect(cabinet.locator('.hud')).toContainText('50 × 50');
  await expect(readout(cabinet, 'Time')).not.toHaveText('0:00');
  await press(cabinet, 'q');
  await arcade.expectShown('launcher');
  expect(storedRuns(arcade)).toEqual([]);

  await press(launcher, 'x');
  await expect(launcher.getByRole('dialog', { name: 'Start anew?' })).toBeVisible();
  await press(launcher, 'Enter');
  await expect(readout(cabinet, 'Time')).toHaveText('0:00');
  await expect(tableRows(launcher)).toHaveCount(1);
  expect(storedRuns(arcade)).toHaveLength(1);
});

test('a turn-based run survives kill -9 after any turn', async ({ arcade }) => {
  let cabinet = await arcade.configure(QUICK).play('rectangles', 'stack');
  await press(cabinet, 'Enter', 'Enter');
  await expect
    .poll(() => cabinet.evaluate(async () => (await gridcade.call('unfinished')).value.length))
    .toBe(1);
  const figures = await cabinet.locator('.readouts').textContent();
  await arcade.kill();

  await arcade.start();
  await press(await arcade.launcher(), 'Enter');
  cabinet = await arcade.cabinet();
  await expect(cabinet.getByRole('dialog', { name: 'Paused' })).toBeVisible();
  await expect(cabinet.locator('.readouts')).toHaveText(figures);
});

test('an unsolved race that is restarted is not stored', async ({ arcade }) => {
  const cabinet = await arcade.configure(QUICK).play('maze', 'sprint');
  await press(cabinet, 'ArrowRight');
  await playASecond(cabinet);
  await press(cabinet, 'p', 'r');
  await expect(readout(cabinet, 'Time')).toHaveText('0:00.00');
  await arcade.quit();
  expect(storedRuns(arcade)).toEqual([]);
});

test('the first attempt at a daily ranks and starts a streak, and the second is practice', async ({
  arcade,
}) => {
  await arcade.configure(QUICK).start();
  const launcher = await arcade.launcher();
  await press(launcher, 'd');
  await expect(launcher.getByRole('dialog').getByRole('button', { name: 'Snake' })).toBeFocused();
  await press(launcher, 'Enter');
  const cabinet = await arcade.cabinet();
  await crashSnake(cabinet);
  await expect(endScreen(cabinet)).toContainText('Rank 1 today');
  await press(cabinet, 'p');
  await crashSnake(cabinet);
  await expect(endScreen(cabinet)).toContainText('on this seed');
  await press(cabinet, 'q');
  await expect(launcher.locator('.launcher > header')).toContainText('1-day streak');
  await expect(tableRows(launcher.getByRole('dialog'))).toHaveCount(1);
  const runs = storedRuns(arcade);
  expect(new Set(runs.map(({ origin }) => origin.split(':')[0]))).toEqual(new Set(['chosen', 'daily']));
  expect(runs[0].seed).toBe(runs[1].seed);
});

test('playing on after a chosen seed does not give up the open table’s unfinished run', async ({
  arcade,
}) => {
  const cabinet = await arcade.configure(QUICK).play('rectangles', 'stack');
  await press(cabinet, 'Enter', 'Enter');
  await cabinet.evaluate(() =>
    gridcade.call('play', { mode: 'rectangles/stack', options: {}, seed: 'friend' }),
  );
  await expect(cabinet.locator('.hud')).toContainText('Seed friend');
  await press(cabinet, 'p', 'r');
  await expect(cabinet.locator('.hud')).not.toContainText('Seed');
  await expect(cabinet.getByRole('button', { name: 'continue later' })).toBeVisible();
  expect(storedRuns(arcade)).toEqual([]);
});

test('two requests at once open an unfinished run in one window only', async ({ arcade }) => {
  const cabinet = await arcade.configure(QUICK).play('rectangles', 'stack');
  await press(cabinet, 'Enter', 'p', 'q');
  const launcher = await arcade.launcher();
  await launcher.evaluate(() => {
    const request = { mode: 'rectangles/stack', options: {}, ownWindow: true };
    return Promise.all([gridcade.call('play', request), gridcade.call('play', request)]);
  });
  expect(await arcade.app.evaluate(({ BaseWindow }) => BaseWindow.getAllWindows().length)).toBe(2);
});

test('a key held from the countdown is let go by the next pause', async ({ arcade }) => {
  const cabinet = await arcade.configure(QUICK).play('maze', 'sprint');
  await press(cabinet, 'ArrowRight', 'p', 'p');
  await cabinet.keyboard.down('ArrowDown');
  await press(cabinet, 'p');
  await cabinet.keyboard.up('ArrowDown');
  const { value } = await cabinet.evaluate(() => gridcade.call('hello'));
  expect(value.programme.run.inputs.at(-1)[1]).toBe('-S');
});

test('--game warns that it will replace an unfinished run, and spares it until the first move', async ({
  arcade,
}) => {
  await press(await arcade.configure(QUICK).play('rectangles', 'stack'), 'Enter');
  await arcade.quit();
  const cabinet = await arcade.play('rectangles', 'stack');
  await expect(cabinet.getByRole('status')).toContainText('Your first move ends');
  await press(cabinet, 'p', 'q');
  await expect((await arcade.launcher()).getByRole('option', { selected: true })).toContainText('Continue');
});
