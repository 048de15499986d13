import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect } from '@playwright/test';
import { xdotool } from '../e2e/arcade.ts';
import { test } from '../e2e/display.ts';

const npm = (cwd: string, ...args: string[]) =>
  execFileSync('npm', [...args, '--loglevel=error'], { cwd, encoding: 'utf8', stdio: 'pipe' }).trim();

const SOURCES = {
  'the npm pack tarball': (folder: string) =>
    join(folder, npm('.', 'pack', '--pack-destination', folder).split('\n').at(-1)),
  'a git URL': () => `git+${pathToFileURL('.').href}`,
};

for (const [name, source] of Object.entries(SOURCES)) {
  test(`npm install of ${name} gives a gridcade that solves a maze and opens its window`, async () => {
    const folder = mkdtempSync(join(tmpdir(), 'gridcade-npm-'));
    writeFileSync(join(folder, 'package.json'), '{}');
    npm(folder, 'install', '--no-audit', source(folder));

    const gridcade = join(folder, 'node_modules/.bin/gridcade');
    const solved = execFileSync(gridcade, ['maze', 'solve', 'tests/fixtures/mazes/posts.txt', '--json']);
    expect(JSON.parse(String(solved))).toHaveProperty('path');

    const env = { ...process.env, XDG_CONFIG_HOME: folder, ELECTRON_OVERRIDE_DIST_PATH: undefined };
    const app = spawn(gridcade, { env, stdio: 'ignore' });
    const closed = once(app, 'exit');
    try {
      const findWindow = () => xdotool('search', '--onlyvisible', '--name', '^Gridcade$');
      await expect(findWindow).toPass({ timeout: 180_000 });
    } finally {
      app.kill();
      await closed;
      rmSync(folder, { recursive: true, maxRetries: 5 });
    }
  });
}
