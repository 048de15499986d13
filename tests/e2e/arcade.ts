import { execFileSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { AxeBuilder } from '@axe-core/playwright';
import { _electron, expect, type ElectronApplication, type Page } from '@playwright/test';
import { test as base } from './display.ts';

export { expect };
export const ROOT = resolve(import.meta.dirname, '../..');
export const ELECTRON: string = createRequire(import.meta.url)('electron');
/** Chromium refuses to run its sandbox as root. */
export const ROOT_SWITCHES = process.getuid?.() === 0 ? ['--no-sandbox'] : [];
export const WEBGL_SWITCHES = ['--use-angle=swiftshader', '--enable-unsafe-swiftshader'];

/** The real app on a data folder of its own. */
export class Arcade {
  readonly folder = mkdtempSync(join(tmpdir(), 'gridcade-'));
  dataDir = join(this.folder, 'data');
  readonly env = {
    ...process.env,
    XDG_CONFIG_HOME: join(this.folder, 'config'),
    ELECTRON_RUN_AS_NODE: undefined,
  };
  /** Everything that any page has logged as an error. A test fails unless this is empty at its end. */
  errors: string[] = [];
  app!: ElectronApplication;
  private running = false;

  /** Writes settings.json before a start. */
  configure(settings) {
    mkdirSync(this.dataDir, { recursive: true });
    writeFileSync(join(this.dataDir, 'settings.json'), JSON.stringify(settings));
    return this;
  }

  argumentsFor(args: string[]) {
    return [...ROOT_SWITCHES, ROOT, '--data-dir', this.dataDir, ...args];
  }

  async start(...args: string[]) {
    this.app = await _electron.launch({
      executablePath: ELECTRON,
      args: this.argumentsFor(args),
      env: this.env,
      colorScheme: null,
    });
    this.running = true;
    this.app.on('close', () => (this.running = false));
    const context = this.app.context();
    context.on('console', (message) => message.type() === 'error' && this.errors.push(message.text()));
    context.on('weberror', (error) => this.errors.push(error.error().stack ?? ''));
    return this;
  }

  pages(name: 'launcher' | 'cabinet') {
    return this.app.windows().filter((page) => !page.isClosed() && page.url().includes(`/${name}/`));
  }

  async page(name: 'launcher' | 'cabinet', index = 0) {
    await expect
      .poll(() => this.pages(name).length, { timeout: 30_000, intervals: [25] })
      .toBeGreaterThan(index);
    return this.pages(name)[index];
  }

  /** The launcher, once it is shown and takes keys. */
  async launcher() {
    const page = await this.page('launcher');
    await page.locator('.modes').waitFor();
    await this.expectShown('launcher');
    return page;
  }

  /** The cabinet, once it shows a board. */
  async cabinet(index = 0) {
    const page = await this.page('cabinet', index);
    await page.locator('canvas').waitFor({ state: 'attached' });
    return page;
  }

  /** Starts with `--game GAME --mode MODE` and returns the cabinet. */
  async play(game: string, mode: string, ...args: string[]) {
    await this.start('--game', game, '--mode', mode, ...args);
    return this.cabinet();
  }

  async expectShown(name: 'launcher' | 'cabinet') {
    const shown = () =>
      this.app.evaluate(({ BaseWindow }) => {
        const first = BaseWindow.getAllWindows().sort((a, b) => a.id - b.id)[0];
        return first.contentView.children.findLast((view) => view.getVisible())?.webContents.getURL();
      });
    await expect.poll(shown, { intervals: [25] }).toContain(name);
  }

  async resize(width: number, height: number) {
    await this.app.evaluate(
      ({ BaseWindow }, size) => BaseWindow.getAllWindows()[0].setContentSize(...size),
      [width, height],
    );
  }

  /** Answers the system's file dialogs, which no test can drive, with this path. */
  async answerDialogs(path: string) {
    await this.app.evaluate(({ dialog }, filePath) => {
      dialog.showOpenDialog = async () => ({ canceled: false, filePaths: [filePath] });
      dialog.showSaveDialog = async () => ({ canceled: false, filePath });
    }, path);
  }

  async quit() {
    if (this.running) await this.app.close();
  }

  async kill(signal = 'SIGKILL') {
    if (!this.running) return;
    const closed = this.app.waitForEvent('close');
    process.kill(-this.app.process().pid!, signal);
    await closed;
  }

  async dispose() {
    await this.quit();
    rmSync(this.folder, { recursive: true, force: true, maxRetries: 5 });
  }
}

export const test = base.extend<{ arcade: Arcade }>({
  async arcade({}, use) {
    const arcade = new Arcade();
    await use(arcade);
    await arcade.dispose();
    expect(arcade.errors).toEqual([]);
  },
});

export async function press(page: Page, ...keys: string[]) {
  for (const key of keys) await page.keyboard.press(key);
}

/** A figure above the board, by its label. */
export function readout(page: Page, label: string) {
  return page.locator('.readouts div', { has: page.locator(`dt:text-is("${label}")`) }).locator('dd');
}

export function endScreen(page: Page) {
  return page.getByRole('region', { name: 'Result' });
}

export async function expectAccessible(page: Page) {
  // Legacy mode, because the other opens a page of its own, which the arcade forbids.
  const { violations } = await new AxeBuilder({ page }).setLegacyMode().analyze();
  expect(violations.map(({ id, nodes }) => `${id}: ${nodes.map(({ html }) => html).join(' ')}`)).toEqual([]);
}

/** Key events from the X server, which go wherever the focus really is. */
export function xdotool(...args: string[]) {
  return execFileSync('xdotool', args, { encoding: 'utf8' }).trim();
}
