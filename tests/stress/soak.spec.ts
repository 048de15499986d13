import { entries, games } from '../../shared/catalog.ts';
import { seededDice } from '../../shared/core/random.ts';
import { expect, test, xdotool } from '../e2e/arcade.ts';

const SWITCHES = 200;
const MS_A_GAME = 3000;
const ARROWS = ['Up', 'Down', 'Left', 'Right'];
const KEYS = [
  ...ARROWS,
  ...ARROWS,
  ...ARROWS,
  ...ARROWS,
  ...'space space Return Return Escape Tab BackSpace question plus minus 1 2 w a s d x z h r p v n m g t comma period'.split(
    ' ',
  ),
];

test('ten minutes of random keys leave no error, no dead end and no leak', async ({ arcade }) => {
  test.setTimeout(20 * 60_000);
  const dice = seededDice('soak');
  await arcade.start();
  const launcher = await arcade.launcher();
  const cabinet = await arcade.page('cabinet');
  await arcade.app.evaluate(({ dialog }) => {
    dialog.showOpenDialog = async () => ({ canceled: true, filePaths: [] });
    dialog.showSaveDialog = async () => ({ canceled: true, filePath: '' });
  });
  const inGame = async () => (await cabinet.locator('h1').count()) > 0;

  /** Esc and Q, and nothing else, must always lead back to the launcher's list of modes. */
  async function findTheWayBack() {
    await expect(async () => {
      const leaves = await cabinet.getByRole('dialog', { name: 'Paused' }).isVisible();
      xdotool('key', leaves ? 'q' : 'Escape');
      await launcher.waitForTimeout(120);
      expect(await inGame()).toBe(false);
      expect(await launcher.evaluate(() => document.activeElement.className)).toBe('modes');
    }).toPass({ intervals: [0], timeout: 15_000 });
  }

  async function usage() {
    for (const page of [launcher, cabinet]) await page.requestGC();
    const metrics = await arcade.app.evaluate(({ app }) => app.getAppMetrics());
    return {
      processes: metrics.length,
      megabytes: metrics.reduce((sum, { memory }) => sum + memory.workingSetSize / 1024, 0),
    };
  }

  const samples = [];
  for (let count = 0; count < SWITCHES; count++) {
    const entry = entries[count % entries.length];
    const game = games.find(({ modes }) => modes.includes(entry));
    while (!(await launcher.getByRole('listbox', { name: game.title }).isVisible()))
      await launcher.keyboard.press('ArrowRight');
    while ((await launcher.getByRole('listbox').getAttribute('aria-activedescendant')) !== entry.id)
      await launcher.keyboard.press('ArrowDown');
    xdotool('key', 'Return');
    await arcade.cabinet();
    for (const end = Date.now() + MS_A_GAME; Date.now() < end && (await inGame());) {
      xdotool('key', dice.pick(KEYS));
      await launcher.waitForTimeout(40);
    }
    await findTheWayBack();
    if (count % entries.length === entries.length - 1) samples.push(await usage());
  }

  console.log(
    samples.map(({ megabytes }) => Math.round(megabytes)).join(' '),
    'MB after each round of all modes',
  );
  const [warm, last] = [samples[3], samples.at(-1)];
  expect(last.processes).toBe(warm.processes);
  expect(last.megabytes / warm.megabytes).toBeLessThan(1.1);
});
