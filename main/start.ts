import { createHash } from 'node:crypto';
import { join } from 'node:path';
import { app, Menu, powerMonitor } from 'electron';
import { Arcade } from './arcade.ts';
import { readLaunch, type Launch } from './cli/launch.ts';
import { watchGamepads } from './gamepads.ts';
import { answerCalls } from './ipc.ts';
import { offerToSaveElsewhere } from './windows/dialogs.ts';
import { lockDown } from './windows/lockdown.ts';
import { registerScheme, serveBundle } from './windows/scheme.ts';

export function startArcade(args: string[]): void {
  const launch = readLaunch(args, process.cwd());
  const dataDir = launch.dataDir || join(app.getPath('appData'), 'Gridcade');

  // Chromium's caches and its one-instance lock live apart from the scores, so that the arcade still starts
  // when the data folder is read-only or full. There is one instance for each data folder.
  const profile = createHash('sha256').update(dataDir).digest('hex').slice(0, 12);
  app.setPath('userData', join(app.getPath('appData'), 'Gridcade Cache', profile));
  // Chromium reorders a second instance's arguments, and non-Latin data crashes the first.
  if (!app.requestSingleInstanceLock({ launch: encodeURIComponent(JSON.stringify(launch)) }))
    return app.exit(0);

  const arcade = new Arcade(dataDir);
  process.on('uncaughtException', arcade.log.error);
  process.on('unhandledRejection', arcade.log.error);
  registerScheme();
  // On macOS, Quit and the clipboard's keys work only through a menu.
  const macMenu = () =>
    Menu.buildFromTemplate([{ role: 'appMenu' }, { role: 'editMenu' }, { role: 'windowMenu' }]);
  Menu.setApplicationMenu(process.platform === 'darwin' ? macMenu() : null);

  const ready = app.whenReady().then(() => {
    lockDown();
    serveBundle();
    answerCalls(arcade);
  });
  const open = (asked: Launch) => void ready.then(() => arcade.open(asked));
  open(launch);
  void ready.then(() => {
    powerMonitor.on('suspend', () => arcade.windows.announce('pause', undefined));
    watchGamepads((mayHave) => arcade.windows.announce('mayHaveGamepad', mayHave));
  });

  app.on('second-instance', (_event, _argv, _folder, data) => {
    open(JSON.parse(decodeURIComponent((data as { launch: string }).launch)) as Launch);
  });
  app.on('open-file', (event, file) => {
    event.preventDefault();
    open({ file, cheats: false });
  });
  app.on('window-all-closed', () => app.quit());
  app.once('will-quit', (event) => {
    event.preventDefault();
    void offerToSaveElsewhere(arcade.store)
      .then(() => Promise.all([arcade.settings.flush(), arcade.store.close()]))
      .finally(() => app.exit(0));
  });
}
