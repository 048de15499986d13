import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { mayHaveGamepad, watchGamepads } from '../../main/gamepads.ts';

test('on Linux, pages listen for a gamepad only while a joystick device is there', async () => {
  const devices = mkdtempSync(join(tmpdir(), 'gridcade-'));
  let plugged;
  const stop = watchGamepads((mayHave) => (plugged = mayHave), devices);
  onTestFinished(() => {
    stop();
    rmSync(devices, { recursive: true });
  });
  const elsewhere = process.platform !== 'linux';
  writeFileSync(join(devices, 'event0'), '');
  expect([mayHaveGamepad(devices), mayHaveGamepad(join(devices, 'none'))]).toEqual([elsewhere, elsewhere]);
  writeFileSync(join(devices, 'js0'), '');
  await expect.poll(() => plugged).toBe(true);
  rmSync(join(devices, 'js0'));
  await expect.poll(() => plugged).toBe(elsewhere);
});
