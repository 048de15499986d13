import type { Maze } from '../maze.ts';
import { BLOCKS_ROW } from './blocks-grid.ts';
import { readBlocks } from './blocks.ts';
import { BOX_PIECE, readBox } from './box.ts';
import { MOVINGAI_HEADER, readMovingAi } from './movingai.ts';
import { POSTS_WALL, readPosts } from './posts.ts';
import { isProse, toSheet, typo, type Sheet } from './sheet.ts';
import { sample } from './spacing.ts';
import { readUnderscore, UNDERSCORE_FLOOR } from './underscore.ts';

const READERS = {
  posts: readPosts,
  box: readBox,
  underscore: readUnderscore,
  blocks: readBlocks,
  movingai: readMovingAi,
};

export type Format = keyof typeof READERS;
export const FORMATS = Object.keys(READERS) as Format[];

export interface Reading {
  maze: Maze;
  format: Format;
  /** Oddities that leave no doubt about the maze. */
  warnings: string[];
}

/** The format that explains the most lines. */
function detect(sheet: Sheet): Format {
  if (sheet.lines.some((line) => MOVINGAI_HEADER.test(line))) return 'movingai';
  const starts = sheet.lines.filter(Boolean).map((line) => line.trimStart().slice(0, 400));
  const lines = sample(starts).filter((line) => !isProse(line));
  const count = (walls: RegExp, rooms = walls) =>
    lines.some((line) => walls.test(line))
      ? lines.filter((line) => walls.test(line) || rooms.test(line)).length
      : 0;
  const scores: [Format, number][] = [
    ['posts', count(POSTS_WALL, /[|!│¦:I]/)],
    ['box', count(BOX_PIECE)],
    ['underscore', count(UNDERSCORE_FLOOR, /\|/)],
    ['blocks', count(BLOCKS_ROW)],
  ];
  const [format, score] = scores.reduce((best, other) => (other[1] > best[1] ? other : best));
  if (score >= 2 || (format === 'blocks' && /^[.#SGE]+$/.test(starts[0]!))) return format;
  const row = sheet.lines.findIndex(Boolean);
  throw typo(sheet, row, 0, 'a maze drawn with "+--+", "┌──┐", "|__|" or "####", or a MovingAI map');
}

/** Throws an `InputError`, which is a `Typo` if the fault has a place. */
export function readMaze(text: string, chosen?: Format): Reading {
  const sheet = toSheet(text);
  const format = chosen ?? detect(sheet);
  return { maze: READERS[format](sheet), format, warnings: sheet.warnings };
}
