import { join } from 'node:path';
import { WebContentsView, type Input } from 'electron';
import type { Announcements } from '../../shared/protocol.ts';
import { ORIGIN } from './scheme.ts';

/** A page that has not answered this long after a key is taken to have hung. */
const HANG_MS = 5000;
const PROBE_DELAY_MS = 500;

export type PageName = 'launcher' | 'cabinet';

interface PageHost {
  background: string;
  logError(this: void, detail: unknown): void;
  /** Returns whether the window used the key. */
  takeKey(input: Input): boolean;
  died(): void;
}

/** One sandboxed renderer process. */
export class Page {
  readonly url: string;
  readonly view = new WebContentsView({
    webPreferences: {
      preload: join(__dirname, '../preload/preload.cjs'),
      sandbox: true,
      contextIsolation: true,
      spellcheck: false,
      // A page that loads behind another must not take its keys.
      focusOnNavigation: false,
    },
  });
  readonly contents = this.view.webContents;
  /** Whether it has said hello, and so hears announcements. */
  listening = false;
  private watchdog: NodeJS.Timeout | undefined;

  constructor(name: PageName, host: PageHost) {
    const { contents } = this;
    this.url = `${ORIGIN}/${name}/index.html`;
    this.view.setBackgroundColor(host.background);
    contents.on('before-input-event', (event, input) => {
      if (input.type === 'keyDown' && host.takeKey(input)) event.preventDefault();
      this.watchdog ??= setTimeout(() => this.probe(), PROBE_DELAY_MS);
    });
    contents.on(
      'console-message',
      ({ level, message }) => level === 'error' && host.logError(`${name}: ${message}`),
    );
    contents.on('unresponsive', () => contents.forcefullyCrashRenderer());
    contents.on('render-process-gone', (_event, { reason }) => {
      host.logError(`The ${name} stopped: ${reason}`);
      host.died();
    });
    // It rejects only if the page is closed while it loads.
    contents.loadURL(this.url).catch(() => {});
  }

  announce<Name extends keyof Announcements>(name: Name, payload: Announcements[Name]): void {
    if (this.listening && !this.contents.isDestroyed()) this.contents.send('announce', name, payload);
  }

  close(): void {
    clearTimeout(this.watchdog);
    this.listening = false;
    if (!this.contents.isDestroyed()) this.contents.close();
  }

  /** Chromium's own hang monitor waits far longer than a player would. */
  private probe(): void {
    const answered = () => {
      clearTimeout(this.watchdog);
      this.watchdog = undefined;
    };
    this.watchdog = setTimeout(() => this.contents.forcefullyCrashRenderer(), HANG_MS);
    this.contents.executeJavaScript('0').then(answered, answered);
  }
}
