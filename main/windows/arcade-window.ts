import { app, type BaseWindow, type Input } from 'electron';
import { findEntry, findMode, gameOf } from '../../shared/catalog.ts';
import { InputError } from '../../shared/core/errors.ts';
import type { Options } from '../../shared/core/mode.ts';
import type { Recording, Run } from '../../shared/core/run.ts';
import { tableKey } from '../../shared/core/table.ts';
import type { Notice, Programme } from '../../shared/protocol.ts';
import { Page, type PageName } from './page.ts';

const IDLE = { kind: 'idle' } as const;
/** How long a cabinet gets to keep its run before it is taken away. */
const SETTLE_MS = 1500;
/** At logout no page can start, and reloading at once would spin. */
const RELOAD_MS = 400;

export interface WindowHost {
  background: string;
  logError(this: void, detail: unknown): void;
  notify(notice: Notice): void;
}

/** Starts another run like the one shown. */
export type Again = (options: Options | undefined) => Promise<unknown>;

/** A window with a cabinet and, if it is the main one, the launcher. One of the two is shown. */
export class ArcadeWindow {
  readonly pages: Partial<Record<PageName, Page>> = {};
  programme: Programme = IDLE;
  again: Again | undefined;
  /** Whether the programme has work that would be lost: a run in progress, or a tool. */
  private live = false;
  private settling: PromiseWithResolvers<void> | undefined;
  private shown: Page | undefined;

  constructor(
    readonly base: BaseWindow,
    readonly hasLauncher: boolean,
    private readonly host: WindowHost,
  ) {
    const pause = () => Object.values(this.pages).forEach((page) => page.announce('pause', undefined));
    base.on('blur', pause).on('minimize', pause);
    base.on('focus', () => this.shown?.contents.focus());
    base.contentView.on('bounds-changed', () => Object.values(this.pages).forEach((page) => this.fit(page)));
    base.on('close', (event) => {
      if (!this.live) return;
      event.preventDefault();
      void this.settle().then(() => base.isDestroyed() || base.close());
    });
    base.on('closed', () => Object.values(this.pages).forEach((page) => page.close()));
  }

  /** The table or tool that is in use here, and so cannot be opened in another window. */
  get occupies(): string | undefined {
    const { programme } = this;
    if (!this.live) return undefined;
    if (programme.kind === 'play') return tableKey(findMode(programme.run.mode), programme.run);
    return programme.kind === 'tool' ? programme.tool : undefined;
  }

  async present(programme: Programme, again?: Again): Promise<void> {
    await this.settle();
    if (this.base.isDestroyed()) return;
    this.programme = programme;
    this.again = again;
    this.live = programme.kind === 'play' || programme.kind === 'tool';
    this.pages.cabinet?.announce('programme', programme);
    this.showCurrent();
  }

  async leave(): Promise<void> {
    if (this.hasLauncher) await this.present(IDLE);
    else this.base.close();
  }

  showCurrent(): void {
    if (this.base.isDestroyed()) return;
    const { programme } = this;
    const shown = (this.shown = this.page(programme.kind === 'idle' ? 'launcher' : 'cabinet'));
    for (const page of Object.values(this.pages)) page.view.setVisible(page === shown);
    if (programme.kind !== 'idle') this.pages.launcher?.announce('pause', undefined);
    if (this.base.isFocused()) shown.contents.focus();
    const entry =
      programme.kind !== 'idle' && findEntry(programme.kind === 'tool' ? programme.tool : programme.run.mode);
    this.base.setTitle(entry ? `${gameOf(entry).title}: ${entry.title} - Gridcade` : 'Gridcade');
  }

  /** Once one page has painted the other loads behind it, so that it is there the moment it is wanted. */
  painted(page: Page): void {
    if (page === this.shown) this.warmUp();
    else page.view.setVisible(false);
  }

  /** Has the cabinet keep its work. After this the programme is over. */
  async settle(): Promise<void> {
    if (!this.live) return;
    if (!this.settling && this.pages.cabinet?.listening) {
      const settling = (this.settling = Promise.withResolvers());
      setTimeout(settling.resolve, SETTLE_MS);
      this.pages.cabinet.announce('settle', undefined);
    }
    await this.settling?.promise;
    this.settling = undefined;
    this.live = false;
  }

  settled(): void {
    this.settling?.resolve();
  }

  /** Joins a recording to the run that main gave this cabinet: a page cannot choose its own seed or table. */
  record({ id, inputs, end }: Recording & { id: string }, { finished = false } = {}): Run {
    const { programme } = this;
    if (programme.kind !== 'play' || programme.run.id !== id)
      throw new InputError('That run is not open here.');
    programme.run = { ...programme.run, inputs, end };
    if (finished) this.live = false;
    return programme.run;
  }

  /** Ends the run with nothing to keep, and returns its id. */
  forfeit(): string {
    if (this.programme.kind !== 'play') throw new InputError('No run is open here.');
    this.live = false;
    return this.programme.run.id;
  }

  finishedRun(currentPlayer: string): { run: Run; player: string } {
    const { programme } = this;
    if (programme.kind === 'replay') return programme;
    if (programme.kind === 'play' && !this.live) return { run: programme.run, player: currentPlayer };
    throw new InputError('No finished run is open here.');
  }

  private warmUp(): void {
    if (this.hasLauncher) this.page(this.programme.kind === 'idle' ? 'cabinet' : 'launcher');
  }

  private page(name: PageName): Page {
    if (this.pages[name]) return this.pages[name];
    const { background, logError } = this.host;
    const page = new Page(name, {
      background,
      logError,
      takeKey: (input) => this.takeKey(input),
      died: () => this.recover(name),
    });
    // Covered, not hidden: a hidden view has no size to lay itself out in.
    this.base.contentView.addChildView(page.view, 0);
    this.fit(page);
    return (this.pages[name] = page);
  }

  private fit(page: Page): void {
    page.view.setBounds({ ...this.base.contentView.getBounds(), x: 0, y: 0 });
  }

  private takeKey({ key, control, isAutoRepeat }: Input): boolean {
    const quits = control && key.toLowerCase() === 'q';
    if (quits) app.quit();
    if (key === 'F11' && !isAutoRepeat) this.base.setFullScreen(!this.base.isFullScreen());
    return quits || key === 'F11';
  }

  private recover(name: PageName): void {
    const page = this.pages[name];
    if (!page || this.base.isDestroyed()) return;
    delete this.pages[name];
    this.base.contentView.removeChildView(page.view);
    page.close();
    if (name === 'launcher' || this.programme.kind === 'idle') {
      setTimeout(() => this.showCurrent(), RELOAD_MS);
      return;
    }
    const kept = this.live && this.programme.kind === 'play' ? ' Your run was kept: choose Continue.' : '';
    this.live = false;
    void this.leave().then(() => {
      this.host.notify({ topic: 'crash', text: `The game stopped unexpectedly.${kept}` });
      this.warmUp();
    });
  }
}
