import { InputError } from '../../../shared/core/errors.ts';
import { parseSize } from '../../../shared/core/grid.ts';
import { ALGORITHMS, generateMaze } from '../../../shared/maze/generate.ts';
import { FORMATS } from '../../../shared/maze/text/read.ts';
import { writeSvg } from '../../../shared/maze/text/svg.ts';
import { writeMaze } from '../../../shared/maze/text/write.ts';
import { readChoice } from '../choice.ts';
import { readArguments, type Command } from '../command.ts';
import { print } from '../output.ts';

export default {
  name: 'maze generate',
  usage: '--size WxH [--algorithm NAME] [--braid 0..1] [--seed TEXT] [--format FORMAT]',
  summary: 'Prints a new maze.',
  details: `  --size       rooms across and down, up to 2000x2000
  --algorithm  ${ALGORITHMS.join(', ')}; the first by default
  --braid      the share of dead ends to open into loops; 0 by default
  --seed       any text; the same seed gives the same maze
  --format     ${FORMATS.join(', ')}, svg; the first by default`,
  run(args) {
    const { values } = readArguments(args, {
      size: { type: 'string' },
      algorithm: { type: 'string', default: ALGORITHMS[0] },
      braid: { type: 'string', default: '0' },
      seed: { type: 'string', default: String(Math.random()) },
      format: { type: 'string', default: 'posts' },
    });
    const size = parseSize(values.size ?? '');
    if (!size) throw new InputError('Expected --size WxH, such as --size 20x10.');
    const algorithm = readChoice('algorithm', ALGORITHMS, values.algorithm);
    const format = readChoice('format', [...FORMATS, 'svg'], values.format);
    const braid = values.braid.trim() === '' ? NaN : Number(values.braid);
    const maze = generateMaze({ ...size, algorithm, braid, seed: values.seed });
    print(format === 'svg' ? writeSvg(maze) : writeMaze(maze, format));
    return 0;
  },
} satisfies Command;
