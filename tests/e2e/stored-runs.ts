import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { findMode } from '../../shared/catalog.ts';
import { buildReplay, writeReplay } from '../../shared/core/replay.ts';
import { playedRun } from '../shared/random-play.ts';
import { endScreen, expect, readout, type Arcade } from './arcade.ts';

export function makeReplay(mode: string, player: string, how = {}) {
  const { run, result } = playedRun(findMode(mode), how);
  return buildReplay(run, result, player, '2026-12-09T12:00:00.000Z');
}

/** Puts a run in the data folder before a start. */
export function storeRun(arcade: Arcade, mode: string, player: string, how = {}) {
  const replay = makeReplay(mode, player, how);
  mkdirSync(join(arcade.dataDir, 'replays'), { recursive: true });
  writeFileSync(join(arcade.dataDir, 'replays', `${replay.id}.gridcade`), writeReplay(replay));
  return replay;
}

export function storedRuns(arcade: Arcade) {
  const folder = join(arcade.dataDir, 'replays');
  mkdirSync(folder, { recursive: true });
  return readdirSync(folder)
    .filter((name) => name.endsWith('.gridcade'))
    .map((name) => JSON.parse(readFileSync(join(folder, name), 'utf8')));
}

export function tableRows(page) {
  return page.locator('.scores tbody tr:not(.vacant)');
}

/** Waits for something in a running game. A busy machine stalls, and the cabinet then pauses, as it should. */
async function playUntil(cabinet, condition: () => Promise<boolean>) {
  await expect(async () => {
    if (await cabinet.getByRole('dialog', { name: 'Paused' }).isVisible()) await cabinet.keyboard.press('p');
    expect(await condition()).toBe(true);
  }).toPass({ intervals: [50], timeout: 20_000 });
}

export function playASecond(cabinet) {
  return playUntil(cabinet, async () => !(await readout(cabinet, 'Time').textContent()).startsWith('0:00'));
}

/** Runs a waiting Classic snake into the top wall, and waits until main has taken the run. */
export async function crashSnake(cabinet) {
  await expect(cabinet.locator('.guidance')).toContainText('to start');
  await cabinet.keyboard.press('ArrowUp');
  await playUntil(cabinet, () => endScreen(cabinet).isVisible());
  await expect(endScreen(cabinet)).toContainText(/Rank \d/);
}

/** A returning player whose launcher is on a small, fast Classic board, with no demo playing. */
export const QUICK = {
  player: 'Ada',
  named: true,
  motion: 'reduced',
  options: { 'snake/classic': { size: '18x8', speed: 'fast' } },
};
export const QUICK_OPTIONS = QUICK.options['snake/classic'];
