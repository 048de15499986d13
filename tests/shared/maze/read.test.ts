import { describe, expect, test } from 'vitest';
import { EXAMPLES } from '../../../shared/maze/examples.ts';
import { solve } from '../../../shared/maze/search.ts';
import { FORMATS, readMaze } from '../../../shared/maze/text/read.ts';
import { drawing, fixture } from './drawings.ts';

const mazeOf = (...lines: string[]) => readMaze(drawing(...lines)).maze;
const eachLine = (text: string, change: (line: string, row: number) => string) =>
  text.trimEnd().split('\n').map(change).join('\n');

describe.each(FORMATS)('%s', (format) => {
  const clean = fixture(format);

  test('is detected, and can be chosen', () => {
    expect(readMaze(clean)).toMatchObject({ format, warnings: [] });
    expect(readMaze(clean, format)).toEqual(readMaze(clean));
  });

  test.each(
    Object.entries({
      CRLF: clean.replaceAll('\n', '\r\n'),
      CR: clean.replaceAll('\n', '\r'),
      'double spacing': clean.replaceAll('\n', '\r\r\n'),
      'a BOM': `\uFEFF${clean}`,
      indentation: eachLine(clean, (line) => `    ${line}`),
      tabs: eachLine(clean, (line) => `\t${line}`),
      'trailing spaces': eachLine(clean, (line, row) => line + ' '.repeat(row)),
      'no-break spaces': clean.replaceAll(' ', '\u00A0'),
      colours: eachLine(clean, (line) => `\x1b[1;34m${line}\x1b[0m`),
      'a title': `# Maze no. 1 - see S and G\n${clean}Drawn in C++ | 2026`,
      'an underlined title': `My maze\n-------\n\n${clean}`,
      'a size line': `6 4\n${clean}`,
      'code fences': `\`\`\`text\n${clean}\`\`\`\n`,
      'no last line end': clean.trimEnd(),
    }),
  )('%s changes nothing', (_, text) => {
    expect(readMaze(text)).toEqual(readMaze(clean));
  });
});

test.each(['posts', 'box', 'underscore', 'blocks'] as const)('labels beside %s change nothing', (format) => {
  const clean = fixture(format);
  const width = clean.split('\n')[1].length;
  const labelled = eachLine(
    clean,
    (line, row) => `${String(row + 5).padStart(2)} ${line.padEnd(width)} ${row}`,
  );
  expect(readMaze(labelled)).toEqual(readMaze(clean));
  expect(readMaze(eachLine(clean, (line) => `// ${line}`))).toEqual(readMaze(clean));
  const numbered = eachLine(clean, (line, row) => `${String(row + 1).padStart(3)} | ${line}`);
  expect(readMaze(`My maze\n${numbered}`)).toEqual(readMaze(clean));
});

describe('one maze of rooms', () => {
  const hook = { kind: 'rooms', width: 3, height: 2, start: 0, goals: [5] };
  const cells = Uint8Array.of(4, 6, 12, 3, 9, 1);

  test.each(
    Object.entries({
      plain: ['+--+--+--+', '|  |     |', '+  +  +  +', '|     |  |', '+--+--+--+'],
      'outer gaps': ['+  +--+--+', '   |     |', '+  +  +  +', '|     |', '+--+--+  +'],
      'narrow doors': ['+- -+---+---+', '|   |       |', '+   +   +   +', '|       |   |', '+---+---+- -+'],
      'walls for posts': ['+--+-----+', '|  |     |', '|  +  +  |', '|     |  |', '+-----+--+'],
      'no outer posts': ['----------', '|  |     |', '|  +  +  |', '|     |  |', '----------'],
      'round posts': ['o-o-o-o', '| |   |', 'o o o o', '|   | |', 'o-o-o-o'],
      'colon posts': [':--:--:--:', 'I  I     I', ':  :  :  :', 'I     I  I', ':--:--:--:'],
      'tall rooms': ['+-+-+-+', '! !   !', '! !   !', '+ + + +', '!   ! !', '!   ! !', '+-+-+-+'],
      'a solution': ['+---+---+---+', '| v | >>>>v |', '+ * + ^ + v +', '| o.....| # |', '+---+---+---+'],
      'a line for a solution': [
        '+---+---+---+',
        '| S | +---+ |',
        '+ | + | + | +',
        '| +---+ | G |',
        '+---+---+---+',
      ],
      box: ['┌───┬───────┐', '│   │       │', '│   ╵   ╷   │', '│       │   │', '└───────┴───┘'],
      'a heavy solution': [
        '╭───┬───────╮',
        '│ ╻ │ ┏━━━┓ │',
        '│ ┃ ╵ ┃ ╷ ┃ │',
        '│ ┗━━━┛ │ ╹ │',
        '╰───────┴───╯',
      ],
      'a light solution': [
        '┏━━━┳━━━━━━━┓',
        '┃ ╷ ┃ ┌───┐ ┃',
        '┃ │ ╹ │ ╻ │ ┃',
        '┃ └───┘ ┃ ╵ ┃',
        '┗━━━━━━━┻━━━┛',
      ],
      'a dotted solution': ['┌─┬───┐', '│┆│╭┄╮│', '│┆│┆╷┆│', '│╰┄╯│┆│', '└───┴─┘'],
      'a double frame': ['╔══╤═════╗', '║  │     ║', '║  ╵  ╷  ║', '║     │  ║', '╚═════╧══╝'],
      'compact box': ['┏━┳━━━┓', '┃ ╹ ╻ ┃', '┗━━━┻━┛'],
      'touching posts': ['┌┬─┐', '│╵╷│', '└─┴┘'],
      underscores: [' _____', '| |   |', '|___|_|'],
      'dotted underscores': ['._._._.', '| | . |', '|_._|_|'],
    }),
  )('%s', (_, lines) => {
    expect(mazeOf(...lines)).toEqual({ ...hook, cells });
  });

  test('underscore rooms may be two lines high', () => {
    const tall = mazeOf(' _____', '|     |', '|__   |', '|  |  |', '|__|__|');
    expect(tall.cells).toEqual(Uint8Array.of(2, 12, 0, 1));
  });
});

