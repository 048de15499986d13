import { cpSync, rmSync } from 'node:fs';
import { expect, it } from 'vitest';
import { openSettings } from '../../../main/store/settings-file.ts';
import { Desk, scratch } from './harness.ts';
import { scoring, tableOf } from './playing.ts';

// The folder is what the first release wrote. Every later version must open it, so it is never regenerated.
const FIXTURE = new URL('../../fixtures/data-format-1', import.meta.url);
const TABLE = tableOf('snake/classic', { options: { size: '24x16', speed: 'normal' } });
const ROWS = ['Ada 12', 'Мария 🐍 7', 'Ada 3'];

async function opened(): Promise<Desk> {
  const folder = scratch();
  cpSync(FIXTURE, folder, { recursive: true });
  const desk = new Desk(folder);
  await desk.mended();
  return desk;
}

it('opens a data folder of format 1, with nothing to mend, and adds to it', async () => {
  const desk = await opened();
  expect(desk.events).toEqual([]);
  expect(await desk.rows(TABLE)).toEqual(ROWS);
  expect(await desk.rows({ ...TABLE, seed: 'picnic', origin: 'chosen' })).toEqual(['Ada 5']);
  expect((await desk.store.daily('2027-01-04', 'Ada')).streak).toBe(1);
  expect(await desk.store.listUnfinished()).toMatchObject([{ result: { score: 4 } }]);
  expect(openSettings(desk.folder, expect.unreachable).current).toMatchObject({
    player: 'Ada',
    theme: 'light',
  });
  expect((await desk.store.finish(scoring(8, { options: TABLE.options }), 'Bo')).rank).toBe(2);
});

it('restores the tables from replay files of format 1', async () => {
  const desk = await opened();
  await desk.restart(() => rmSync(desk.database));
  await desk.mended();
  expect(await desk.rows(TABLE)).toEqual(ROWS);
  expect(desk.events.filter(({ type }) => type === 'error')).toEqual([]);
});
