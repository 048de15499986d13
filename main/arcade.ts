import { basename } from 'node:path';
import { InputError } from '../shared/core/errors.ts';
import { formatNumber } from '../shared/core/format.ts';
import type { Settings } from '../shared/settings.ts';
import type { Launch } from './cli/launch.ts';
import { readText } from './files.ts';
import { Log } from './log.ts';
import { openStore } from './store/client.ts';
import { openSettings } from './store/settings-file.ts';
import type { Store, StoreEvent } from './store/store-api.ts';
import type { Page } from './windows/page.ts';
import { Selection } from './windows/selection.ts';
import { Windows } from './windows/windows.ts';

/** The running app: its data, its windows, and the wiring between them. */
export class Arcade {
  readonly log: Log;
  readonly windows: Windows;
  readonly settings: ReturnType<typeof openSettings>;
  readonly store: Store;
  readonly selection: Selection;

  constructor(dataDir: string) {
    this.log = new Log(dataDir);
    this.windows = new Windows({
      logError: this.log.error,
      settings: () => this.settings.current,
      rememberBounds: (window) => this.settings.change({ window }),
    });
    this.settings = openSettings(dataDir, (text) => this.windows.notify({ topic: 'settings', text }));
    this.store = openStore(dataDir, (event) => this.hear(event));
    this.selection = new Selection(
      this.store,
      this.windows,
      () => this.settings.current,
      (patch) => this.changeSettings(patch),
    );
  }

  /** The page that asked has made the change already, and an echo could undo its next one. */
  changeSettings(patch: Partial<Settings>, from?: Page): void {
    this.settings.change(patch);
    this.windows.announce('settings', this.settings.current, from);
  }

  /** Does what the command line asks, at the first start or a later one. */
  async open({ file, play, cheats }: Launch): Promise<void> {
    const window = this.windows.raiseMain();
    this.selection.cheats ||= cheats;
    try {
      if (play) await this.selection.inTurn(() => this.selection.play(window, play, { fresh: true }));
      else if (file) await this.selection.open(window, { name: basename(file), text: readText(file) });
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      this.windows.notify({ topic: 'file', text: error.message });
    } finally {
      window.showCurrent();
    }
  }

  private hear(event: StoreEvent): void {
    const { windows } = this;
    switch (event.type) {
      case 'changed':
        return windows.announce('scoresChanged', undefined);
      case 'notice':
        return windows.notify({
          topic: event.lasting ? 'store' : event.text,
          text: event.text,
          lasting: event.lasting,
        });
      case 'recovered':
        return windows.notify({ topic: 'store', text: '' });
      case 'importing':
        return windows.notify({
          topic: 'import',
          text: `Importing: ${formatNumber(event.done)} of ${formatNumber(event.total)} runs`,
        });
      case 'error':
        return this.log.error(event.detail);
    }
  }
}