describe('one maze of tiles', () => {
  const lines = ['#######', '# #   #', '# # # #', '#   # #', '#######'];
  const redrawn = (wall: string, floor: string, between = '') =>
    lines.map((line) => Array.from(line, (tile) => (tile === '#' ? wall : floor)).join(between));

  test('ends in the open tiles nearest the corners', () => {
    expect(mazeOf(...lines)).toMatchObject({ kind: 'tiles', width: 7, height: 5, start: 8, goals: [26] });
  });

  test.each([
    ['#', '.', ''],
    ['█', ' ', ''],
    ['█', '░', ''],
    ['X', ' ', ''],
    ['*', ' ', ''],
    ['%', ' ', ''],
    ['🧱', '⬜', ''],
    ['1', '0', ''],
    ['1', '0', ','],
    ['1', '0', ', '],
    ['1', '0', ';'],
    ['1', '0', '\t'],
    ['#', '', '\t'],
    ['#', '.', '  '],
    ['#', '.', ' '],
    ['#', ' ', ' '],
    ['#', '*', ''],
  ])('drawn with "%s" and "%s", parted by "%s"', (wall, floor, between) => {
    expect(mazeOf(...redrawn(wall, floor, between))).toEqual(mazeOf(...lines));
  });

  test('a dotted solution is floor, and a way out may be trimmed', () => {
    expect(mazeOf('#######', '#.#...#', '#.#.#.#', '#...#.#', '#######')).toEqual(mazeOf(...lines));
    expect(mazeOf('#####', '..# #', '#.# #', '#...#', '#', '#####').goals).toEqual([24]);
  });

  test('needs no outer wall', () => {
    expect(mazeOf('.S#.', '....', '#.#G')).toMatchObject({ width: 4, height: 3, start: 1, goals: [11] });
  });

  test.each(['5 7', '11 11'])('the size line "%s" is no row of ones and zeros', (size) => {
    expect(mazeOf(size, ...redrawn('1', '0', ' '))).toEqual(mazeOf(...lines));
  });

  test('a second kind of block, and tiles that look doubled, give a warning', () => {
    expect(readMaze('#####\n# X #\n#####').warnings).toEqual(['line 2, column 3: "X" is read as floor']);
    expect(readMaze(drawing(...redrawn('██', '  '))).warnings).toEqual([
      'line 1, column 1: tiles look two characters wide, but each character counts as one',
    ]);
  });

  test('an unknown character is floor, with a warning', () => {
    expect(readMaze('#####\n# k #\n#####').warnings).toEqual(['line 2, column 3: "k" is read as floor']);
  });
});

test('S, G and E mark the ends, but not inside a word', () => {
  const maze = mazeOf(
    '+-----+-----+-----+',
    '| see   G     E   |',
    '+     +-----+     +',
    '|  s  | Gas |     |',
    '+-----+-----+-----+',
  );
  expect(maze).toMatchObject({ start: 3, goals: [1, 2] });
  expect(solve(maze).path).toEqual(Int32Array.of(3, 0, 1));
});

test('the marks of other programs give a warning', () => {
  const { warnings } = readMaze(drawing('+-----+-----+', '|START   B  |', '+-----+-----+'));
  expect(warnings).toEqual([
    'line 2, column 2: "START" marks nothing: S is the start, and G or E a goal',
    'line 2, column 10: "B" marks nothing: S is the start, and G or E a goal',
  ]);
});

test('a mark in the outer wall belongs to the room behind it', () => {
  expect(mazeOf('+---+-S-+', 'E       |', '+---+---+')).toMatchObject({ start: 1, goals: [0] });
});

test('nobody walks outside', () => {
  expect(solve(mazeOf('+  +  +', '   |', '+  +  +')).path).toBeUndefined();
});

test('a corridor that is open at both ends survives trimming', () => {
  expect(mazeOf('+--+--+', '', '+--+--+').cells).toEqual(Uint8Array.of(2, 8));
});

test('a missing corner is a warning', () => {
  expect(readMaze('+--+--+\n|     |\n+--+--').warnings).toEqual(['line 3, column 7: a post is missing']);
});

test('the examples are what they say', () => {
  const outcomes = EXAMPLES.map(({ text }) => {
    try {
      const { maze, format } = readMaze(text());
      return `${format} ${maze.width}x${maze.height} ${solve(maze).path ? 'path' : 'no path'}`;
    } catch (error) {
      return String(error).split(':')[1];
    }
  });
  expect(outcomes).toEqual([
    'posts 10x10 path',
    'blocks 37x15 path',
    'box 17x17 path',
    'underscore 48x32 path',
    'movingai 81x57 path',
    'box 7x4 no path',
    ' line 5, column 9',
    'posts 1000x1000 path',
  ]);
});
