import { copyFileSync, existsSync, renameSync } from 'node:fs';
import { mkdir } from 'node:fs/promises';
import { basename, join } from 'node:path';
import { DEFAULT_SETTINGS, type Settings } from '../../shared/settings.ts';
import { readBytes, reasonOf, writeWholeAsync } from '../files.ts';
import { asideName } from './safe-files.ts';
import { readSettings, type SettingsReading } from './settings-text.ts';
import { makeQueue } from '../queue.ts';

const MAX_BYTES = 2 ** 20;
/** Dragging a window or a slider changes a setting many times a second. */
const COALESCE_MS = 100;
const RETRY_MS = 5000;

export interface SettingsFile {
  readonly current: Settings;
  change(patch: Partial<Settings>): void;
  /** Resolves once every change is on disk, or has failed to get there. */
  flush(): Promise<void>;
}

/** `preserve` keeps an original that our own writing would not reproduce. */
function load(path: string): SettingsReading & { preserve?: typeof renameSync } {
  const defaults = { settings: DEFAULT_SETTINGS, foreign: {}, fault: undefined };
  if (!existsSync(path)) return defaults;
  try {
    const bytes = readBytes(path, MAX_BYTES);
    const text = new TextDecoder().decode(bytes);
    const reading = readSettings(text);
    return reading.fault || !bytes.equals(Buffer.from(text))
      ? { ...reading, preserve: copyFileSync }
      : reading;
  } catch {
    return { ...defaults, fault: 'could not be read', preserve: renameSync };
  }
}

/** Reads `settings.json` now, and writes it in the background. Faults become notices, never errors. */
export function openSettings(dataDir: string, onNotice: (text: string) => void): SettingsFile {
  const path = join(dataDir, 'settings.json');
  const inTurn = makeQueue();
  const loaded = load(path);
  let { settings, preserve } = loaded;
  let written = preserve ? undefined : settings;
  let timer: NodeJS.Timeout | undefined;
  let failing = false;

  async function write(): Promise<void> {
    const writing = settings;
    if (writing === written) return;
    try {
      await mkdir(dataDir, { recursive: true });
      if (existsSync(path)) preserve?.(path, asideName(path));
      preserve = undefined;
      await writeWholeAsync(path, `${JSON.stringify({ ...writing, ...loaded.foreign }, null, 2)}\n`);
      [written, failing] = [writing, false];
    } catch (error) {
      if (!failing) onNotice(`Settings cannot be saved for now: ${reasonOf(error)}.`);
      failing = true;
      flushAfter(RETRY_MS);
    }
  }

  function flush(): Promise<void> {
    clearTimeout(timer);
    timer = undefined;
    return inTurn(write);
  }

  function flushAfter(ms: number): void {
    timer ??= setTimeout(() => void flush(), ms).unref();
  }

  if (loaded.fault) {
    const kept = `The good settings stay, and the original is kept as ${basename(asideName(path))}.`;
    onNotice(`settings.json ${loaded.fault}. ${kept}`);
  }
  if (preserve) void flush();

  return {
    get current() {
      return settings;
    },
    change(patch) {
      const given = Object.entries(patch).filter(([, value]) => value !== undefined);
      settings = { ...settings, ...Object.fromEntries(given) };
      flushAfter(COALESCE_MS);
    },
    flush,
  };
}
