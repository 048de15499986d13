import { endScreen, expect, press, readout, test } from './arcade.ts';
import { QUICK, tableRows } from './stored-runs.ts';

test('a key is rebound, a clash is refused, and reset restores the defaults', async ({ arcade }) => {
  await arcade.configure(QUICK).start();
  const launcher = await arcade.launcher();
  await press(launcher, ',');
  const slot = launcher.getByRole('button', { name: 'Up, key 2' });
  await slot.click();
  await press(launcher, 'm');
  await expect(launcher.getByRole('alert')).toContainText('already used for Mute');
  await press(launcher, 'Enter', 'i');
  await expect(slot).toHaveText('I');
  await press(launcher, 'Escape', 'Enter');

  const cabinet = await arcade.cabinet();
  await press(cabinet, 'w');
  await expect(cabinet.locator('.guidance')).toContainText('to start');
  await press(cabinet, 'i');
  await expect(endScreen(cabinet)).toContainText('Rank 1');
  await press(launcher, ',');
  await launcher.getByRole('button', { name: 'Reset keys' }).dispatchEvent('click');
  await expect(slot).toHaveText('W');
});

test('settings are made with the arrows, apply at once in every page, and are kept', async ({ arcade }) => {
  await arcade.start();
  const launcher = await arcade.launcher();
  const cabinet = await arcade.page('cabinet');
  await launcher.emulateMedia({ reducedMotion: 'reduce' });
  await expect(launcher.locator('html')).toHaveAttribute('data-motion', 'reduced');
  await press(
    launcher,
    ',',
    'ArrowRight',
    'Enter',
    'ArrowDown',
    'ArrowDown',
    'ArrowLeft',
    'ArrowDown',
    'ArrowRight',
    'ArrowDown',
    'ArrowRight',
  );
  await expect(cabinet.locator('html')).toHaveAttribute('data-theme', 'light');
  await arcade.quit();
  await arcade.start();
  const again = await arcade.launcher();
  await press(again, ',');
  await expect(again.locator('.amount')).toHaveText(['65%', '240 ms', '17/s']);
  await expect(again.getByRole('button', { name: 'Light' })).toHaveAttribute('aria-pressed', 'true');
});

test('a gamepad drives the launcher and a game', async ({ arcade }) => {
  await arcade.configure(QUICK).start();
  const launcher = await arcade.launcher();
  const cabinet = await arcade.page('cabinet');
  await cabinet.waitForLoadState();
  // No device can be plugged in here, so the pages are given one through the Gamepad API.
  const plugIn = async (page) => {
    await arcade.app.evaluate(({ webContents }) => {
      for (const each of webContents.getAllWebContents()) each.send('announce', 'mayHaveGamepad', true);
    });
    await page.evaluate(() => {
      globalThis.pad = {
        mapping: 'standard',
        axes: [0, 0],
        buttons: Array.from({ length: 17 }, () => ({ pressed: false })),
      };
      globalThis.polls = 0;
      navigator.getGamepads = () => (globalThis.polls++, [pad]);
      dispatchEvent(new Event('gamepadconnected'));
      return new Promise((resolve) => setTimeout(resolve, 50));
    });
  };
  const tap = (page, button) =>
    page.evaluate(async (index) => {
      for (const pressed of [true, false]) {
        pad.buttons[index].pressed = pressed;
        await new Promise((resolve) => setTimeout(resolve, 40));
      }
    }, button);

  await expect(async () => {
    await plugIn(launcher);
    expect(await launcher.evaluate(() => polls)).toBeGreaterThan(2);
  }).toPass();
  await tap(launcher, 13);
  await expect(launcher.getByRole('option', { selected: true })).toContainText('Feast');
  await tap(launcher, 12);
  await tap(launcher, 0);
  await arcade.cabinet();
  await plugIn(cabinet);
  await tap(cabinet, 9);
  await expect(cabinet.getByRole('dialog', { name: 'Paused' })).toBeVisible();
  await tap(cabinet, 0);
  await expect(readout(cabinet, 'Time')).toHaveText('0:00');
  await cabinet.evaluate(() => (pad.axes = [0.1, -0.9]));
  await expect(endScreen(cabinet)).toContainText('Rank 1');
  await tap(cabinet, 1);
  await expect(tableRows(await arcade.launcher())).toHaveCount(1);
});

test('a held key repeats in a game by the arcade’s own setting', async ({ arcade }) => {
  arcade.configure({ ...QUICK, repeatDelayMs: 100, repeatsPerSecond: 40 });
  const cabinet = await arcade.play('rectangles', 'pairs');
  await press(cabinet, 'Shift+ArrowRight');
  // Playwright sends one keydown and no repeats. Level 1 is solved by sliding all the way.
  await cabinet.keyboard.down('ArrowRight');
  await cabinet.waitForTimeout(1500);
  await cabinet.keyboard.up('ArrowRight');
  await press(cabinet, 'Space');
  await expect(endScreen(cabinet)).toContainText('Perfect');
  await expect(endScreen(cabinet)).toContainText('Rank 1');
  await press(cabinet, 'Enter');
  await expect(readout(cabinet, 'Level')).toHaveText('2');
});
