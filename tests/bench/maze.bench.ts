import EasyStar from 'easystarjs';
import PF from 'pathfinding';
import * as ROT from 'rot-js';
import { generateMaze } from '../../shared/maze/generate.ts';
import type { Maze } from '../../shared/maze/maze.ts';
import { isOpen } from '../../shared/maze/moves.ts';
import { solve } from '../../shared/maze/search.ts';
import { race, type Figure } from './measure.ts';

/** Small mazes are solved many times over, to be long enough to time. */
const SIZES = [
  { side: 10, rounds: 7, repeats: 300, lead: 1 },
  { side: 100, rounds: 7, repeats: 5, lead: 1 },
  { side: 1000, rounds: 3, repeats: 1, lead: 10 },
];

/** The other packages know only tiles: 0 for floor and 1 for wall, two steps to a move. */
function tilesOf(maze: Maze): number[][] {
  const tiles = Array.from({ length: 2 * maze.height + 1 }, () => Array<number>(2 * maze.width + 1).fill(1));
  for (const cell of maze.cells.keys()) {
    const [x, y] = [2 * (cell % maze.width) + 1, 2 * Math.floor(cell / maze.width) + 1];
    tiles[y][x] = 0;
    if (isOpen(maze, cell, 'E')) tiles[y][x + 1] = 0;
    if (isOpen(maze, cell, 'S')) tiles[y + 1][x] = 0;
  }
  return tiles;
}

function jumpPointMoves(tiles: number[][]): number {
  const finder = PF.JumpPointFinder({ diagonalMovement: PF.DiagonalMovement.Never });
  return (finder.findPath(1, 1, tiles.length - 2, tiles.length - 2, new PF.Grid(tiles)).length - 1) / 2;
}

function easyStarMoves(tiles: number[][]): number {
  const finder = new EasyStar.js();
  let moves = 0;
  finder.setGrid(tiles);
  finder.setAcceptableTiles([0]);
  finder.enableSync();
  finder.findPath(1, 1, tiles.length - 2, tiles.length - 2, (path) => (moves = (path.length - 1) / 2));
  finder.calculate();
  return moves;
}

async function solving(
  { side, rounds, repeats, lead }: (typeof SIZES)[number],
  braid: number,
): Promise<Figure[]> {
  const maze = generateMaze({ width: side, height: side, algorithm: 'backtracker', braid, seed: 'bench' });
  const tiles = tilesOf(maze);
  const shortest = solve(maze).path!.length - 1;
  const solvers = [
    () => solve(maze).path!.length - 1,
    () => jumpPointMoves(tiles),
    () => easyStarMoves(tiles),
  ];
  const tasks = solvers.map((moves) => () => {
    for (let done = 0; done < repeats; done++)
      if (moves() !== shortest) throw new Error('The solvers disagree.');
  });
  const [ours, ...others] = (await race(rounds, ...tasks)).map((ms) => ms / repeats);
  return ['pathfinding, jump points', 'easystarjs'].map((name, index) => ({
    what: `A*, ${braid ? 'braided' : 'perfect'} ${side}x${side}`,
    unit: 'ms',
    ours,
    baseline: { name, value: others[index] },
    target: lead > 1 ? `at least ${lead}x as fast` : 'faster',
    met: ours * lead < others[index],
  }));
}

/** rot-js hands its maze over one tile at a time. */
function rotEller(side: number): Uint8Array {
  const tiles = new Uint8Array(side * side);
  new ROT.Map.EllerMaze(side, side).create((x, y, wall) => (tiles[x * side + y] = wall));
  return tiles;
}

async function generating(): Promise<Figure[]> {
  const algorithms = ['backtracker', 'eller'] as const;
  const [theirs, ...ours] = await race(
    7,
    () => rotEller(2001),
    ...algorithms.map(
      (algorithm) => () => generateMaze({ width: 1000, height: 1000, algorithm, braid: 0, seed: 'bench' }),
    ),
  );
  return algorithms.map((algorithm, index) => ({
    what: `Generate 1000x1000, ${algorithm}`,
    unit: 'ms',
    ours: ours[index],
    baseline: { name: 'rot-js Eller', value: theirs },
    target: 'at least 2x as fast',
    met: ours[index] * 2 <= theirs,
  }));
}

export default async function (): Promise<Figure[]> {
  const figures = await generating();
  for (const size of SIZES) for (const braid of [0, 0.5]) figures.push(...(await solving(size, braid)));
  return figures;
}
