import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { InputError } from '../../../shared/core/errors.ts';
import { seededDice } from '../../../shared/core/random.ts';
import { deleteCommand, moveCommand, VERBS } from '../../../shared/rectangles/sandbox/commands.ts';
import { DEMO } from '../../../shared/rectangles/sandbox/demo.ts';
import { drawPicture } from '../../../shared/rectangles/sandbox/picture.ts';
import {
  MAX_COMMANDS,
  readScript,
  restoreWorld,
  runScript,
  snapshotOf,
  writeScript,
} from '../../../shared/rectangles/sandbox/script.ts';
import {
  describeTally,
  describeVerdict,
  judge,
  SCENARIOS,
} from '../../../shared/rectangles/sandbox/self-test.ts';
import { execute, newWorld, WORLD } from '../../../shared/rectangles/sandbox/world.ts';
import { expectSound } from './boards.ts';

const BRIDGE = readFileSync(new URL('../../fixtures/scripts/bridge.txt', import.meta.url), 'utf8');

function run(script: string, seed = 'test') {
  const world = newWorld(seed);
  return { world, results: [...runScript(world, readScript(script))] };
}

const lastMessage = (script: string) => run(script).results.at(-1)?.message;

describe('the self-test', () => {
  test.each(SCENARIOS)('$name', (scenario) => {
    expect(describeVerdict(judge(scenario))).toBe(`PASS  ${scenario.name}`);
  });

  test.each([
    { world: '1,2+2,2' },
    { contacts: 1 },
    { refusal: 'overlaps' },
    { picture: '+++' },
    { commands: ['create 1,1+2,2', 'jump'] },
  ])('fails a scenario that wrongly expects %o', (wrong) => {
    const verdict = judge({ name: 'Wrong', commands: ['create 1,1+2,2'], world: '1,1+2,2', ...wrong });
    expect(describeVerdict(verdict)).toMatch(/^FAIL {2}Wrong\. \S/);
    expect(describeTally([verdict])).toBe('0 of 1 scenarios passed.');
  });
});

describe('answers', () => {
  const TWO = 'create 1,1+3,3\ncreate 10,1+3,3\n';
  const [first, second] = run(TWO).world.blocks.map(({ id }) => id);

  test('name the rectangles concerned', () => {
    expect(lastMessage(TWO)).toBe(`Created rectangle ${second}, which rests at 10,1.`);
    expect(lastMessage(`${TWO}create 3,3+2,2`)).toBe(`Refused: overlaps ${first}.`);
    expect(lastMessage(`${TWO}moveright 1,1+7`)).toContain(`blocked by ${second};`);
    expect(lastMessage(`${TWO}moveright 1,1+6`)).toContain(
      `Lateral contact: ${[first!, second!].toSorted((a, b) => a - b).join(' and ')}.`,
    );
  });

  test.each([
    ['moverigth 1,1+1', 'the nearest is "moveright"'],
    ['DEL 1,1', 'the nearest is "delete"'],
    ['quit', 'the nearest is "exit"'],
    ['create 1,1', 'expected "create x,y+w,h"'],
    ['create a,b+c,d', 'expected "create x,y+w,h"'],
    ['create 1.5,1+2,2', 'expected "create x,y+w,h"'],
    ['create 1 0,1+2,2', 'expected "create x,y+w,h"'],
    ['clear 3', 'expected "clear"'],
    ['constructor', 'unknown command'],
    ['\u001B[2J', 'unknown command "?[2J"'],
    [`create 1,1+${'9'.repeat(150)},1`, 'outside the world'],
    ['x'.repeat(5000), 'at most 200 characters'],
    ['undo', 'nothing to undo'],
  ])('explain why %j is refused', (command, cause) => {
    expect(lastMessage(command)).toContain(cause);
  });

  test('to help list every command', () => {
    expect(
      lastMessage('help')
        ?.split('\n')
        .map((line) => line.split(' ')[0]),
    ).toEqual(VERBS);
  });

  test('give ids at random', () => {
    const firstIds = Array.from({ length: 80 }, (_, seed) => run(TWO, String(seed)).world.blocks[0]!.id);
    expect(new Set(firstIds).size).toBe(10);
  });
});

test.each([
  ['8,4', ['xxxxxxxx', 'x++#+++x', 'x++++++x', 'xxxxxxxx']],
  ['1,1', ['#']],
  ['4,1', ['x#xx']],
  ['1,3', ['x', '#', 'x']],
  ['2,2', ['xx', '#x']],
])('the picture of a %s rectangle has its id inside it', (size, rows) => {
  const { blocks } = run(`create 1,1+${size}`).world;
  const drawn = drawPicture(blocks).split('\n').slice(0, -2);
  expect(drawn.map((line) => line.slice(3).replace(String(blocks[0]!.id), '#'))).toEqual(rows);
});

