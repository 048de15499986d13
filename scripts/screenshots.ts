// Takes the README's pictures from the real app. The games in them are played by the bots.
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { writeReplay } from '../shared/core/replay.ts';
import { Arcade, press, ROOT } from '../tests/e2e/arcade.ts';
import { makeReplay, storeRun, tableRows } from '../tests/e2e/stored-runs.ts';

const PICTURES = join(ROOT, 'docs', 'pictures');
const GAMES = [
  { name: 'snake', mode: 'snake/classic', botSteps: 760 },
  { name: 'rectangles', mode: 'rectangles/stack', botSteps: 170 },
  { name: 'maze', mode: 'maze/hunted', botSteps: 1500 },
];

const arcade = new Arcade().configure({ named: true, player: 'Demo', motion: 'reduced' });
for (let place = 0; place < 10; place++) {
  storeRun(arcade, 'snake/classic', 'Demo', { seed: `table-${place}`, botSteps: 1900 - 160 * place });
}
for (const { mode, botSteps } of GAMES.slice(1))
  storeRun(arcade, mode.replace('hunted', 'sprint'), 'Demo', { botSteps });

mkdirSync(PICTURES, { recursive: true });
try {
  // The first start builds the database from the replays, and says so.
  await arcade.start();
  await tableRows(await arcade.launcher())
    .nth(9)
    .waitFor();
  await arcade.quit();
  await arcade.start();
  const launcher = await arcade.launcher();
  await tableRows(launcher).nth(9).waitFor();
  await launcher.screenshot({ path: join(PICTURES, 'launcher.png') });

  const file = join(arcade.folder, 'shown.gridcade');
  await arcade.answerDialogs(file);
  for (const { name, mode, botSteps } of GAMES) {
    const replay = makeReplay(mode, 'Demo', { seed: 'picture', botSteps, randomSteps: 0 });
    writeFileSync(file, writeReplay(replay));
    await press(launcher, 'o');
    const cabinet = await arcade.cabinet();
    await press(cabinet, 'Space');
    await cabinet.getByRole('slider').fill(String(Math.round(0.85 * replay.result.ms)));
    await cabinet.getByRole('slider').blur();
    await cabinet.waitForTimeout(500);
    await cabinet.screenshot({ path: join(PICTURES, `${name}.png`) });
    await press(cabinet, 'Escape');
    await cabinet.locator('canvas').waitFor({ state: 'detached' });
  }
} finally {
  await arcade.dispose();
}
