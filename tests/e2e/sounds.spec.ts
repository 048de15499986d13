import { join } from 'node:path';
import { build } from 'vite';
import { expect, test } from './arcade.ts';
import { QUICK } from './stored-runs.ts';

test('no sound clips or clicks, and all are about as loud', async ({ arcade }) => {
  const lib = { entry: join(import.meta.dirname, 'sound-lab.ts'), name: 'lab', formats: ['iife'] };
  const [{ output }] = await build({ configFile: false, logLevel: 'silent', build: { lib, write: false } });
  await arcade.configure(QUICK).start();
  const sounds = await (
    await arcade.launcher()
  ).evaluate(`(() => { ${output[0].code}; return lab.measureAll(); })()`);

  expect(new Set(sounds.map(({ name }) => name.split(' ')[0]))).toEqual(
    new Set(['kit', 'snake', 'rectangles', 'maze']),
  );
  expect(sounds.filter(({ peak, edge }) => peak > 0.9 || edge > 0.01)).toEqual([]);
  const wanted = ({ soft }) => (soft ? -25.5 : -17.5);
  expect(sounds.filter((sound) => Math.abs(sound.decibels - wanted(sound)) > 3)).toEqual([]);
});
