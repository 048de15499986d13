import { InputError, messageOf } from '../../../../shared/core/errors.ts';
import { EXAMPLES } from '../../../../shared/maze/examples.ts';
import { generateMaze } from '../../../../shared/maze/generate.ts';
import { SOLID, type Maze } from '../../../../shared/maze/maze.ts';
import { isDeadEnd } from '../../../../shared/maze/moves.ts';
import { solve, type Solution } from '../../../../shared/maze/search.ts';
import { readMaze, type Format } from '../../../../shared/maze/text/read.ts';
import { Typo, type Place } from '../../../../shared/maze/text/sheet.ts';
import { writeSvg } from '../../../../shared/maze/text/svg.ts';
import { writeMaze } from '../../../../shared/maze/text/write.ts';
import { writePng } from './png.ts';
import type { Source } from './source.ts';

export interface Study {
  maze: Maze;
  /** `undefined` for a generated maze. */
  format: Format | undefined;
  warnings: string[];
  deadEnds: number;
  solution: Solution;
}

export interface Progress {
  stage: string;
  /** From 0 to 1. */
  share: number;
}

export interface Fault {
  message: string;
  place?: Place;
}

export type ExportKind = Format | 'svg' | 'png';
export type Report = { progress: Progress } | { result: unknown } | { fault: Fault };
export type Tasks = typeof TASKS;

const report = (message: Report) => postMessage(message);
const announce = (stage: string, share: number) => report({ progress: { stage, share } });

function obtain({ origin, format }: Source) {
  announce('recipe' in origin ? 'Generating' : 'Reading', 0.2);
  if ('recipe' in origin) return { maze: generateMaze(origin.recipe), format: undefined, warnings: [] };
  const text = 'text' in origin ? origin.text : EXAMPLES.find(({ name }) => name === origin.example)!.text();
  return readMaze(text, format);
}

const TASKS = {
  study(source: Source): Study {
    const reading = obtain(source);
    const maze = { ...reading.maze, ...source.ends };
    if (![maze.start, ...maze.goals].every((cell) => (maze.cells[cell] ?? SOLID) < SOLID)) {
      throw new InputError('The start or the finish is inside a wall.');
    }
    let deadEnds = 0;
    for (let cell = 0; cell < maze.cells.length; cell++) if (isDeadEnd(maze.cells[cell]!)) deadEnds++;
    return { ...reading, maze, deadEnds, solution: TASKS.solve(maze) };
  },

  solve(maze: Maze): Solution {
    announce('Solving', 0.7);
    return solve(maze);
  },

  async write({ maze, kind, path }: { maze: Maze; kind: ExportKind; path: Int32Array | undefined }) {
    announce('Exporting', 0.4);
    if (kind === 'png') return writePng(maze, path);
    return new TextEncoder().encode(kind === 'svg' ? writeSvg(maze, path) : writeMaze(maze, kind));
  },
};

addEventListener('message', async ({ data }: MessageEvent<{ task: keyof Tasks; argument: never }>) => {
  try {
    report({ result: await TASKS[data.task](data.argument) });
  } catch (error) {
    report({ fault: { message: messageOf(error), place: error instanceof Typo ? error.place : undefined } });
  }
});
