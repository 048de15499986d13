import { games } from '../../shared/catalog.ts';
import { expect, press, test } from './arcade.ts';
import { QUICK } from './stored-runs.ts';

test('in a small window each chosen mode shows whole, clear of the signs that there are more', async ({
  arcade,
}) => {
  await arcade.configure(QUICK).start();
  const launcher = await arcade.launcher();
  await arcade.resize(800, 600);
  await launcher.waitForFunction(() => innerWidth === 800);
  for (const { modes } of games) {
    for (const [index, { id, title }] of modes.entries()) {
      const option = launcher.getByRole('option', { selected: true });
      await expect(option).toContainText(title);
      const { above, below, cut } = await option.evaluate((row) => {
        const own = row.getBoundingClientRect();
        const list = row.parentElement.getBoundingClientRect();
        return {
          above: (own.top - list.top) / own.height,
          below: (list.bottom - own.bottom) / own.height,
          cut: row.lastElementChild.scrollWidth - row.lastElementChild.clientWidth,
        };
      });
      expect(cut, `${id}'s tagline`).toBe(0);
      expect(above, `rows above ${id}`).toBeGreaterThan(index === 0 ? -0.05 : 0.95);
      expect(below, `rows below ${id}`).toBeGreaterThan(index === modes.length - 1 ? -0.05 : 0.95);
      await press(launcher, 'ArrowDown');
    }
    await press(launcher, 'ArrowRight');
  }
});

for (const [game, tool] of [
  ['rectangles', 'sandbox'],
  ['maze', 'workbench'],
]) {
  test(`the ${tool} is headed like a game, and Q leaves it`, async ({ arcade }) => {
    const page = await arcade.play(game, tool);
    await expect(page.getByRole('heading', { level: 1 })).toHaveText(new RegExp(game, 'i'));
    // The sandbox starts in its console, where Q is a letter.
    if (tool === 'sandbox') await press(page, 'Escape');
    await press(page, 'q');
    await arcade.expectShown('launcher');
  });
}
