import { InputError } from '../../../shared/core/errors.ts';
import { plural } from '../../../shared/core/format.ts';
import type { Maze } from '../../../shared/maze/maze.ts';
import { directionTo } from '../../../shared/maze/moves.ts';
import { IN_CLOSED_SET, solve, type Solution } from '../../../shared/maze/search.ts';
import { cellAt, pointOf } from '../../../shared/maze/text/ends.ts';
import { FORMATS, readMaze, type Reading } from '../../../shared/maze/text/read.ts';
import { writeOverlaid } from '../../../shared/maze/text/write.ts';
import { readText } from '../../files.ts';
import { readChoice } from '../choice.ts';
import { readArguments, type Command } from '../command.ts';
import { print, printError } from '../output.ts';

function readCell(maze: Maze, flag: string, text: string, what: string): number {
  const match = /^\s*(\d+)\s*,\s*(\d+)\s*$/.exec(text);
  if (!match) throw new InputError(`--${flag} is "${text}": expected X,Y such as 0,0.`);
  return cellAt(maze, [Number(match[1]), Number(match[2])], what);
}

function spell(maze: Maze, path: Int32Array): string {
  const letters = Buffer.alloc(path.length - 1);
  for (let move = 0; move < letters.length; move++) {
    letters[move] = directionTo(maze, path[move]!, path[move + 1]!).charCodeAt(0);
  }
  return letters.toString('latin1');
}

function printJson({ maze, format, warnings }: Reading, { path }: Solution): void {
  const answer = {
    format,
    width: maze.width,
    height: maze.height,
    start: pointOf(maze, maze.start),
    goals: maze.goals.map((goal) => pointOf(maze, goal)),
    moves: path ? path.length - 1 : null,
    path: path ? spell(maze, path) : null,
    warnings,
  };
  print(`${JSON.stringify(answer)}\n`);
}

function* closedCells(marks: Uint8Array) {
  for (let cell = 0; cell < marks.length; cell++) if (marks[cell]! & IN_CLOSED_SET) yield cell;
}

function printDrawing({ maze, format, warnings }: Reading, { path, marks, searched }: Solution): void {
  for (const warning of warnings) printError(`gridcade: warning: ${warning}.\n`);
  const place = (cell: number) => pointOf(maze, cell).join(',');
  if (path) {
    print(writeOverlaid(maze, format, { cells: path, character: '*' }));
    print(`${plural(path.length - 1, 'move')} from ${place(maze.start)} to ${place(path.at(-1)!)}\n`);
  } else {
    const region = plural(searched, maze.kind === 'rooms' ? 'room' : 'tile');
    print(writeOverlaid(maze, format, { cells: closedCells(marks), character: '~' }));
    print(`No path: the start ${place(maze.start)} reaches ${region}, marked with ~\n`);
  }
}

export default {
  name: 'maze solve',
  usage: 'FILE|- [--from X,Y] [--to X,Y] [--format FORMAT] [--json]',
  summary: 'Reads a text maze and prints it with its shortest path.',
  details: `  --from, --to  the start and the goal, counted from 0,0 at the top left
  --format      ${FORMATS.join(', ')}; detected if not given
  --json        format, width, height, start, goals, moves, path and warnings

Exit 1 means that there is no path.`,
  run(args) {
    const text = { type: 'string' } as const;
    const flags = { from: text, to: text, format: text, json: { type: 'boolean' } } as const;
    const { values, positionals } = readArguments(args, flags, 1);
    const [file] = positionals;
    if (file === undefined) throw new InputError('Expected a maze file, or - for standard input.');
    const format = values.format === undefined ? undefined : readChoice('format', FORMATS, values.format);
    const reading = readMaze(readText(file), format);
    const { maze } = reading;
    if (values.from !== undefined) maze.start = readCell(maze, 'from', values.from, 'start');
    if (values.to !== undefined) maze.goals = [readCell(maze, 'to', values.to, 'goal')];
    const solution = solve(maze);
    (values.json ? printJson : printDrawing)(reading, solution);
    return solution.path ? 0 : 1;
  },
} satisfies Command;
