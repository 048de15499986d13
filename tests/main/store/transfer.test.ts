import { randomUUID } from 'node:crypto';
import { readFileSync, rmSync, truncateSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { InputError } from '../../../shared/core/errors.ts';
import { writeReplay } from '../../../shared/core/replay.ts';
import { mutations } from '../../shared/core/mutations.ts';
import { Desk, scratch } from './harness.ts';
import { play, replayOf, scoring, SNAKE } from './playing.ts';

const NOTHING = { added: 0, updated: 0, known: 0, refused: 0 };
const header = (runs: number, format = 1) => `${JSON.stringify({ gridcade: 'export', format, runs })}\n`;
const lines = (...scores: number[]) => scores.map((score) => writeReplay(replayOf(scoring(score))));

function fileWith(content: string | Uint8Array): string {
  const path = join(scratch(), 'runs');
  writeFileSync(path, content);
  return path;
}

async function move(from: Desk, to: Desk) {
  const path = fileWith('');
  await from.store.exportAll(path);
  return to.store.importAll(path);
}

it('moves runs to another machine, with progress, and never twice', async () => {
  const [home, away] = [new Desk(), new Desk()];
  await home.finishAll([scoring(1), scoring(3)]);
  await away.finishAll([scoring(2)], 'Bo');
  expect(await move(home, away)).toEqual({ ...NOTHING, added: 2 });
  expect(away.events).toContainEqual({ type: 'importing', done: 0, total: 2 });
  expect(away.events.slice(-2)).toEqual([{ type: 'changed' }, { type: 'importing', done: 2, total: 2 }]);
  expect(await move(home, away)).toEqual({ ...NOTHING, known: 2 });
  await away.restart(() => rmSync(away.database));
  await away.mended();
  expect(await away.rows()).toEqual(['Ada 3', 'Bo 2', 'Ada 1']);
});

it('carries renames and deletes both ways, and lets no rename undo a delete', async () => {
  const [home, away] = [new Desk(), new Desk()];
  const [one, other] = await home.finishAll([scoring(1), scoring(2)]);
  await move(home, away);
  await home.store.remove(other!.id);
  for (const name of ['Bo', 'Cy']) for (const { id } of [one!, other!]) await away.store.rename(id, name);
  expect(await move(away, home)).toEqual({ ...NOTHING, updated: 1, known: 1 });
  expect(await move(home, away)).toEqual({ ...NOTHING, updated: 1, known: 1 });
  expect([await home.rows(), await away.rows()]).toEqual([['Cy 1'], ['Cy 1']]);
  expect(await home.store.exportAll(fileWith(''))).toBe(1);
});

it('refuses what is forged, unreadable, unranked or missing, and takes the rest', async () => {
  const desk = new Desk();
  const [good, forged] = lines(1, 2);
  const bot = writeReplay(replayOf(scoring(1, { origin: 'bot' })));
  const zeros = `${'\0'.repeat(200_000)}\n`;
  const text = [
    header(7),
    forged!.replace('"score":2', '"score":200'),
    bot,
    zeros,
    good,
    good,
    '{"format":1,"id',
  ];
  expect(await desk.store.importAll(fileWith(text.join('')))).toEqual({
    ...NOTHING,
    added: 1,
    known: 1,
    refused: 5,
  });
  expect(await desk.rows()).toEqual(['Ada 1']);
});

it.each<[string, (text: string) => string]>([
  ['a BOM and CRLF', (text) => `\uFEFF${text.replaceAll('\n', '\r\n')}`],
  ['blank lines and indents', (text) => `\n${text.replaceAll('\n', '\n \n\n  ')}`],
  ['no last line break', (text) => text.trimEnd()],
  ['another export joined on', (text) => text + header(0)],
])('reads an export saved with %s', async (_, resave) => {
  const text = resave([header(2), ...lines(1, 2)].join(''));
  expect(await new Desk().store.importAll(fileWith(text))).toEqual({ ...NOTHING, added: 2 });
});

it('refuses a file of nothing but headers early', async () => {
  await expect(new Desk().store.importAll(fileWith(header(1).repeat(1001)))).rejects.toThrow(
    'over 1,000 exports',
  );
});

it('stores a date from another time zone in UTC, and a run whose line spans many chunks', async () => {
  const desk = new Desk();
  const line = writeReplay(replayOf(scoring(1), 'Ada', '2027-01-01T17:30:00+05:30'));
  await desk.store.importAll(fileWith(header(1) + line.replace('"inputs":[', `$&${' '.repeat(300_000)}`)));
  expect((await desk.store.table(SNAKE, 'Ada')).top).toMatchObject([
    { playedAt: '2027-01-01T12:00:00.000Z' },
  ]);
});

it.each<[string, () => string, string]>([
  ['an empty file', () => fileWith(''), 'is empty'],
  ['a picture', () => fileWith(Buffer.from('89504e470d0a1a0a', 'hex')), 'not a Gridcade export'],
  ['a folder', scratch, 'it is a folder'],
  ['a missing file', () => join(scratch(), 'gone'), 'no such file'],
  ['deep nesting', () => fileWith('['.repeat(1e6)), 'not a Gridcade export'],
  ['one replay', () => fileWith(lines(1)[0]!), 'single replay'],
  ['a newer format', () => fileWith(header(1, 2)), 'newer version'],
  [
    'endless junk after a header',
    () => fileWith(header(5) + 'junk\n'.repeat(5000)),
    'unreadable from run 1 on',
  ],
  [
    'a 200 MB file',
    () => ((path) => (truncateSync(path, 200e6), path))(fileWith('')),
    'not a Gridcade export',
  ],
])('refuses to import %s', async (_, make, message) => {
  const refusal = new Desk().store.importAll(make());
  await expect(refusal).rejects.toThrow(InputError);
  await expect(refusal).rejects.toThrow(message);
});

it('gives a report or a message for every mutation of an export', async () => {
  const [desk, path] = [new Desk(), fileWith('')];
  const outcomes = new Set<string>();
  for (const text of mutations([header(2), ...lines(1, 2)].join(''), 200)) {
    writeFileSync(path, text);
    outcomes.add(
      await desk.store.importAll(path).then(
        () => 'report',
        (error) => (error instanceof InputError ? 'message' : error),
      ),
    );
  }
  expect(outcomes).toEqual(new Set(['report', 'message']));
});

it('answers other calls in the middle of an import and of a long verification', async () => {
  const desk = new Desk();
  const replay = replayOf(scoring(2));
  const many = Array.from({ length: 500 }, () => writeReplay({ ...replay, id: randomUUID() }));
  const long = writeReplay(replayOf(play({ ...SNAKE, options: { ...SNAKE.options, size: '40x24' } })));
  const path = fileWith(header(many.length) + many.join(''));
  for (const start of [() => desk.store.importAll(path), () => desk.store.readReplay(long)]) {
    const work = start().then(() => 'work');
    const call = new Promise(setImmediate).then(() => desk.store.finish(scoring(0), 'Bo')).then(() => 'call');
    expect(await Promise.race([work, call])).toBe('call');
    await work;
  }
});

it('writes any run as a file, and reads one without entering it', async () => {
  const [desk, friend, path] = [new Desk(), new Desk(), fileWith('')];
  const [stored] = await desk.finishAll([scoring(2)]);
  await desk.store.writeReplay(path, stored!, 'Someone else');
  expect(readFileSync(path, 'utf8')).toBe(readFileSync(desk.fileOf(stored!), 'utf8'));
  const run = scoring(1, { origin: 'bot' });
  await desk.store.writeReplay(path, run, 'Autopilot');
  const { result } = replayOf(run);
  expect(await friend.store.readReplay(readFileSync(path, 'utf8'))).toEqual({
    run,
    result,
    player: 'Autopilot',
  });
  expect(await friend.store.players()).toEqual([]);
});

it("keeps a tool's snapshot through a restart and the loss of the database", async () => {
  const desk = new Desk();
  expect(await desk.store.snapshot('rectangles/sandbox')).toBeUndefined();
  await desk.store.saveSnapshot('rectangles/sandbox', '# 迷路\n');
  await desk.restart(() => rmSync(desk.database));
  expect(await desk.store.snapshot('rectangles/sandbox')).toBe('# 迷路\n');
  await expect(desk.store.saveSnapshot('../elsewhere', '')).rejects.toThrow(InputError);
});
