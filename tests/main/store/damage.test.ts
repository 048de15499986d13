import * as fs from 'node:fs';
import { join } from 'node:path';
import { DatabaseSync } from 'node:sqlite';
import { describe, expect, it } from 'vitest';
import { contentsOf, Desk, eventually, scratch } from './harness.ts';
import { scoring, SNAKE, started } from './playing.ts';

const ROWS = ['Ada 3', 'Мария 2'];
const read = (path: string) => fs.readFileSync(path, 'utf8');

/** One plain run, one renamed and one deleted. */
async function used() {
  const desk = new Desk();
  const [plain, renamed, deleted] = await desk.finishAll([scoring(3), scoring(2), scoring(4)]);
  await desk.store.rename(renamed!.id, 'Мария');
  await desk.store.remove(deleted!.id);
  return { desk, plain: plain! };
}

function execute(path: string, sql: string): void {
  const database = new DatabaseSync(path);
  database.exec(sql);
  database.close();
}

function replaceIn(path: string, from: string | RegExp, to: string): void {
  fs.writeFileSync(path, read(path).replace(from, to));
}

const DAMAGE: Record<string, (path: string) => void> = {
  zeroed: (path) => fs.writeFileSync(path, Buffer.alloc(fs.statSync(path).size)),
  'zeroed after its first page': (path) => fs.writeFileSync(path, fs.readFileSync(path).fill(0, 4096)),
  emptied: (path) => fs.truncateSync(path),
  'cut to two pages': (path) => fs.truncateSync(path, 8192),
  'cut by a few bytes': (path) => fs.truncateSync(path, fs.statSync(path).size - 7),
  overwritten: (path) => fs.writeFileSync(path, 'Dear diary,\n'.repeat(1000)),
  'stripped of its table': (path) => execute(path, 'DROP TABLE runs'),
  'replaced by another database': (path) => {
    fs.rmSync(path);
    execute(path, 'CREATE TABLE recipes (name)');
  },
};

describe('the database', () => {
  it.each(Object.keys(DAMAGE))('is set aside and restored when it is %s, with one notice', async (kind) => {
    const { desk } = await used();
    await desk.close();
    DAMAGE[kind]!(desk.database);
    const damaged = fs.readFileSync(desk.database);
    desk.open();
    await eventually(async () => expect(await desk.rows()).toEqual(ROWS));
    expect(fs.readFileSync(`${desk.database}.damaged-1`).equals(damaged)).toBe(true);
    expect(desk.notices).toEqual([expect.stringContaining('set aside as arcade.sqlite.damaged-1')]);
    expect(desk.events).toContainEqual({ type: 'changed' });
    await desk.restart();
    expect([await desk.rows(), desk.notices]).toEqual([ROWS, []]);
  });

  it('is restored when it is deleted', async () => {
    const { desk } = await used();
    await desk.restart(() => fs.rmSync(desk.database));
    await eventually(async () => expect(await desk.rows()).toEqual(ROWS));
    expect(desk.notices).toEqual([expect.stringContaining('was missing')]);
  });

  it.each([
    ['overwritten', DAMAGE.overwritten!],
    ['emptied', DAMAGE.emptied!],
    ['deleted', (path: string) => fs.rmSync(path)],
  ])('is restored when it is %s during play', async (_, damage) => {
    const { desk } = await used();
    damage(desk.database);
    expect((await desk.store.finish(scoring(1), 'Bo')).saved).toBe(true);
    await eventually(async () => expect(await desk.rows()).toEqual([...ROWS, 'Bo 1']));
    expect(desk.notices).toHaveLength(1);
  });

  it('never sets one damaged file aside over another', async () => {
    const { desk } = await used();
    for (const text of ['first', 'second']) await desk.restart(() => fs.writeFileSync(desk.database, text));
    expect([1, 2].map((number) => read(`${desk.database}.damaged-${number}`))).toEqual(['first', 'second']);
    await eventually(async () => expect(await desk.rows()).toEqual(ROWS));
  });

  it('catches up with the files when an old backup is put in its place', async () => {
    const desk = new Desk();
    const [one, other] = await desk.finishAll([scoring(1), scoring(2)]);
    const backup = fs.readFileSync(desk.database);
    await desk.store.rename(one!.id, 'Bo');
    await desk.store.remove(other!.id);
    await desk.finishAll([scoring(3)]);
    await desk.restart(() => fs.writeFileSync(desk.database, backup));
    await eventually(async () => expect(await desk.rows()).toEqual(['Ada 3', 'Bo 1']));
  });

  it.each(['score = 99', "inputs = '[[0,'"])('has a row with %s put right from its file', async (change) => {
    const { desk, plain } = await used();
    await desk.restart(() => execute(desk.database, `UPDATE runs SET ${change} WHERE id = '${plain.id}'`));
    await desk.mended();
    await eventually(async () => expect(await desk.rows()).toEqual(ROWS));
    expect((await desk.store.get(plain.id)).run).toEqual(plain);
  });

  it('leaves a file that cannot be restored as it is, and restores the rest', async () => {
    const { desk, plain } = await used();
    await desk.restart(() => [fs.rmSync(desk.database), fs.writeFileSync(desk.fileOf(plain), '{"for')]);
    await desk.mended();
    expect([await desk.rows(), read(desk.fileOf(plain))]).toEqual([['Мария 2'], '{"for']);
  });
});

