import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { InputError } from '../../../shared/core/errors.ts';
import { DX, DY, OPPOSITE } from '../../../shared/core/grid.ts';
import { SOLID, type Maze } from '../../../shared/maze/maze.ts';
import { exits, isOpen, neighbour } from '../../../shared/maze/moves.ts';
import { FORMATS, readMaze, type Format } from '../../../shared/maze/text/read.ts';
import { Typo } from '../../../shared/maze/text/sheet.ts';
import { drawing, fixture } from './drawings.ts';

function attempt(text: string, format?: Format) {
  try {
    return readMaze(text, format).maze;
  } catch (error) {
    if (error instanceof InputError) return error;
    throw error;
  }
}

test('a typo is shown with its line, a caret and what was expected', () => {
  expect(() =>
    readMaze(drawing('Title', '+--+--+--+', '|        |', '+--+-+--+', '|        |', '+--+--+--+')),
  ).toThrow(
    'line 4, column 6: expected a whole wall "--" or a gap, with the next post "+" in column 7.\n+--+-+--+\n     ^',
  );
});

test('a long line is cut to the part around the typo', () => {
  const wall = `${'+--'.repeat(100)}+`;
  const { place } = attempt(drawing(wall, `|${' '.repeat(200)}l${' '.repeat(98)}|`, wall)) as Typo;
  expect(place).toMatchObject({ line: 2, column: 202 });
  expect(place.excerpt.slice(place.caret).trim()).toBe('l');
});

test.each([
  ['line 3, column 3', ['+--+--+', '|     |', '+- +  +', '|     |', '+--+--+']],
  ['line 2, column 5', ['+--+--+', '|   | |', '+  +  +', '|     |', '+--+--+']],
  ['line 3, column 7', ['+---+---+', '|       |', '+-----+-+', '|       |', '+---+---+']],
  ['line 3, column 4', ['+--+--+', '|     |', '+--t--+', '|     |', '+--+--+']],
  ['line 3, column 8', ['+--+--+', '|     |', '+--+---+', '|     |', '+--+--+']],
  ['line 3, column 7', ['+--+--+', '|     |', '+--+', '|     |', '+--+--+']],
  ['line 5, column 1: expected the bottom wall', ['+--+--+', '|     |', '+--+  +', '|     |']],
  ['line 4, .* one start', ['+--+--+', '|S    |', '+--+  +', '|S    |', '+--+--+']],
  ['line 4, .* one maze', ['+--+--+', '|     |', '+--+--+', '', '+--+--+', '|     |', '+--+--+']],
  ['line 3, .* as in the line above', ['+-+-+', '| | |', '|   |', '+-+-+']],
  ['line 2, column 3', ['┌─┬─┐', '├─┐ │', '├─┴─┤', '└───┘']],
  ['line 3, column 3', [' _____', '|  _  |', '|_l_| |', '|_|_|_|']],
  ['line 1, column 5', ['## 1', '#######', '#     #', '#     #', '#######']],
  ['line 3, column 5', ['#####', '#   #', '#  #', '#   #', '#####']],
  ['line 3, column 6', ['#####', '#   #', '#    #', '#   #', '#####']],
  ['line 4, .* one maze', ['#####', '#   #', '#####', 'Solved:', '#####', '#...#', '#####']],
  ['line 2, column 6', ['1,1,1,1,1', '1,0,00,0,1', '1,0,1,0,1', '1,1,1,1,1']],
  ['line 1, column 2', ['+~~+~~+', '|     |', '+~~+  +', '|     |', '+~~+~~+']],
  ['line 1, column 1: expected a wall', ['+#+#+#+', '#     #', '+#+#+ +', '#     #', '+#+#+#+']],
  ['line 6, column 2', ['type octile', 'height 2', 'width 2', 'map', '..', '.?']],
  ['line 6, .* 2 rows', ['type octile', 'height 2', 'width 2', 'map', '..']],
  ['line 1, column 1: expected a maze', ['Dear diary,', 'nothing happened.']],
  ['inside a wall', ['####', '#  #', '####', 'start 0,0 goal 1,1']],
  ['all wall', ['###', '###']],
])('refuses with "%s"', (message, lines) => {
  expect(() => readMaze(drawing(...lines))).toThrow(new RegExp(message));
});

