import { existsSync, readdirSync, watch } from 'node:fs';

const DEVICES = '/dev/input';

/**
 * Whether a gamepad may be plugged in. Chromium polls 250 times a second for as long as a page listens for
 * one, so on Linux, where it reads pads as `js*` devices, pages listen only while there is such a device.
 */
export function mayHaveGamepad(devices = DEVICES): boolean {
  if (process.platform !== 'linux') return true;
  try {
    return readdirSync(devices).some((name) => name.startsWith('js'));
  } catch {
    return false;
  }
}

/** Returns a function that stops watching. */
export function watchGamepads(changed: (mayHave: boolean) => void, devices = DEVICES): () => void {
  const watcher = existsSync(devices) ? watch(devices, () => changed(mayHaveGamepad(devices))) : undefined;
  return () => watcher?.close();
}
