import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { ELECTRON, endScreen, expect, press, test, WEBGL_SWITCHES, xdotool, type Arcade } from './arcade.ts';
import { crashSnake, playASecond, QUICK, storedRuns, tableRows } from './stored-runs.ts';

const processOf = (arcade: Arcade, name: string) =>
  arcade.app.evaluate(
    ({ webContents }, page) =>
      webContents
        .getAllWebContents()
        .find((each) => each.getURL().includes(page))
        ?.getOSProcessId(),
    name,
  );

async function runningFeast(arcade: Arcade, ...args: string[]) {
  const cabinet = await arcade.configure(QUICK).play('snake', 'feast', '--size', '60x60', ...args);
  await press(cabinet, 'ArrowRight');
  await playASecond(cabinet);
  return cabinet;
}

for (const [fault, signal] of [
  ['crashes', 'SIGKILL'],
  ['hangs', undefined],
]) {
  test(`when a game ${fault} the launcher returns and offers Continue`, async ({ arcade }) => {
    const cabinet = await runningFeast(arcade);
    const launcher = await arcade.page('launcher');
    if (signal) process.kill(await processOf(arcade, 'cabinet'), signal);
    else {
      await cabinet.evaluate(
        () =>
          void setTimeout(() => {
            for (;;);
          }),
      );
      xdotool('key', 'Up');
    }
    await expect(launcher.getByRole('status')).toContainText('stopped unexpectedly', { timeout: 20_000 });
    await expect(launcher.getByRole('option', { selected: true })).toContainText('Continue');
    await expect.poll(() => cabinet.isClosed()).toBe(true);
    xdotool('key', 'Return');
    await expect((await arcade.cabinet()).getByRole('dialog', { name: 'Paused' })).toBeVisible();
    expect(readFileSync(join(arcade.dataDir, 'logs', 'gridcade.log'), 'utf8')).toContain(
      'The cabinet stopped',
    );
  });
}

test('a crashed launcher reloads, and Help opens the log', async ({ arcade }) => {
  await arcade.configure(QUICK).start();
  const first = await arcade.launcher();
  process.kill(await processOf(arcade, 'launcher'), 'SIGKILL');
  await expect.poll(() => first.isClosed()).toBe(true);
  const launcher = await arcade.launcher();
  await arcade.app.evaluate(
    ({ shell }) => void (shell.openPath = async (path) => (globalThis.opened = path)),
  );
  xdotool('key', '--delay', '200', 'question', 'l');
  await expect(launcher.getByRole('status')).toContainText('gridcade.log');
  expect(readFileSync(await arcade.app.evaluate(() => globalThis.opened), 'utf8')).toContain(
    'The launcher stopped',
  );
});

test('a lost WebGL context pauses the game, which then redraws the same picture', async ({ arcade }) => {
  const cabinet = await arcade.configure(QUICK).play('rectangles', 'stack', ...WEBGL_SWITCHES);
  const picture = () => cabinet.locator('canvas').screenshot();
  await cabinet.waitForTimeout(1000);
  const before = await picture();
  await cabinet.evaluate(() =>
    (globalThis.graphics = document
      .querySelector('canvas')
      .getContext('webgl2')
      .getExtension('WEBGL_lose_context')).loseContext(),
  );
  await expect(cabinet.getByRole('dialog', { name: 'Paused' })).toBeVisible();
  await cabinet.evaluate(() => graphics.restoreContext());
  await press(cabinet, 'p');
  await expect.poll(async () => before.equals(await picture())).toBe(true);
});

test('a change of scale pauses the game and redraws it sharp', async ({ arcade }) => {
  const cabinet = await runningFeast(arcade);
  await arcade.app.evaluate(({ webContents }) => webContents.fromId(1).setZoomFactor(1.5));
  await expect(cabinet.getByRole('dialog', { name: 'Paused' })).toBeVisible();
  const scale = () =>
    cabinet.locator('canvas').evaluate((canvas) => canvas.width / canvas.getBoundingClientRect().width);
  await expect.poll(scale).toBeCloseTo(1.5, 2);
});

