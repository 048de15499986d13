import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { DatabaseSync } from 'node:sqlite';
import { fileURLToPath } from 'node:url';
import { expect } from 'vitest';
import { seededDice } from '../../../shared/core/random.ts';
import { bundleWithWorker } from './bundle.ts';
import { Desk, scratch } from './harness.ts';

/** What may be on disk after each acknowledged step: that step, or the one that was under way. */
const ALLOWED: Record<string, string[]> = {
  kept: ['unfinished', 'Ada 1', 'Ada 2'],
  finished: ['Ada 2', 'Bo 2'],
  renamed: ['Bo 2'],
  removing: ['Bo 2', 'deleted'],
  removed: ['deleted'],
};

async function saveUntilKilled(saver: string, folder: string, ms: number): Promise<string[][]> {
  const child = spawn(process.execPath, [saver, folder]);
  let [output, errors] = ['', ''];
  child.stdout.on('data', (text) => (output += text));
  child.stderr.on('data', (text) => (errors += text));
  child.stdout.once('data', () => setTimeout(() => child.kill('SIGKILL'), ms));
  const [, signal] = await once(child, 'close');
  expect([signal, errors]).toEqual(['SIGKILL', '']);
  return output
    .split('\n')
    .slice(0, -1)
    .map((line) => line.split(' '));
}

/** Kills a saving process again and again, then checks both copies against all that it acknowledged. */
export async function expectToSurviveKills(kills: number): Promise<void> {
  const [saver, folder] = [
    await bundleWithWorker(fileURLToPath(new URL('./saver.ts', import.meta.url)), scratch()),
    scratch(),
  ];
  const dice = seededDice('kills');
  const lastSteps = new Map<string, string>();
  for (let kill = 0; kill < kills; kill++) {
    for (const [id, step] of await saveUntilKilled(saver, folder, dice.below(40))) lastSteps.set(id!, step!);
  }
  const desk = new Desk(folder);
  await desk.mended();
  await desk.close();
  expect(desk.events.filter(({ type }) => type !== 'changed')).toEqual([]);

  const database = new DatabaseSync(desk.database);
  const sql = `SELECT id, revision, iif(deleted, 'deleted', player || ' ' || score) AS state FROM runs`;
  const rows = database.prepare(sql).all();
  const unfinished = database.prepare(`SELECT id, 'unfinished' AS state FROM unfinished`).all();
  expect(database.prepare('PRAGMA integrity_check').get()).toEqual({ integrity_check: 'ok' });
  database.close();

  const states = new Map([...rows, ...unfinished].map(({ id, state }) => [id, state]));
  expect(states.size, 'no run is there twice').toBe(rows.length + unfinished.length);
  expect(lastSteps.size).toBeGreaterThanOrEqual(kills);
  for (const [id, step] of lastSteps) expect(ALLOWED[step], `${id} ${step}`).toContain(states.get(id));
  const files = readdirSync(join(folder, 'replays')).filter((name) => name.endsWith('.gridcade'));
  expect(files).toHaveLength(rows.length);
  for (const { id, revision } of rows) {
    expect(JSON.parse(readFileSync(desk.fileOf({ id: String(id) }), 'utf8'))).toMatchObject({ id, revision });
  }
}
