import { readFileSync } from 'node:fs';
import type { Format } from '../../../shared/maze/text/read.ts';

/** One 6x4 maze in every format. */
export function fixture(format: Format) {
  const name = format === 'movingai' ? 'movingai.map' : `${format}.txt`;
  return readFileSync(new URL(`../../fixtures/mazes/${name}`, import.meta.url), 'utf8');
}

export const drawing = (...lines: string[]) => lines.join('\n');
