import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { writeReplay } from '../../shared/core/replay.ts';
import { Arcade, endScreen, expect, press, readout, test } from './arcade.ts';
import {
  crashSnake,
  makeReplay,
  QUICK,
  QUICK_OPTIONS,
  storedRuns,
  storeRun,
  tableRows,
} from './stored-runs.ts';

const LONG = { options: QUICK_OPTIONS, botSteps: 600 };

async function onFirstRow(arcade: Arcade) {
  await arcade.configure(QUICK).start();
  const launcher = await arcade.launcher();
  await expect(tableRows(launcher)).not.toHaveCount(0);
  await press(launcher, 'Tab');
  return launcher;
}

test('a row replays, with pause, step, speeds and seeking, and saves as a file', async ({ arcade }) => {
  const stored = storeRun(arcade, 'snake/classic', 'Kit', LONG);
  await press(await onFirstRow(arcade), 'Enter');
  const cabinet = await arcade.cabinet();
  const position = cabinet.getByRole('slider');
  await expect(cabinet.locator('.hud')).toContainText('Kit’s replay');
  await press(cabinet, 'Space', 'Home', '.', '.', '.', ',');
  await expect(position).toHaveValue('170');
  await press(cabinet, 'End');
  await expect(readout(cabinet, 'Score')).toHaveText(String(stored.result.score));
  await position.fill('0');
  await expect(readout(cabinet, 'Score')).toHaveText('0');
  await press(cabinet, ...Array(4).fill('ArrowDown'));
  await expect(cabinet.getByLabel('Speed')).toHaveText('0.25×');
  await press(cabinet, ...Array(9).fill('ArrowUp'), 'Space');
  await expect(cabinet.getByLabel('Speed')).toHaveText('16×');
  await expect(position).toHaveValue(String(stored.result.ms));

  const file = join(arcade.folder, 'saved.gridcade');
  await arcade.answerDialogs(file);
  await press(cabinet, 'e');
  await expect(cabinet.getByText('Saved saved.gridcade')).toBeVisible();
  expect(JSON.parse(readFileSync(file, 'utf8'))).toEqual(stored);
});

test('V on the end screen replays the run and comes back', async ({ arcade }) => {
  const cabinet = await arcade.configure(QUICK).play('snake', 'classic', '--size', '8x8');
  await crashSnake(cabinet);
  await press(cabinet, 'v');
  await expect(cabinet.getByRole('slider')).toBeVisible();
  await press(cabinet, 'Escape');
  await expect(endScreen(cabinet)).toContainText('Rank 1');
});

test('a file opens by argument, dialog or drop, and enters no table; a bad one is explained', async ({
  arcade,
}) => {
  const file = join(arcade.folder, 'friend.gridcade');
  const replay = makeReplay('snake/classic', 'Jo', LONG);
  writeFileSync(file, writeReplay(replay));
  await arcade.configure(QUICK).start(file);
  const cabinet = await arcade.cabinet();
  const watchAndClose = async () => {
    await expect(cabinet.locator('.hud')).toContainText('Jo’s replay');
    await press(cabinet, 'Escape');
    await expect(cabinet.locator('.hud')).toHaveCount(0);
    return arcade.launcher();
  };
  const launcher = await watchAndClose();
  await arcade.answerDialogs(file);
  await press(launcher, 'o');
  await watchAndClose();

  const drop = (text) =>
    launcher.evaluate((content) => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File([content], 'dropped.gridcade'));
      dispatchEvent(new DragEvent('drop', { dataTransfer }));
    }, text);
  await drop(`\uFEFF${writeReplay(replay)}\r\n`);
  await watchAndClose();
  await drop(writeReplay({ ...replay, result: { ...replay.result, score: 9999 } }));
  await expect(launcher.getByRole('status')).toContainText(/9,?999/);
  expect(storedRuns(arcade)).toEqual([]);
});

