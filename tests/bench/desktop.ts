import { spawn } from 'node:child_process';
import { once } from 'node:events';
import {
  mkdirSync,
  mkdtempSync,
  openSync,
  readdirSync,
  readFileSync,
  readSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { ELECTRON, ROOT, ROOT_SWITCHES } from '../e2e/arcade.ts';

export const BARE = [join(import.meta.dirname, 'empty-window.cjs')];

const [WIDTH, HEIGHT] = [1400, 800];
const ROW_BYTES = 4 * WIDTH;
const CLOCK_TICKS_A_SECOND = 100;

async function timeUntil(condition: () => boolean, limitMs: number) {
  const start = performance.now();
  while (!condition()) {
    if (performance.now() - start > limitMs) throw new Error(`The screen did not change in ${limitMs} ms.`);
    await sleep(1);
  }
  return performance.now() - start;
}

/** A private X server, on which programs are timed from outside: by real keys, and by reading its frame buffer. */
export class Desktop {
  readonly folder = mkdtempSync(join(tmpdir(), 'gridcade-bench-'));
  private readonly helpers = [];
  private env;
  private screen;
  private keyboard;
  private program;

  async open() {
    const flags = [
      '-displayfd',
      '1',
      '-fbdir',
      this.folder,
      '-screen',
      '0',
      `${WIDTH}x${HEIGHT}x24`,
      '-nocursor',
    ];
    const server = spawn('Xvfb', flags, { stdio: ['ignore', 'pipe', 'ignore'] });
    const DISPLAY = `:${String((await once(server.stdout, 'data'))[0]).trim()}`;
    this.env = { ...process.env, DISPLAY, XDG_CONFIG_HOME: this.folder, ELECTRON_RUN_AS_NODE: undefined };
    this.keyboard = spawn('xdotool', ['-'], { env: this.env, stdio: ['pipe', 'ignore', 'ignore'] });
    this.helpers.push(server, this.keyboard, spawn('openbox', { env: this.env, stdio: 'ignore' }));
    this.screen = openSync(join(this.folder, 'Xvfb_screen0'));
    await sleep(500);
    return this;
  }

  /** The arguments that start the arcade on a data folder with these settings. */
  arcade(name: string, settings = {}) {
    const dataDir = join(this.folder, name);
    mkdirSync(dataDir, { recursive: true });
    writeFileSync(join(dataDir, 'settings.json'), JSON.stringify(settings));
    return [ROOT, '--data-dir', dataDir];
  }

  /** Every `stride`th row of the area that a centred window's content covers. */
  private pixels(stride: number) {
    const rows = Buffer.allocUnsafe(Math.ceil(710 / stride) * ROW_BYTES);
    for (let at = 0, y = 44; at < rows.length; at += ROW_BYTES, y += stride)
      readSync(this.screen, rows, at, ROW_BYTES, y * ROW_BYTES);
    return rows;
  }

  /** Starts Electron and returns the time until it shows content: more colours than a background and a frame have. */
  start(args: string[]) {
    this.program = spawn(ELECTRON, [...ROOT_SWITCHES, ...args], {
      env: this.env,
      stdio: 'ignore',
      detached: true,
    });
    return timeUntil(() => new Set(new Uint32Array(this.pixels(28).buffer)).size > 24, 20_000);
  }

  async press(...keys: string[]) {
    for (const key of keys) {
      this.keyboard.stdin.write(`key --delay 0 ${key}\n`);
      await sleep(250);
    }
  }

  /** Waits for a still screen, then returns the time from a key to the first changed pixel. */
  async timeKey(key: string) {
    let before = this.pixels(6);
    for (let still = false; !still; before = this.pixels(6)) {
      // Of uneven length, so that keys fall all over the display's frame.
      await sleep(200 + 17 * Math.random());
      still = before.equals(this.pixels(6));
    }
    this.keyboard.stdin.write(`key --delay 0 ${key}\n`);
    return timeUntil(() => !before.equals(this.pixels(6)), 2000);
  }

  /** CPU seconds and proportional megabytes of the program's whole process tree. */
  usage() {
    const total = { seconds: 0, megabytes: 0 };
    for (const id of readdirSync('/proc').filter((name) => /^\d+$/.test(name))) {
      try {
        const fields = readFileSync(`/proc/${id}/stat`, 'utf8').split(') ').at(-1).split(' ').map(Number);
        if (fields[3] !== this.program.pid) continue;
        total.seconds += (fields[11] + fields[12]) / CLOCK_TICKS_A_SECOND;
        total.megabytes +=
          Number(/Pss:\s*(\d+)/.exec(readFileSync(`/proc/${id}/smaps_rollup`, 'utf8'))[1]) / 1024;
      } catch {
        // The process ended meanwhile.
      }
    }
    return total;
  }

  /** Percent of one core, once start-up and sounds have died away. */
  async idleCpu() {
    await sleep(4000);
    const before = this.usage().seconds;
    await sleep(4000);
    return (100 * (this.usage().seconds - before)) / 4;
  }

  async stop() {
    process.kill(-this.program.pid, 'SIGKILL');
    await once(this.program, 'exit');
    await timeUntil(() => new Set(new Uint32Array(this.pixels(28).buffer)).size < 3, 5000);
  }

  close() {
    if (this.program?.signalCode === null) process.kill(-this.program.pid, 'SIGKILL');
    for (const helper of this.helpers) helper.kill();
    rmSync(this.folder, { recursive: true, force: true, maxRetries: 5 });
  }
}
