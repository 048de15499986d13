import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { readLaunch, withoutChromiumSwitches } from '../../main/cli/launch.ts';
import { fitOnScreen } from '../../main/windows/bounds.ts';

const read = (line) => readLaunch(withoutChromiumSwitches(line.split(' ')), tmpdir());

test('--game names a run, in any letter case, among Chromium’s switches', () => {
  expect(read('--no-sandbox --game SNAKE --size 30X30 --seed Abc --data-dir here --use-angle=gl')).toEqual({
    cheats: false,
    dataDir: join(tmpdir(), 'here'),
    play: { mode: 'snake/classic', options: { size: '30x30', speed: 'normal' }, seed: 'Abc' },
  });
});

test.each([
  ['--game chess', 'Choose from snake, rectangles, maze'],
  ['--game snake --mode stack', 'There is no mode "stack"'],
  ['--game snake --size 3x3', '4x4'],
  ['--game rectangles --speed fast', 'no option "speed"'],
  ['--seed 1', '--seed needs --game'],
  ['--colour', "Unknown option '--colour'"],
  ['snek', 'neither a file nor a command'],
  ['.', 'is not a file'],
])('%s is refused', (line, message) => {
  expect(() => read(line)).toThrow(message);
});

test('remembered bounds are brought onto a screen', () => {
  const screens = [
    { x: 0, y: 0, width: 1920, height: 1080 },
    { x: 1920, y: 0, width: 1024, height: 768 },
  ];
  const fit = (x, y, width, height) => Object.values(fitOnScreen({ x, y, width, height }, screens));
  expect(fit(100, 50, 900, 700)).toEqual([100, 50, 900, 700]);
  expect(fit(-9000, 9000, 900, 700)).toEqual([0, 380, 900, 700]);
  expect(fit(2000, 0, 3000, 2000)).toEqual([1920, 0, 1024, 768]);
});
