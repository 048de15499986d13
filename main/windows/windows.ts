import type { WebContents } from 'electron';
import type { Announcements, Notice } from '../../shared/protocol.ts';
import { BACKGROUNDS, type Settings } from '../../shared/settings.ts';
import { ArcadeWindow } from './arcade-window.ts';
import { openFrame } from './frame.ts';
import type { Page } from './page.ts';

export interface Caller {
  window: ArcadeWindow;
  page: Page;
}

interface WindowsHost {
  logError(this: void, detail: unknown): void;
  settings(): Settings;
  rememberBounds(this: void, bounds: Settings['window']): void;
}

/** Every open window, and what is told to all of them. */
export class Windows {
  private readonly open = new Set<ArcadeWindow>();
  /** Notices that last, and those that no page has been there to show. */
  private readonly waiting = new Map<string, Notice>();

  constructor(private readonly host: WindowsHost) {}

  /** Brings the launcher's window to the front, opening it if need be. */
  raiseMain(): ArcadeWindow {
    const main = [...this.open].find(({ hasLauncher }) => hasLauncher);
    return main ? this.raise(main) : this.add(true);
  }

  openOwn(): ArcadeWindow {
    return this.add(false);
  }

  /** Raises any other window in which that table or tool is in use, and returns whether there was one. */
  raiseOccupant(key: string, asking?: ArcadeWindow): boolean {
    const occupant = [...this.open].find((window) => window !== asking && window.occupies === key);
    if (occupant) this.raise(occupant);
    return occupant !== undefined;
  }

  callerOf(contents: WebContents): Caller | undefined {
    return this.callers().find(({ page }) => page.contents === contents);
  }

  /** Starts announcing to a page, and returns the notices that it has missed. */
  greet(page: Page): Notice[] {
    page.listening = true;
    const missed = [...this.waiting.values()];
    for (const { topic, lasting } of missed) if (!lasting) this.waiting.delete(topic);
    return missed;
  }

  announce<Name extends keyof Announcements>(name: Name, payload: Announcements[Name], except?: Page): void {
    for (const { page } of this.callers()) if (page !== except) page.announce(name, payload);
  }

  notify(notice: Notice): void {
    const heard = this.callers().some(({ page }) => page.listening);
    if (notice.text && (notice.lasting || !heard)) this.waiting.set(notice.topic, notice);
    else this.waiting.delete(notice.topic);
    this.announce('notice', notice);
  }

  private callers(): Caller[] {
    return [...this.open].flatMap((window) => Object.values(window.pages).map((page) => ({ window, page })));
  }

  private raise(window: ArcadeWindow): ArcadeWindow {
    if (window.base.isMinimized()) window.base.restore();
    window.base.focus();
    return window;
  }

  private add(main: boolean): ArcadeWindow {
    const { theme, window: bounds } = this.host.settings();
    const background = BACKGROUNDS[theme];
    const base = main ? openFrame(background, bounds, this.host.rememberBounds) : openFrame(background, null);
    const window = new ArcadeWindow(base, main, {
      background,
      logError: this.host.logError,
      notify: (notice) => this.notify(notice),
    });
    this.open.add(window);
    base.on('closed', () => this.open.delete(window));
    return window;
  }
}
