import { expect, expectAccessible, press, test } from './arcade.ts';
import { crashSnake, QUICK, QUICK_OPTIONS, storeRun, tableRows } from './stored-runs.ts';

for (const theme of ['dark', 'light', 'contrast']) {
  test(`axe finds nothing in the launcher or the cabinet, in the ${theme} theme`, async ({ arcade }) => {
    test.slow();
    storeRun(arcade, 'snake/classic', 'Ada', { options: QUICK_OPTIONS, botSteps: 100 });
    await arcade.configure({ ...QUICK, named: false, theme }).start();
    const launcher = await arcade.launcher();
    await expect(tableRows(launcher)).toHaveCount(1);
    const visit = async (page, ...tours) => {
      for (const keys of tours) {
        await press(page, ...keys.split(' '));
        await expectAccessible(page);
      }
    };
    await visit(
      launcher,
      'Tab',
      'Delete',
      'Escape Escape t t',
      't ?',
      'Escape ,',
      'Escape d',
      'Escape n',
      'Escape c',
    );
    await visit(launcher, 'Escape ArrowRight ArrowDown l', 'Escape ArrowRight ArrowUp');
    await press(launcher, 'ArrowRight', 'Enter');

    const cabinet = await arcade.cabinet();
    await visit(cabinet, 'Shift', 'p');
    await press(cabinet, 'p');
    await crashSnake(cabinet);
    await expect(cabinet.getByRole('alert')).toContainText(/Score \d+.*Rank 2/);
    await visit(cabinet, 'Shift', 'Escape', 'v');
  });
}