test('a damaged database and damaged settings are mended, and the player is told once', async ({
  arcade,
}) => {
  await crashSnake(await arcade.configure(QUICK).play('snake', 'classic', '--size', '8x8'));
  await arcade.quit();
  writeFileSync(join(arcade.dataDir, 'arcade.sqlite'), Buffer.alloc(8192));
  const settings = join(arcade.dataDir, 'settings.json');
  writeFileSync(
    settings,
    `\uFEFF${JSON.stringify({ ...JSON.parse(readFileSync(settings, 'utf8')), volume: 'loud' })}`,
  );
  for (const notices of [2, 0]) {
    await arcade.start();
    const launcher = await arcade.launcher();
    await expect(tableRows(launcher)).toContainText(['Ada']);
    await expect(launcher.locator('.notices p')).toHaveCount(notices);
    await arcade.quit();
  }
});

test('on a full disk play goes on, the run is saved once it can be, and quitting offers another place', async ({
  arcade,
}) => {
  test.skip(process.getuid?.() !== 0, 'Mounting a small disk needs root.');
  mkdirSync(arcade.dataDir);
  execFileSync('mount', ['-t', 'tmpfs', '-o', 'size=1m', 'tmpfs', arcade.dataDir]);
  const filler = join(arcade.dataDir, 'filler');
  const fill = () => expect(() => writeFileSync(filler, Buffer.alloc(2 ** 21))).toThrow('ENOSPC');
  try {
    arcade.configure(QUICK);
    fill();
    const cabinet = await arcade.play('snake', 'classic', '--size', '8x8');
    await crashSnake(cabinet);
    await expect(cabinet.locator('.lasting')).toContainText(/space|full/);
    rmSync(filler);
    await expect(cabinet.locator('.lasting')).toHaveCount(0);
    expect(storedRuns(arcade)).toHaveLength(1);

    fill();
    await press(cabinet, 'p');
    await crashSnake(cabinet);
    await expect(endScreen(cabinet)).toContainText('not saved yet');
    const elsewhere = join(arcade.folder, 'rescued.jsonl');
    await arcade.answerDialogs(elsewhere);
    await arcade.app.evaluate(({ dialog }) => void (dialog.showMessageBox = async () => ({ response: 0 })));
    await arcade.quit();
    expect(readFileSync(elsewhere, 'utf8')).toContain('"player":"Ada"');
  } finally {
    await arcade.kill();
    execFileSync('umount', ['-l', arcade.dataDir]);
  }
});

test('of two starts at once, one stays and the other hands over', async ({ arcade }) => {
  const starts = [0, 1].map(() =>
    spawn(ELECTRON, arcade.argumentsFor([]), { env: arcade.env, stdio: 'ignore' }),
  );
  const exits = starts.map((start) => once(start, 'exit'));
  expect(await Promise.race(exits)).toEqual([0, null]);
  const [stayed] = starts.filter(({ exitCode }) => exitCode === null);
  await expect
    .poll(() => xdotool('search', '--sync', '--onlyvisible', '--name', '^Gridcade$').split('\n'))
    .toHaveLength(1);
  stayed.kill();
  await Promise.all(exits);
});

test('when every process is told to stop, as at logout, pages are not started over and over', async ({
  arcade,
}) => {
  await arcade.configure(QUICK).start();
  await arcade.launcher();
  await arcade.page('cabinet');
  const log = join(arcade.dataDir, 'logs', 'gridcade.log');
  await arcade.kill('SIGTERM');
  expect(existsSync(log) ? readFileSync(log, 'utf8').split('launch-failed').length - 1 : 0).toBeLessThan(3);
});

test('in a read-only folder the old scores show, play goes on, and the player is told', async ({
  arcade,
}) => {
  test.skip(process.getuid?.() !== 0, 'Mounting a small disk needs root.');
  mkdirSync(arcade.dataDir);
  execFileSync('mount', ['-t', 'tmpfs', 'tmpfs', arcade.dataDir]);
  try {
    await crashSnake(await arcade.configure(QUICK).play('snake', 'classic', '--size', '8x8'));
    await arcade.quit();
    execFileSync('mount', ['-o', 'remount,ro', arcade.dataDir]);
    const cabinet = await arcade.play('snake', 'classic', '--size', '8x8');
    await crashSnake(cabinet);
    await expect(cabinet.locator('.lasting')).toContainText('read-only');
    await expect(tableRows(cabinet)).toHaveCount(2);
  } finally {
    await arcade.kill();
    execFileSync('umount', ['-l', arcade.dataDir]);
  }
});
