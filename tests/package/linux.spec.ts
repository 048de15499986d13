import { execFileSync } from 'node:child_process';
import { existsSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { listPackage } from '@electron/asar';
import { FuseV1Options, getCurrentFuseWire } from '@electron/fuses';
import { expect } from '@playwright/test';
import { endScreen, press } from '../e2e/arcade.ts';
import { checkLockdown } from '../e2e/lockdown-checks.ts';
import { crashSnake, tableRows } from '../e2e/stored-runs.ts';
import { asRoot, test } from './player.ts';

const { version } = JSON.parse(readFileSync('package.json', 'utf8'));
const APP = '/usr/lib/gridcade';

function built(ending: string) {
  const name = readdirSync('dist').find((file) => file.endsWith(ending));
  return resolve('dist', name);
}

test.describe('the .deb', () => {
  test.beforeAll(() =>
    asRoot('apt-get', 'install', '-y', '--reinstall', '--no-install-recommends', built('.deb')),
  );
  test.afterAll(() => {
    asRoot('dpkg', '--purge', 'gridcade');
    expect([APP, '/usr/bin/gridcade'].filter((path) => existsSync(path))).toEqual([]);
  });

  test('a player plays, restarts, finds the score and opens its replay', async ({ player }) => {
    await player.open('gridcade');
    await press(await player.page('launcher'), 'Enter');
    const cabinet = await player.page('cabinet');
    await crashSnake(cabinet);
    await expect(endScreen(cabinet).getByRole('textbox')).toBeFocused();
    await cabinet.keyboard.type('Ada');
    await press(cabinet, 'Enter', 'q');
    await expect(tableRows(await player.page('launcher'))).toContainText(['Ada']);
    await player.quit();

    await player.open('gridcade');
    await expect(tableRows(await player.page('launcher'))).toContainText(['Ada']);
    await player.quit();

    const replays = join(player.home, '.config/Gridcade/replays');
    const replay = join(replays, readdirSync(replays)[0]);
    expect(player.run(['gridcade', 'replay', 'verify', replay, '--json'])).toContain('snake/classic');
    await player.open('gridcade', replay);
    await expect((await player.page('cabinet')).locator('body')).toContainText('Ada');
  });

  test('both pages are locked down, in sandboxed processes', async ({ player }) => {
    await player.open('gridcade', '--game', 'snake');
    await checkLockdown(await player.page('cabinet'));
    await player.quit();
    await player.open('gridcade');
    await checkLockdown(await player.page('launcher'));

    const session = await player.browser.newBrowserCDPSession();
    const { processInfo } = await session.send('SystemInfo.getProcessInfo');
    const renderers = processInfo.filter(({ type }) => type === 'renderer');
    expect(renderers).not.toEqual([]);
    const filters = (status: string) => Number(status.match(/^Seccomp_filters:\t(\d+)/m)[1]);
    const ownStatus = readFileSync('/proc/self/status', 'utf8');
    for (const { id } of renderers) {
      const status = readFileSync(`/proc/${id}/status`, 'utf8');
      expect(status).toContain(`Uid:\t${player.uid}\t`);
      expect(status, 'a process namespace of its own').toMatch(/^NSpid:\t\d+\t\d+/m);
      expect(filters(status), 'a system call filter of its own').toBeGreaterThan(filters(ownStatus));
    }
    expect(statSync(`${APP}/chrome-sandbox`)).toMatchObject({ uid: 0, mode: 0o104755 });
  });

  test('the fuses keep the binary from running other code', async ({ player }) => {
    const wire = await getCurrentFuseWire(`${APP}/gridcade`);
    const isOn = (name: string) => String.fromCharCode(wire[FuseV1Options[name]]) === '1';
    const fuses = {
      RunAsNode: false,
      EnableNodeOptionsEnvironmentVariable: false,
      EnableNodeCliInspectArguments: false,
      GrantFileProtocolExtraPrivileges: false,
      EnableEmbeddedAsarIntegrityValidation: true,
      OnlyLoadAppFromAsar: true,
    };
    for (const [name, on] of Object.entries(fuses)) expect(isOn(name), name).toBe(on);
    const env = { ELECTRON_RUN_AS_NODE: '1', NODE_OPTIONS: '--require=./absent.js' };
    expect(player.run(['gridcade', '--version'], env)).toBe(version);
  });

  test('subcommands need no display, as a player or as whoever runs the tests', ({ player }) => {
    const solved = player.run([
      'sh',
      '-c',
      'gridcade maze generate --size 5x4 --seed a | gridcade maze solve - --json',
    ]);
    expect(JSON.parse(solved)).toMatchObject({ width: 5, height: 4 });
    expect(player.run(['sh', '-c', 'gridcade maze solve absent.txt 2>&1; echo $?'])).toMatch(
      /^gridcade: .*\n2$/,
    );
    expect(execFileSync('/usr/bin/gridcade', ['--version'], { encoding: 'utf8', env: {} })).toBe(
      `${version}\n`,
    );
  });

  test('the desktop knows its menu entry, icon and file type', () => {
    const entry = readFileSync('/usr/share/applications/gridcade.desktop', 'utf8');
    expect(entry).toContain('MimeType=application/x-gridcade-replay;');
    expect(existsSync('/usr/share/icons/hicolor/scalable/apps/gridcade.svg')).toBe(true);
    expect(readFileSync('/usr/share/mime/globs', 'utf8')).toContain(
      'application/x-gridcade-replay:*.gridcade',
    );
  });

  test('it holds the build and nothing else', () => {
    const paths = listPackage(`${APP}/resources/app.asar`, { isPack: false });
    expect(paths.filter((path) => !path.startsWith('/out') || path.endsWith('.map'))).toEqual([
      '/LICENSE',
      '/package.json',
    ]);
    expect(readdirSync(`${APP}/resources`)).toEqual(['app.asar', 'font-licenses']);
    expect(readdirSync(`${APP}/locales`)).toEqual(['en-US.pak']);
  });
});

test('the tar.gz runs where it is unpacked', async ({ player }) => {
  execFileSync('tar', ['-xf', built('.tar.gz'), '--strip-components=1', '-C', player.home]);
  await player.open('./gridcade', '--game', 'snake');
  await crashSnake(await player.page('cabinet'));
});
