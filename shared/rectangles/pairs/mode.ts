import * as v from 'valibot';
import { plural } from '../../core/format.ts';
import type { Bot, Mode } from '../../core/mode.ts';
import type { Blocks } from '../physics.ts';
import { slide, slideSchema, type Slide } from '../slides.ts';
import type { Step } from '../steps.ts';
import { isSolved, readBoard, resolve, SIDE, stranded, type Board } from './board.ts';
import { LEVELS } from './levels.ts';
import { keyOf, solve } from './solver.ts';

export type PairsInput = Slide | { type: 'undo' | 'restart' | 'hint' };

export interface PairsState extends Board {
  level: number;
  par: number;
  /** The position before each move that still counts. */
  past: Blocks[];
  /** Whether the player has ever taken a hint on this level. */
  hinted: boolean;
}

const SPARE_MOVES = 2;
/** Every move keeps a position for undo, so a made-up replay could otherwise fill the memory. */
const MAX_MOVES = 9999;

/** The stars for solving the level in `moves`. */
export function starsFor({ par, hinted }: PairsState, moves: number): number {
  if (moves <= par && !hinted) return 3;
  return moves <= par + SPARE_MOVES ? 2 : 1;
}

function score(state: PairsState): number {
  return isSolved(state.blocks) ? starsFor(state, state.past.length) : 0;
}

function makeMove(state: PairsState, move: Slide): Step[] | undefined {
  const blocks = slide(state, state.blocks, move);
  if (!blocks || state.past.length === MAX_MOVES) return undefined;
  const steps: Step[] = [{ type: 'slide', blocks }];
  state.past.push(state.blocks);
  state.blocks = resolve(state, blocks, steps);
  return steps;
}

function rewind(state: PairsState, moves: number): Step[] | undefined {
  const [blocks] = state.past.splice(moves);
  if (!blocks) return undefined;
  state.blocks = blocks;
  return [{ type: 'rewind', blocks }];
}

/** Only notes the hint. The search is the view's business, so that no replay is slow to verify. */
function takeHint(state: PairsState): Step[] | undefined {
  if (stranded(state.blocks).length > 0) return undefined;
  state.hinted = true;
  return [{ type: 'hint', blocks: state.blocks }];
}

function verdict({ past, par, hinted }: PairsState): string {
  const taken = `${plural(past.length, 'move')}, and par is ${par}.`;
  if (past.length > par + SPARE_MOVES) return `${taken} ${par + SPARE_MOVES} moves earn a second star.`;
  if (hinted) return `${taken} A hint costs the third star.`;
  return past.length > par ? `${taken} Par earns the third star.` : `${taken} There is no shorter way.`;
}

function solverBot(): Bot<PairsState, PairsInput> {
  let plan: Slide[] = [];
  let expected: number | undefined;
  return {
    choose(state) {
      if (keyOf(state.blocks) !== expected) plan = solve(state, state.blocks) ?? [];
      const move = plan.shift();
      expected = move && keyOf(resolve(state, slide(state, state.blocks, move)!));
      return move ?? { type: 'undo' };
    },
  };
}

export const pairs: Mode<PairsState, PairsInput, Step> = {
  id: 'rectangles/pairs',
  title: 'Pairs',
  tagline: `${LEVELS.length} puzzles`,
  rules: [
    'Slide rectangles until those of one kind touch side by side and vanish.',
    'A move is one slide. Then everything falls, except the ledges.',
    'Clear every kind to win. Plain rectangles match nothing and may stay.',
    'One star for solving, two within two moves of par, three for par without a hint.',
    'Undo refunds the move. A level remembers a hint for good.',
  ],
  options: {
    level: {
      label: 'Level',
      key: 'L',
      choices: LEVELS.map((_, index) => ({ value: String(index + 1), label: `Level ${index + 1}` })),
      default: '1',
    },
    hinted: {
      label: 'Hint taken',
      choices: [
        { value: 'no', label: 'No hint' },
        { value: 'yes', label: 'Hint taken' },
      ],
      default: 'no',
      hidden: true,
    },
  },
  controls: [
    { action: 'move', label: 'Select' },
    { action: 'grab', label: 'Grab, drop' },
    { action: 'undo', label: 'Undo' },
    { action: 'restart', label: 'Restart' },
    { action: 'hint', label: 'Hint' },
  ],
  input: v.union([
    slideSchema(SIDE, SIDE),
    v.strictObject({ type: v.picklist(['undo', 'restart', 'hint']) }),
  ]),

  start(options) {
    const level = Number(options.level);
    const [par, notation] = LEVELS[level - 1]!;
    return { ...readBoard(notation), level, par, past: [], hinted: options.hinted === 'yes' };
  },

  apply(state, input) {
    if (isSolved(state.blocks)) return undefined;
    if (input.type === 'slide') return makeMove(state, input);
    if (input.type === 'hint') return takeHint(state);
    return rewind(state, input.type === 'undo' ? -1 : 0);
  },

  score,
  progress: {
    unit: 'piece',
    of: ({ past, blocks }) => (past[0] ?? blocks).length - blocks.length,
  },
  readouts: (state) => [
    { label: 'Level', value: state.level },
    { label: 'Moves', value: state.past.length },
    { label: 'Par', value: state.par },
  ],
  outcome(state) {
    if (!isSolved(state.blocks)) return undefined;
    return { won: true, headline: score(state) === 3 ? 'Perfect' : 'Solved', note: verdict(state) };
  },
  ranking: () => 'stars',
  bot: solverBot,
  campaign: {
    stage: 'level',
    carry(options, earlier) {
      const hinted = earlier.some((inputs) => inputs.some(({ type }) => type === 'hint'));
      return { ...options, hinted: hinted ? 'yes' : 'no' };
    },
  },
};
