import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { chownSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { chromium, expect, type Browser } from '@playwright/test';
import { test as base } from '../e2e/display.ts';

const IS_ROOT = process.getuid() === 0;
const NOBODY = 65534;

export function asRoot(...command: string[]) {
  const [program, ...args] = IS_ROOT ? command : ['sudo', ...command];
  execFileSync(program, args, { env: { ...process.env, DEBIAN_FRONTEND: 'noninteractive' } });
}

/** Someone who is not root, with an empty home folder and `gridcade` on the PATH. */
class Player {
  readonly home = mkdtempSync(join(tmpdir(), 'gridcade-home-'));
  readonly uid = IS_ROOT ? NOBODY : process.getuid();
  private readonly gid = IS_ROOT ? NOBODY : process.getgid();
  browser: Browser;
  private closed?: Promise<unknown>;
  private stop?: () => void;

  constructor() {
    chownSync(this.home, this.uid, this.gid);
  }

  private options(env: object) {
    const { home, uid, gid } = this;
    return { cwd: home, uid, gid, env: { PATH: '/usr/bin:/bin', HOME: home, ...env } };
  }

  /** Runs a command with no display, and returns what it prints. */
  run([program, ...args]: string[], env = {}) {
    return execFileSync(program, args, { ...this.options(env), encoding: 'utf8', timeout: 60_000 }).trim();
  }

  /** The fuses shut out Playwright's own launcher, so the pages are reached through Chromium's debugging port. */
  async open(command: string, ...args: string[]) {
    const options = this.options({ DISPLAY: process.env.DISPLAY });
    const app = spawn(command, ['--remote-debugging-port=0', ...args], options);
    this.closed = once(app, 'exit');
    this.stop = () => app.kill();
    let log = '';
    app.stderr.on('data', (chunk) => (log += chunk));
    await expect.poll(() => log, { timeout: 120_000 }).toMatch(/ws:\S+\n/);
    this.browser = await chromium.connectOverCDP(log.match(/ws:\S+/)[0]);
  }

  async page(name: 'launcher' | 'cabinet') {
    const pages = () => this.browser.contexts()[0].pages();
    const find = () => pages().find((page) => page.url().includes(`/${name}/`));
    await expect.poll(() => find()?.url(), { timeout: 30_000 }).toBeDefined();
    await find()
      .locator(name === 'launcher' ? '.modes' : 'canvas')
      .waitFor();
    return find();
  }

  async quit() {
    this.stop?.();
    await this.closed;
  }
}

export const test = base.extend<{ player: Player }>({
  async player({}, use) {
    const player = new Player();
    await use(player);
    await player.quit();
    rmSync(player.home, { recursive: true, force: true, maxRetries: 5 });
  },
});
