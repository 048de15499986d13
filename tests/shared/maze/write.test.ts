import fc from 'fast-check';
import { expect, test } from 'vitest';
import { seededDice } from '../../../shared/core/random.ts';
import { ALGORITHMS, generateMaze } from '../../../shared/maze/generate.ts';
import { SOLID, type Maze } from '../../../shared/maze/maze.ts';
import { solve } from '../../../shared/maze/search.ts';
import { joinNorth, joinTiles, joinWest } from '../../../shared/maze/text/draft.ts';
import { FORMATS, readMaze } from '../../../shared/maze/text/read.ts';
import { writeSvg } from '../../../shared/maze/text/svg.ts';
import { formatsFor, toTiles, writeMaze, writeOverlaid } from '../../../shared/maze/text/write.ts';
import { fixture } from './drawings.ts';

const side = fc.integer({ min: 1, max: 9 });
const seed = fc.nat().map(String);

const generated = fc
  .record({
    width: side,
    height: side,
    algorithm: fc.constantFrom(...ALGORITHMS),
    braid: fc.constantFrom(0, 0.5, 1),
    seed,
  })
  .map(generateMaze);

/** Any walls at all, from none to every one, and ends anywhere. */
const scattered = fc
  .tuple(fc.constantFrom<Maze['kind']>('rooms', 'tiles'), side, side, fc.constantFrom(0, 0.3, 0.7, 1), seed)
  .map(([kind, width, height, walls, text]): Maze => {
    const dice = seededDice(text);
    const cells = new Uint8Array(width * height);
    const [start, ...goals] = Array.from({ length: 2 + dice.below(2) }, () => dice.below(cells.length));
    cells.forEach((_, cell) => {
      if (kind === 'tiles') cells[cell] = dice.chance(walls) && ![start, ...goals].includes(cell) ? SOLID : 0;
      if (kind === 'rooms' && cell % width > 0 && !dice.chance(walls)) joinWest(cells, cell);
      if (kind === 'rooms' && cell >= width && !dice.chance(walls)) joinNorth(cells, cell, width);
    });
    if (kind === 'tiles') joinTiles(cells, width);
    return { kind, width, height, cells, start, goals: [...new Set(goals)].sort((a, b) => a - b) };
  });

test.each(FORMATS)('what is written as %s reads back identically', (format) => {
  const property = fc.property(fc.oneof(generated, scattered), (maze) => {
    fc.pre(formatsFor(maze).includes(format));
    const text = writeMaze(maze, format);
    const expected = format === 'blocks' || format === 'movingai' ? toTiles(maze) : maze;
    expect(readMaze(text), text).toEqual({ maze: expected, format, warnings: [] });
  });
  fc.assert(property, { seed: 3, numRuns: 1000 });
});

test.each(FORMATS)('a path drawn on %s changes nothing', (format) => {
  const { maze } = readMaze(fixture(format));
  const text = writeOverlaid(maze, format, { cells: solve(maze).path!, character: '*' });
  expect(text).toContain('*');
  expect(readMaze(text).maze).toEqual(maze);
});

test('tiles cannot be written as rooms', () => {
  expect(() => writeMaze(readMaze(fixture('blocks')).maze, 'posts')).toThrow('no posts form');
});

test('SVG joins walls into runs, and draws the path', () => {
  const { maze } = readMaze('+-+-+\n|   |\n+-+ +\n|   |\n+-+-+');
  const svg = writeSvg(maze, solve(maze).path);
  expect(svg).toContain('d="M0 0h2M0 1h1M0 2h2M0 0v2M2 0v2"');
  expect(svg).toContain('points="0.5,0.5 1.5,0.5 1.5,1.5"');
  expect(writeSvg(readMaze('##.\n#..').maze)).toContain('d="M0 0h2v1h-2zM0 1h1v1h-1z"');
});