test('the demo shows the worked example, and only its last scene has refusals', () => {
  const scripts = DEMO.map(({ beats }) => beats.map(([, command]) => command).join('\n'));
  expect(scripts).toContain('create 1,3+12,5\ncreate 9,6+11,3\ncreate 18,10+6,3\nmoveleft 12,7+3');
  expect(scripts.map((script) => run(script).results.filter(({ ok }) => !ok).length)).toEqual([0, 0, 4]);
});

test('nothing ever overlaps, floats or leaves the world, and a refusal changes nothing', () => {
  const upTo = (max: number) => fc.integer({ min: -1, max });
  const action = fc.record({
    verb: fc.nat(11),
    x: upTo(82),
    y: upTo(26),
    width: upTo(24),
    height: upTo(8),
    by: fc.integer({ min: -30, max: 30 }),
  });
  const staysSound = fc.property(fc.array(action, { maxLength: 60, size: 'max' }), (actions) => {
    const world = newWorld('property');
    for (const { verb, x, y, width, height, by } of actions) {
      const target = world.blocks.at(x % 5) ?? { x, y, width, height };
      const move = moveCommand(target, by);
      const before = { ...world, past: [...world.past] };
      const command =
        [move, move, move, deleteCommand(target), 'undo'][verb] ?? `create ${x},${y}+${width},${height}`;
      if (!execute(world, command).ok) expect(world).toEqual(before);
      expectSound(WORLD, world.blocks, WORLD.height);
      expect(world.blocks.filter(({ id }) => id < 0 || id > 9)).toEqual([]);
    }
    expect(restoreWorld(snapshotOf(world))).toEqual(world);
    expect(run(writeScript(world), 'property').world.blocks).toEqual(world.blocks);
  });
  fc.assert(staysSound, { seed: 1, numRuns: 40 });
});

describe('a script', () => {
  test.each([
    ['CRLF', BRIDGE.replaceAll('\n', '\r\n')],
    ['CR', BRIDGE.replaceAll('\n', '\r')],
    ['a BOM', `\uFEFF${BRIDGE}`],
    ['capitals', BRIDGE.toUpperCase()],
    ['spaces', BRIDGE.replace(/[ ,+]/g, ' \t$&\u00A0')],
    ['comments', BRIDGE.replaceAll('\n', ' # note\n')],
    ['no last newline', BRIDGE.trimEnd()],
  ])('reads the same with %s', (_, script) => {
    expect(run(script).world).toEqual(run(BRIDGE).world);
    expect(run(script).results.map(({ line, ok }) => ok && line)).toEqual([2, 3, 4, 7, 8, 9, 10, 11]);
  });

  test('goes on after a refusal and stops at exit', () => {
    expect(run('oops\ncreate 1,1+1,1\nexit\nclear').results.map(({ ok }) => ok)).toEqual([false, true, true]);
  });

  test.each([
    ['nothing', ' \n# just a comment', 'empty'],
    ['a picture', '\uFFFDPNG\r\n\u001A\n\0\0\0\rIHDR', 'not plain UTF-8 text'],
    ['too many commands', 'help\n'.repeat(MAX_COMMANDS + 1), 'more than 10,000 commands'],
    ['too many bytes', '#'.repeat(2 ** 20 + 1), 'larger than 1 MiB'],
  ])('that holds %s is refused whole', (_, script, cause) => {
    expect(() => readScript(script)).toThrow(cause);
  });

  test('of a very long session is still short enough to open', () => {
    const { world } = run(BRIDGE);
    for (let count = 0; count < MAX_COMMANDS / 2; count++) {
      execute(world, 'create 70,1+1,1');
      execute(world, 'delete 70,1');
    }
    const shapes = ({ blocks }: typeof world) => drawPicture(blocks).replace(/\d/g, '#');
    expect(shapes(run(writeScript(world)).world)).toBe(shapes(world));
  });

  test('mutated at random gives an answer for each line or one clear error', () => {
    const dice = seededDice('fuzz');
    const scraps = [
      '',
      '\n',
      '\r',
      '\0',
      '#',
      ',',
      '+',
      '-',
      ' ',
      '9',
      '1e9',
      '\uD800',
      '(',
      '\\',
      'é',
      'undo\n',
      '9'.repeat(400),
    ];
    for (let round = 0; round < 1000; round++) {
      let script = BRIDGE;
      for (let edits = 1 + dice.below(6); edits > 0; edits--) {
        const at = dice.below(script.length);
        script = script.slice(0, at) + dice.pick(scraps) + script.slice(at + dice.below(3));
      }
      if (script.includes('\0')) {
        expect(() => run(script)).toThrow(InputError);
        continue;
      }
      const { world, results } = run(script);
      expect(
        results.filter(({ line, ok, message }) => line < 1 || ok === message.startsWith('Refused: ')),
      ).toEqual([]);
      expectSound(WORLD, world.blocks, WORLD.height);
    }
  });
});

test.each(['', '{', '[]', '{"seed":1,"commands":[]}'])(
  'the damaged snapshot %j is not restored',
  (snapshot) => {
    expect(restoreWorld(snapshot)).toBeUndefined();
  },
);
