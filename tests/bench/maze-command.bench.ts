import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync, truncateSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { generateMaze } from '../../shared/maze/generate.ts';
import { writeMaze } from '../../shared/maze/text/write.ts';
import { race, type Figure } from './measure.ts';

const GRIDCADE = join(import.meta.dirname, '../../scripts/gridcade.cjs');

/** Knows the one layout that it is given, and checks nothing. */
const BARE_SOLVER = `
const lines = require('node:fs').readFileSync(process.argv[2], 'latin1').split('\\n');
const width = (lines[0].length - 1) / 3, height = (lines.length - 2) / 2;
const moves = new Int32Array(width * height).fill(-1), queue = new Int32Array(width * height);
let length = 1;
moves[0] = 0;
const visit = (cell, from) => { if (moves[cell] < 0) { moves[cell] = moves[from] + 1; queue[length++] = cell; } };
for (let next = 0; next < length && moves[width * height - 1] < 0; next++) {
  const cell = queue[next], x = 3 * (cell % width), y = 2 * Math.floor(cell / width);
  if (lines[y][x + 1] === ' ') visit(cell - width, cell);
  if (lines[y + 2][x + 1] === ' ') visit(cell + width, cell);
  if (lines[y + 1][x] === ' ') visit(cell - 1, cell);
  if (lines[y + 1][x + 3] === ' ') visit(cell + 1, cell);
}
console.log(moves[width * height - 1]);`;

const REPORT_MEMORY = `process.on('exit', () => require('node:fs').writeSync(3, String(process.resourceUsage().maxRSS)));`;

function node(status: number, ...args: string[]) {
  const done = spawnSync('node', args, { stdio: ['ignore', 'ignore', 'pipe', 'pipe'] });
  if (done.status !== status)
    throw new Error(`${args.join(' ')} ended with ${done.status}: ${String(done.stderr)}`);
  return done;
}

export default async function (): Promise<Figure[]> {
  const folder = mkdtempSync(join(tmpdir(), 'gridcade-bench-'));
  const save = (name: string, content: string) => {
    writeFileSync(join(folder, name), content);
    return join(folder, name);
  };
  const [bare, reporter] = [save('bare.cjs', BARE_SOLVER), save('memory.cjs', REPORT_MEMORY)];
  const megabytes = (status: number, args: string[]) =>
    (Number(String(node(status, '--require', reporter, ...args).output[3])) * 1024) / 1e6;
  const figures: Figure[] = [];
  const addLimit = (what: string, unit: string, ours: number, limit: number) =>
    figures.push({ what, unit, ours, target: `under ${limit} ${unit}`, met: ours < limit });

  try {
    for (const [kind, braid] of [
      ['perfect', 0],
      ['braided', 1],
    ] as const) {
      const maze = generateMaze({
        width: 1000,
        height: 1000,
        algorithm: 'backtracker',
        braid,
        seed: 'bench',
      });
      const file = save('maze.txt', writeMaze(maze, 'posts'));
      for (const flags of [[], ['--json']]) {
        const args = [GRIDCADE, 'maze', 'solve', file, ...flags];
        const what = `${['maze solve', ...flags].join(' ')}, ${kind} 1000x1000`;
        const [ours, value] = await race(
          7,
          () => node(0, ...args),
          () => node(0, bare, file),
        );
        const baseline = { name: 'bare Node, breadth-first', value };
        figures.push({ what, unit: 'ms', ours, baseline, target: 'at most 3x', met: ours <= 3 * value });
        addLimit(`${what}: memory`, 'MB', megabytes(0, args), 150);
      }
    }

    const huge = save('huge.txt', '');
    truncateSync(huge, 200e6);
    const refused = {
      'a 200 MB file': huge,
      'a 60 MB picture': save('picture.png', 'PNG\r\n\0\0\0\r'.repeat(6.6e6)),
      'a maze of 3000x3000': save(
        'large.txt',
        `${'+--'.repeat(3000)}+\n${'|  '.repeat(3000)}|\n`.repeat(3000) + '+--+',
      ),
    };
    for (const [name, file] of Object.entries(refused)) {
      const args = [GRIDCADE, 'maze', 'solve', file];
      const [ms] = await race(3, () => node(2, ...args));
      addLimit(`maze solve refuses ${name}`, 'ms', ms, 1000);
      addLimit(`maze solve refuses ${name}: memory`, 'MB', megabytes(2, args), 256);
    }
    return figures;
  } finally {
    rmSync(folder, { recursive: true });
  }
}
