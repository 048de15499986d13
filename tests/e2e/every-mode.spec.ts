import { games } from '../../shared/catalog.ts';
import { isTool } from '../../shared/core/mode.ts';
import { expect, expectAccessible, press, test, WEBGL_SWITCHES } from './arcade.ts';

/** Resolves to how many frames the page asked for in a quarter of a second. */
function framesAsked(page) {
  return page.evaluate(async () => {
    const original = requestAnimationFrame;
    let count = 0;
    window.requestAnimationFrame = (callback) => (count++, original(callback));
    await new Promise((resolve) => setTimeout(resolve, 250));
    window.requestAnimationFrame = original;
    return count;
  });
}

for (const [renderer, switches] of Object.entries({ Canvas: [], WebGL: WEBGL_SWITCHES })) {
  test(`every mode opens from the launcher, takes keys and comes to rest, on ${renderer}`, async ({
    arcade,
  }) => {
    test.slow();
    await arcade.configure({ named: true }).start(...switches);
    const launcher = await arcade.launcher();
    const cabinet = await arcade.page('cabinet');
    for (const game of games) {
      for (const entry of game.modes) {
        await expect(launcher.getByRole('option', { selected: true })).toContainText(entry.title);
        await press(launcher, 'Enter');
        await arcade.cabinet();
        expect(await cabinet.locator('canvas').evaluate((canvas) => canvas.getContext('2d') !== null)).toBe(
          renderer === 'Canvas',
        );
        await expect
          .poll(() => framesAsked(cabinet), { message: `${entry.id} is still`, intervals: [0] })
          .toBe(0);
        if (renderer === 'Canvas' && !entry.id.startsWith('snake')) await expectAccessible(cabinet);
        if (!isTool(entry)) await press(cabinet, 'ArrowRight', 'ArrowDown');
        await cabinet.evaluate(() => gridcade.call('leave'));
        await expect(cabinet.locator('canvas')).toHaveCount(0);
        await press(launcher, 'ArrowDown');
      }
      await press(launcher, 'ArrowRight');
    }
  });
}
