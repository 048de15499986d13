import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, press, test } from './arcade.ts';
import { checkLockdown } from './lockdown-checks.ts';
import { crashSnake, QUICK } from './stored-runs.ts';

test('neither page can reach Node, leave the bundle, navigate or make a malformed call', async ({
  arcade,
}) => {
  const cabinet = await arcade.configure(QUICK).play('snake', 'classic');
  const launcher = await arcade.page('launcher');
  await launcher.locator('.modes').waitFor({ state: 'attached' });
  for (const page of [cabinet, launcher]) await checkLockdown(page);
  const preferences = await arcade.app.evaluate(({ webContents }) =>
    webContents.getAllWebContents().map((each) => each.getLastWebPreferences()),
  );
  expect(preferences).toMatchObject(
    Array(2).fill({ sandbox: true, contextIsolation: true, nodeIntegration: false, webSecurity: true }),
  );
  expect(arcade.errors.join()).toContain('Content Security Policy');
  arcade.errors = [];
});

test('app:// serves nothing outside the bundle, and another origin cannot call', async ({ arcade }) => {
  await arcade.configure(QUICK).start();
  const launcher = await arcade.launcher();
  const paths = [
    'gridcade/launcher/index.html',
    'other/launcher/index.html',
    'gridcade/assets/..%2f..%2fmain%2findex.cjs',
    'gridcade/../../package.json',
  ];
  const statuses = await arcade.app.evaluate(
    ({ net }, all) => Promise.all(all.map(async (path) => (await net.fetch(`app://${path}`)).status)),
    paths,
  );
  expect(statuses).toEqual([200, 404, 404, 404]);

  await arcade.app.evaluate(({ webContents }) => webContents.fromId(1).loadURL('data:text/html,stranger'));
  expect(await launcher.evaluate(() => gridcade.call('hello'))).toEqual({
    error: 'This page may not call the arcade.',
  });
});

test('playing and typing make no network request', async ({ arcade }) => {
  const log = join(arcade.folder, 'net.json');
  await arcade.configure({ ...QUICK, named: false }).start(`--log-net-log=${log}`);
  await press(await arcade.launcher(), 'Enter');
  const cabinet = await arcade.cabinet();
  await crashSnake(cabinet);
  await cabinet.keyboard.type('mispeled wrods');
  await arcade.quit();
  const [, events] = readFileSync(log, 'utf8').split('"events"');
  expect(events.match(/"(url|host)":"[^"]*"/g) ?? []).toEqual([]);
});