test('a ghost is raced on its seed, and the race stays out of the open table', async ({ arcade }) => {
  const stored = storeRun(arcade, 'snake/classic', 'Kit', LONG);
  const launcher = await onFirstRow(arcade);
  await press(launcher, 'g');
  const cabinet = await arcade.cabinet();
  await expect(cabinet.locator('.hud')).toContainText('Racing Kit');
  await expect(readout(cabinet, 'Ghost')).toHaveText('level');
  await crashSnake(cabinet);
  await expect(endScreen(cabinet)).toContainText('Rank 2 on this seed');
  expect(storedRuns(arcade).find(({ player }) => player === 'Ada')).toMatchObject({
    seed: stored.seed,
    origin: 'chosen',
  });
  await expect(tableRows(launcher)).toHaveCount(1);
});

test('a turn-based ghost shows the deficit turn for turn', async ({ arcade }) => {
  const file = join(arcade.folder, 'stack.gridcade');
  writeFileSync(file, writeReplay(makeReplay('rectangles/stack', 'Jo', { botSteps: 20 })));
  await arcade.configure(QUICK).start(file);
  const cabinet = await arcade.cabinet();
  await press(cabinet, 'g');
  await expect(readout(cabinet, 'Ghost')).toHaveText('level');
  await press(cabinet, ...Array(5).fill('Enter'));
  await expect(readout(cabinet, 'Ghost')).toContainText('behind');
});

test('a challenge code is copied and pasted', async ({ arcade }) => {
  const { seed } = storeRun(arcade, 'snake/classic', 'Kit', { ...LONG, seed: 'k3x9a0pq' });
  const launcher = await onFirstRow(arcade);
  await press(launcher, 'c');
  await expect(launcher.getByRole('status')).toContainText('Copied');
  await press(launcher, 'Escape', 'c', 'x', 'Enter');
  await expect(launcher.getByRole('alert')).toContainText('code');
  await press(launcher, 'Escape', 'Control+v');
  await expect((await arcade.cabinet()).locator('.hud')).toContainText(
    `Classic · 18 × 8 · Fast · Seed ${seed}`,
  );
});

test('an export moves every run to another machine, once', async ({ arcade }) => {
  for (const player of ['Ada', 'Kit']) storeRun(arcade, 'snake/classic', player, LONG);
  const file = join(arcade.folder, 'all.jsonl');
  const transfer = async (button, report) => {
    const launcher = await arcade.launcher();
    await arcade.answerDialogs(file);
    await press(launcher, ',');
    await launcher.getByRole('button', { name: button }).click();
    await expect(launcher.getByRole('status')).toContainText(report);
    await press(launcher, 'Escape');
    await expect(tableRows(launcher)).toHaveCount(2);
  };
  await onFirstRow(arcade);
  await transfer('Export', 'Exported 2 runs');
  await arcade.quit();
  arcade.dataDir += '-elsewhere';
  await arcade.configure(QUICK).start();
  await transfer('Import', 'Imported 2 new runs');
  await transfer('Import', 'Imported 0 new runs, 2 already here');
});

test('Watch has the autopilot fill the board at 1,000×, and stores nothing', async ({ arcade }) => {
  await arcade.configure(QUICK).start();
  await press(await arcade.launcher(), 'w');
  const cabinet = await arcade.cabinet();
  await press(cabinet, ...Array(8).fill('ArrowUp'));
  await expect(cabinet.getByLabel('Speed')).toHaveText('1000×');
  await expect(readout(cabinet, 'Length')).toHaveText('144');
  expect(storedRuns(arcade)).toEqual([]);
});

test('a race asks before it replaces an unfinished run on its seed', async ({ arcade }) => {
  storeRun(arcade, 'rectangles/stack', 'Kit', { botSteps: 20 });
  await arcade.configure({ ...QUICK, game: 'rectangles' }).start();
  const launcher = await arcade.launcher();
  await expect(tableRows(launcher)).toHaveCount(1);
  await press(launcher, 'Tab', 'g');
  const cabinet = await arcade.cabinet();
  await press(cabinet, 'Enter', 'p', 'q');
  await expect(cabinet.locator('.hud')).toHaveCount(0);
  await press(launcher, 'g');
  await expect(launcher.getByRole('dialog', { name: 'Start anew?' })).toBeVisible();
  expect(storedRuns(arcade)).toHaveLength(1);
  await press(launcher, 'Enter');
  await expect(cabinet.locator('.hud')).toContainText('Racing Kit');
  expect(storedRuns(arcade)).toHaveLength(2);
});
