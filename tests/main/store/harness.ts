import { mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { onTestFinished, vi } from 'vitest';
import type { Store, StoreEvent } from '../../../main/store/store-api.ts';
import { createStore } from '../../../main/store/store.ts';
import type { Run } from '../../../shared/core/run.ts';
import type { TableRef } from '../../../shared/core/table.ts';
import { SNAKE } from './playing.ts';

/** A stress test leaves 100,000 files behind. */
const REMOVAL_TIMEOUT_MS = 600_000;

/** Every test's folder has spaces and non-Latin letters in its name. */
export function scratch(): string {
  const folder = mkdtempSync(join(tmpdir(), 'gridcade данные 記録 '));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }), REMOVAL_TIMEOUT_MS);
  return folder;
}

export function eventually(check: () => unknown): Promise<unknown> {
  return vi.waitFor(check, { timeout: 30_000, interval: 20 });
}

/** Every file under a folder, with its bytes. */
export function contentsOf(folder: string): Record<string, string> {
  const files = readdirSync(folder, { recursive: true, withFileTypes: true }).filter((each) => each.isFile());
  const paths = files.map(({ parentPath, name }) => join(parentPath, name));
  return Object.fromEntries(paths.map((path) => [path, readFileSync(path, 'base64')]));
}

/** The real store on a real folder. */
export class Desk {
  readonly database: string;
  events: StoreEvent[] = [];
  store!: Store;
  private isOpen = false;

  constructor(readonly folder = scratch()) {
    this.database = join(folder, 'arcade.sqlite');
    this.open();
    onTestFinished(() => this.close());
  }

  get notices(): string[] {
    return this.events.flatMap((event) => (event.type === 'notice' ? [event.text] : []));
  }

  fileOf({ id }: { id: string }): string {
    return join(this.folder, 'replays', `${id}.gridcade`);
  }

  open(): void {
    this.events = [];
    this.store = createStore(this.folder, (event) => this.events.push(event));
    this.isOpen = true;
  }

  async close(): Promise<void> {
    if (this.isOpen) await this.store.close();
    this.isOpen = false;
  }

  async restart(meanwhile?: () => unknown): Promise<void> {
    await this.close();
    await meanwhile?.();
    this.open();
  }

  /** An export waits for mending to end. */
  async mended(): Promise<void> {
    await this.store.exportAll(join(scratch(), 'unused'));
  }

  /** No two are played in the same millisecond, so their order is certain. */
  async finishAll(runs: Run[], player = 'Ada'): Promise<Run[]> {
    for (const run of runs) {
      await this.store.finish(run, player);
      await setTimeout(2);
    }
    return runs;
  }

  /** The top ten as `Ada 3`. */
  async rows(table: TableRef = SNAKE): Promise<string[]> {
    return (await this.store.table(table, 'Ada')).top.map(({ player, score }) => `${player} ${score}`);
  }
}
