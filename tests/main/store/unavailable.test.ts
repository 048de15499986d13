import { execFileSync } from 'node:child_process';
import { chmodSync, existsSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { DatabaseSync } from 'node:sqlite';
import { describe, expect, it, onTestFinished, type TestContext } from 'vitest';
import { openSettings } from '../../../main/store/settings-file.ts';
import { messageOf } from '../../../shared/core/errors.ts';
import { Desk, eventually, scratch } from './harness.ts';
import { scoring, SNAKE, started } from './playing.ts';

const NOBODY = 65_534;
const TOOL = 'rectangles/sandbox';

function skipLoudly({ skip, task }: TestContext, why: string): never {
  console.warn(`SKIPPED "${task.name}": ${why}`);
  return skip(why);
}

function smallDisk(context: TestContext): string {
  const folder = scratch();
  try {
    execFileSync('mount', ['-t', 'tmpfs', '-o', 'size=512k', 'tmpfs', folder], { stdio: 'pipe' });
  } catch (error) {
    skipLoudly(context, `a full disk needs Linux and root, to mount a small tmpfs. ${messageOf(error)}`);
  }
  onTestFinished(() => void execFileSync('umount', [folder]));
  return folder;
}

/** Each of these starts a fault, and returns what ends it. */
function fill(folder: string): () => void {
  const ballast = join(folder, 'ballast');
  expect(() => writeFileSync(ballast, Buffer.alloc(2 ** 20))).toThrow('ENOSPC');
  return () => rmSync(ballast);
}

function makeReadOnly(folder: string): () => void {
  const paths = [
    folder,
    ...readdirSync(folder, { recursive: true }).map((name) => join(folder, String(name))),
  ];
  const isRoot = process.geteuid?.() === 0;
  for (const path of paths) chmodSync(path, 0o555);
  // Permissions do not bind root.
  if (isRoot) process.seteuid!(NOBODY);
  const undo = () => {
    if (isRoot) process.seteuid!(0);
    for (const path of paths.filter((each) => existsSync(each))) chmodSync(path, 0o755);
  };
  onTestFinished(undo);
  return undo;
}

function lock(path: string, kind: string): () => void {
  const other = new DatabaseSync(path);
  other.exec(`BEGIN ${kind}`);
  return () => other.close();
}

const recovered = (desk: Desk) => eventually(() => expect(desk.events).toContainEqual({ type: 'recovered' }));

describe.each([
  { fault: 'full', reason: /no space left|disk is full/, place: smallDisk, begin: fill },
  { fault: 'read-only', reason: /permission denied|read-only/, place: scratch, begin: makeReadOnly },
])('a $fault disk', ({ reason, place, begin }) => {
  it.for(['during play', 'from the start'])(
    '%s loses nothing, and saving resumes by itself',
    async (when, context) => {
      const desk = new Desk(place(context));
      const [old, doomed] = await desk.finishAll([scoring(2), scoring(4)]);
      await desk.store.saveSnapshot(TOOL, 'old');
      const [run, unfinished] = [scoring(3), started(1)];
      if (when === 'from the start') await desk.close();
      const end = begin(desk.folder);
      if (when === 'from the start') desk.open();

      expect(await desk.store.finish(run, 'Ada')).toMatchObject({ rank: 2, saved: false });
      await desk.store.rename(run.id, 'Bo');
      await desk.store.rename(old!.id, 'Cy');
      await desk.store.remove(doomed!.id);
      await desk.store.keep(unfinished, 'Bo');
      await desk.store.saveSnapshot(TOOL, 'new');
      const state = async () => [
        await desk.rows(),
        await desk.store.unfinished(SNAKE),
        await desk.store.snapshot(TOOL),
      ];
      const expected = [['Bo 3', 'Cy 2'], unfinished, 'new'];
      expect(await state()).toEqual(expected);
      expect(await desk.store.flush()).toBe(4);
      expect(desk.notices).toEqual([expect.stringMatching(reason)]);

      end();
      await recovered(desk);
      expect(await desk.store.flush()).toBe(0);
      await desk.restart();
      expect(await state()).toEqual(expected);
      await desk.restart(() => rmSync(desk.database));
      await eventually(async () => expect(await desk.rows()).toEqual(expected[0]));
    },
  );

  it('at the very first start is no loss of a database', async (context) => {
    const folder = place(context);
    const end = begin(folder);
    const desk = new Desk(folder);
    await desk.finishAll([scoring(1)]);
    expect(await desk.rows()).toEqual(['Ada 1']);
    end();
    await recovered(desk);
    expect(desk.notices).toEqual([expect.stringMatching(/cannot save/)]);
    await desk.restart();
    expect(await desk.rows()).toEqual(['Ada 1']);
  });

  it('at the end leaves old data whole, and unsaved runs can go elsewhere', async (context) => {
    const [desk, elsewhere] = [new Desk(place(context)), scratch()];
    chmodSync(elsewhere, 0o777);
    const rescue = join(elsewhere, 'rescue');
    await desk.finishAll([scoring(2)]);
    await desk.close();
    const end = begin(desk.folder);
    desk.open();
    await desk.finishAll([scoring(3)]);
    await expect(desk.store.exportUnsaved(join(desk.folder, 'rescue'))).rejects.toThrow('Cannot write');
    await desk.store.exportUnsaved(rescue);
    await desk.restart(end);
    expect(await desk.rows()).toEqual(['Ada 2']);
    await desk.store.importAll(rescue);
    expect(await desk.rows()).toEqual(['Ada 3', 'Ada 2']);
  });

  it('leaves the old settings whole, and takes the new ones later', async (context) => {
    const [folder, notices] = [place(context), [] as string[]];
    const open = () => openSettings(folder, (text) => notices.push(text));
    const settings = open();
    const change = (volume: number) => (settings.change({ volume }), settings.flush());
    await change(0.1);
    const end = begin(folder);
    await change(0.2);
    await change(0.3);
    expect([open().current.volume, notices]).toEqual([0.1, [expect.stringMatching(reason)]]);
    end();
    await settings.flush();
    expect(open().current.volume).toBe(0.3);
  });
});

describe.each(['IMMEDIATE', 'EXCLUSIVE'])("another program's %s lock", (kind) => {
  it('is waited out, not taken for damage', async () => {
    const desk = new Desk();
    await desk.finishAll([scoring(2)]);
    const unlock = lock(desk.database, kind);
    expect((await desk.store.finish(scoring(3), 'Bo')).saved).toBe(true);
    expect(await desk.rows()).toContain('Bo 3');
    expect(desk.notices).toEqual([expect.stringContaining('another program has locked')]);
    unlock();
    await recovered(desk);
    expect(await desk.rows()).toEqual(['Bo 3', 'Ada 2']);
    expect(readdirSync(desk.folder).filter((name) => name.includes('damaged'))).toEqual([]);
  });

  it('that lasts from start to quit costs no run', async () => {
    const desk = new Desk();
    await desk.finishAll([scoring(2)]);
    const unlock = lock(desk.database, kind);
    await desk.restart();
    const [run] = await desk.finishAll([scoring(3)]);
    await desk.store.rename(run!.id, 'Bo');
    expect(await desk.store.flush()).toBe(0);
    await desk.restart(unlock);
    await eventually(async () => expect(await desk.rows()).toEqual(['Bo 3', 'Ada 2']));
  });

  it("does not cost an unfinished run's points when another begins meanwhile", async () => {
    const desk = new Desk();
    const [older, newer] = [started(4), started(1)];
    await desk.store.keep(older, 'Ada');
    const unlock = lock(desk.database, kind);
    await desk.store.keep(newer, 'Ada');
    unlock();
    await recovered(desk);
    expect([await desk.store.unfinished(SNAKE), await desk.rows()]).toEqual([newer, ['Ada 4']]);
  });
});