test.each(FORMATS)(
  'a character lost from or doubled in %s is refused on its line, or changes nothing',
  (format) => {
    const lines = fixture(format).trimEnd().split('\n');
    const clean = attempt(fixture(format));
    const misread = lines.flatMap((line, row) => {
      if (format === 'movingai' && row < 4) return [];
      const slips = Array.from(line).flatMap((character, at) =>
        ['', character + character].map((typed) => line.slice(0, at) + typed + line.slice(at + 1)),
      );
      return slips.filter((slip) => {
        // A row of blocks that loses its last one has a way out.
        if (format === 'blocks' && slip.endsWith(' ')) return false;
        const read = attempt(drawing(...lines.with(row, slip)));
        return read instanceof Typo
          ? read.place.line !== row + 1
          : JSON.stringify(read) !== JSON.stringify(clean);
      });
    });
    expect(misread).toEqual([]);
  },
);

describe('limits', () => {
  const wall = (rooms: number) => `${'+-'.repeat(rooms)}+\n`;

  test.each([
    ['is empty', () => ' \n\n'],
    ['may be a picture', () => '\uFFFDPNG\r\n\x1a\n\0\0\0\rIHDR'],
    ['more than 64 MiB', () => '#'.repeat(2 ** 26 + 1)],
    ['more than 100,000 lines', () => '\n'.repeat(1e6)],
    ['characters on a line', () => '+-'.repeat(1e6)],
    ['columns of tabs', () => `${'\t'.repeat(1e4)}#\n`.repeat(200)],
    ['2,001 x 1 rooms', () => `${wall(2001)}|\n${wall(2001)}`],
    ['1 x 2,001 rooms', () => `${'+-+\n| |\n'.repeat(2001)}+-+`],
    ['4,002 x 2 tiles', () => `${'#'.repeat(4002)}\n`.repeat(2)],
    ['3 x 4,002 tiles', () => '# #\n'.repeat(4002)],
    ['limit is 4,001', () => 'type octile\nheight 999999999\nwidth 999999999\nmap\n'],
  ])('refuses: %s', (message, text) => {
    expect(() => readMaze(text())).toThrow(message);
  });

  test('takes the widest maze', () => {
    expect(readMaze(`${wall(2000)}|\n${wall(2000)}`).maze.width).toBe(2000);
  });
});

function isSound(maze: Maze) {
  const { width, height, cells, start, goals } = maze;
  const agrees = (cell: number) =>
    exits(maze, cell).every((side) => {
      const [x, y] = [(cell % width) + DX[side], Math.floor(cell / width) + DY[side]];
      return (
        x >= 0 &&
        x < width &&
        y >= 0 &&
        y < height &&
        isOpen(maze, neighbour(maze, cell, side), OPPOSITE[side])
      );
    });
  const standable = (cell: number) => cell < cells.length && cells[cell] < SOLID;
  return cells.every((_, cell) => agrees(cell)) && goals.length > 0 && [start, ...goals].every(standable);
}

test.each(FORMATS)('mutations of %s give a sound maze or an input error', (format) => {
  const piece = fc.constantFrom('', '\n', '\n\n', '\t', '😀', ...'+-|_ #.SGo*1,]\\^─│┼╴┃═'.split(''));
  const edits = fc.array(fc.tuple(fc.nat(999), fc.oneof(fc.nat(2), fc.nat(200)), piece), { maxLength: 8 });
  const chosen = fc.constantFrom(undefined, format, ...FORMATS);
  const property = fc.property(edits, chosen, (changes, as) => {
    const text = changes.reduce((before, [place, cut, typed]) => {
      const at = place % (before.length + 1);
      return before.slice(0, at) + typed + before.slice(at + cut);
    }, fixture(format));
    const read = attempt(text, as);
    if (read instanceof InputError)
      expect(read.message).toMatch(/^line \d+, column \d+: |empty|all wall|limit/);
    else expect(isSound(read)).toBe(true);
  });
  fc.assert(property, { seed: 7, numRuns: 1500 });
});
