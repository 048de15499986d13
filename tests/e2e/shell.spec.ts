import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { ELECTRON, endScreen, expect, press, readout, test, xdotool, type Arcade } from './arcade.ts';
import { playASecond, QUICK } from './stored-runs.ts';

const inWindow = (arcade: Arcade, method: string, ...args) =>
  arcade.app.evaluate(({ BaseWindow }, [name, rest]) => BaseWindow.getAllWindows()[0][name](...rest), [
    method,
    args,
  ] as const);

async function focused(arcade: Arcade) {
  await expect.poll(() => inWindow(arcade, 'isFocused')).toBe(true);
}

test('real keys follow the focus from the launcher to a game and back, and Q quits', async ({ arcade }) => {
  await arcade.configure(QUICK).start();
  const launcher = await arcade.launcher();
  await focused(arcade);
  xdotool('key', 'Return');
  const cabinet = await arcade.cabinet();
  xdotool('key', 'Up');
  await expect(endScreen(cabinet)).toContainText('Rank 1');
  xdotool('key', 'q');
  await arcade.expectShown('launcher');
  xdotool('key', 'Down', 'question');
  await expect(launcher.getByRole('dialog', { name: 'Feast' })).toContainText('Five foods');
  const closed = arcade.app.waitForEvent('close');
  xdotool('key', '--delay', '150', 'Escape', 'q', 'q');
  await closed;
});

// X keycodes: 25 is the key at W's place, 33 at P's, 47 right of L, and 58 at M's.
for (const [layout, mute] of [
  ['fr', '47'],
  ['ru', '58'],
]) {
  test(`movement goes by position and commands by letter on the ${layout} layout, with Caps Lock`, async ({
    arcade,
  }) => {
    execFileSync('setxkbmap', [layout]);
    try {
      const cabinet = await arcade.configure(QUICK).play('snake', 'feast');
      await focused(arcade);
      xdotool('key', '66', '25');
      await playASecond(cabinet);
      xdotool('key', mute, '33');
      await expect(cabinet.getByRole('dialog', { name: 'Paused' })).toContainText('Unmute');
    } finally {
      xdotool('key', '66');
      execFileSync('setxkbmap', ['us']);
    }
  });
}

test('the mouse alone picks a game, a mode and an option, and plays', async ({ arcade }) => {
  await arcade.configure(QUICK).start();
  const launcher = await arcade.launcher();
  await launcher.getByRole('button', { name: 'Maze' }).click();
  await expect(launcher.getByRole('option', { selected: true })).toContainText('Sprint');
  await launcher.getByRole('button', { name: 'Snake' }).click();
  await launcher.getByRole('option', { name: 'Portal' }).click();
  await launcher.getByRole('button', { name: 'Normal' }).click();
  await launcher.getByRole('button', { name: 'Play' }).click();
  const cabinet = await arcade.cabinet();
  await expect(cabinet.locator('.hud')).toContainText('Portal · 24 × 16 · Fast');
  await cabinet.getByRole('button', { name: 'Pause' }).click();
  await cabinet.getByRole('button', { name: 'Leave' }).click();
  await arcade.expectShown('launcher');
});

test('a pause hides the board and stops the clock, and resuming counts down', async ({ arcade }) => {
  const cabinet = await arcade.configure(QUICK).play('snake', 'feast');
  const paused = cabinet.getByRole('dialog', { name: 'Paused' });
  await press(cabinet, 'ArrowRight', 'Escape');
  await expect(paused).toBeVisible();
  await expect(cabinet.locator('canvas')).toBeHidden();
  await cabinet.waitForTimeout(1200);
  await expect(readout(cabinet, 'Time')).toHaveText('0:00');
  await press(cabinet, 'Enter');
  await expect(cabinet.getByRole('timer')).toBeVisible();
  await expect(cabinet.locator('canvas')).toBeVisible();
  await playASecond(cabinet);

  const interruptions = [
    () =>
      cabinet.evaluate(() => {
        for (const end = Date.now() + 900; Date.now() < end;);
      }),
    () => arcade.app.evaluate(({ powerMonitor }) => powerMonitor.emit('suspend')),
    () => arcade.app.evaluate(({ BaseWindow }) => new BaseWindow({ width: 100, height: 100 }).id),
  ];
  for (const interrupt of interruptions) {
    await interrupt();
    await expect(paused).toBeVisible();
    await press(cabinet, 'p');
    await expect(cabinet.locator('.cabinet')).toHaveAttribute('data-phase', 'playing');
  }
  await arcade.app.evaluate(({ BaseWindow }) => BaseWindow.fromId(1).minimize());
  await expect(paused).toBeAttached();
  await arcade.app.evaluate(({ BaseWindow }) => BaseWindow.fromId(2).destroy());
});

test('bounds and full screen are remembered, and never off the screen', async ({ arcade }) => {
  const window = { x: 90_000, y: -5000, width: 900, height: 700, maximized: false, fullScreen: false };
  await arcade.configure({ ...QUICK, window }).start();
  const launcher = await arcade.launcher();
  const bounds = await inWindow(arcade, 'getBounds');
  const screenWidth = await launcher.evaluate(() => screen.width);
  expect(bounds).toMatchObject({ width: 900, height: 700 });
  expect(bounds.x + 900).toBeLessThanOrEqual(screenWidth + 2);
  expect(bounds.y).toBeGreaterThanOrEqual(0);

  await focused(arcade);
  xdotool('key', 'F11');
  await expect.poll(() => launcher.evaluate(() => innerWidth)).toBe(screenWidth);
  await arcade.quit();
  await arcade.start();
  await arcade.launcher();
  await expect.poll(() => inWindow(arcade, 'isFullScreen')).toBe(true);
  await focused(arcade);
  xdotool('key', 'F11');
  await expect.poll(() => inWindow(arcade, 'getBounds')).toMatchObject({ width: 900, height: 700 });
});

test('a second start hands its arguments to the first', async ({ arcade }) => {
  await arcade.configure(QUICK).start();
  await arcade.launcher();
  const second = spawn(ELECTRON, arcade.argumentsFor(['--game', 'snake', '--seed', 'семя 1']), {
    env: arcade.env,
    stdio: 'ignore',
  });
  expect(await once(second, 'exit')).toEqual([0, null]);
  await expect((await arcade.cabinet()).locator('.hud')).toContainText('Seed семя 1');
});

test('the selected card plays a demo, which stops without the focus', async ({ arcade }) => {
  await arcade.start();
  const launcher = await arcade.launcher();
  for (const game of ['Snake', 'Rectangles', 'Maze']) {
    const demo = launcher.getByRole('button', { name: game }).locator('canvas');
    const first = await demo.screenshot();
    await expect.poll(async () => first.equals(await demo.screenshot())).toBe(false);
    await press(launcher, 'ArrowRight');
  }
  await launcher.locator('canvas').waitFor();
  await arcade.app.evaluate(({ BaseWindow }) => BaseWindow.getAllWindows()[0].minimize());
  await expect(launcher.locator('canvas')).toHaveCount(0);
});