describe('a replay file', () => {
  it.each<[string, (path: string) => void]>([
    ['deleted', (path) => fs.rmSync(path)],
    ['emptied', (path) => fs.truncateSync(path)],
    ['zeroed', DAMAGE.zeroed!],
    [
      'given another score',
      (path) => replaceIn(path, /"revision":1(.*)"score":3/, '"revision":7$1"score":9'),
    ],
    ['given another name', (path) => replaceIn(path, 'Ada', 'Adb')],
  ])('is written again when it is %s, and the rest is untouched', async (_, damage) => {
    const { desk, plain } = await used();
    const before = contentsOf(join(desk.folder, 'replays'));
    await desk.restart(() => damage(desk.fileOf(plain)));
    await desk.mended();
    expect(contentsOf(join(desk.folder, 'replays'))).toEqual(before);
    expect([await desk.rows(), desk.notices]).toEqual([ROWS, []]);
  });

  it('is written again without being asked, as is the whole folder', async () => {
    const { desk, plain } = await used();
    const replays = join(desk.folder, 'replays');
    const before = contentsOf(replays);
    for (const damage of [
      () => fs.truncateSync(desk.fileOf(plain)),
      () => fs.rmSync(replays, { recursive: true }),
    ]) {
      await desk.restart(damage);
      await eventually(() => expect(contentsOf(replays)).toEqual(before));
    }
  });

  it('is checked when its run is watched', async () => {
    const { desk, plain } = await used();
    const before = read(desk.fileOf(plain));
    fs.truncateSync(desk.fileOf(plain), 10);
    await desk.store.get(plain.id);
    await eventually(() => expect(read(desk.fileOf(plain))).toBe(before));
  });

  it('does not bring a deleted run back', async () => {
    const desk = new Desk();
    const [run] = await desk.finishAll([scoring(1)]);
    const original = read(desk.fileOf(run!));
    await desk.store.remove(run!.id);
    await desk.restart(() => fs.writeFileSync(desk.fileOf(run!), original));
    await desk.mended();
    expect([await desk.rows(), JSON.parse(read(desk.fileOf(run!))).deleted]).toEqual([[], true]);
  });

  it('is taken in after a crash between the two writes, and ends the unfinished run', async () => {
    const [desk, elsewhere] = [new Desk(), new Desk()];
    const [run] = await elsewhere.finishAll([scoring(3)]);
    await desk.store.keep({ ...started(1, { seed: run!.seed }), id: run!.id }, 'Ada');
    await desk.restart(() => fs.cpSync(elsewhere.fileOf(run!), desk.fileOf(run!)));
    await desk.mended();
    expect([await desk.rows(), await desk.store.unfinished(SNAKE)]).toEqual([['Ada 3'], undefined]);
  });
});

describe('a newer format', () => {
  it('is never written to, while runs are played, shown and offered as an export', async () => {
    const { desk } = await used();
    await desk.close();
    execute(desk.database, 'PRAGMA user_version = 2');
    const before = contentsOf(desk.folder);
    desk.open();
    expect(await desk.store.finish(scoring(1), 'Bo')).toMatchObject({ rank: 1, saved: false });
    await desk.store.keep(started(1), 'Bo');
    await desk.store.saveSnapshot('rectangles/sandbox', 'new');
    expect([await desk.rows(), await desk.store.flush()]).toEqual([['Bo 1'], 2]);
    const rescue = join(scratch(), 'rescue');
    await desk.store.exportUnsaved(rescue);
    await expect(desk.store.importAll(rescue)).rejects.toThrow('cannot be imported');
    await expect(desk.mended()).rejects.toThrow('cannot be exported');
    await desk.close();
    expect(desk.notices).toEqual([expect.stringContaining('newer version')]);
    expect(contentsOf(desk.folder)).toEqual(before);
    expect(await new Desk().store.importAll(rescue)).toMatchObject({ added: 2 });
  });

  it('in one replay file is left as it is', async () => {
    const { desk, plain } = await used();
    await desk.restart(() => replaceIn(desk.fileOf(plain), '"format":1', '"format":2'));
    await desk.mended();
    expect([await desk.rows(), JSON.parse(read(desk.fileOf(plain))).format]).toEqual([ROWS, 2]);
  });
});
