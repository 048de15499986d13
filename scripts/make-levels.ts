// Writes the levels of Pairs: node scripts/electron-node.js scripts/make-levels.ts
// Random boards are easy, so each level is bred: a board is mutated, and kept unless that made it easier.
// Every level has its own seed and so its own lineage, and the same script always writes the same file.
import { writeFileSync } from 'node:fs';
import { seededDice, type Dice } from '../shared/core/random.ts';
import { isMatched, NEUTRAL, resolve, SIDE, writeBoard } from '../shared/rectangles/pairs/board.ts';
import type { Board } from '../shared/rectangles/pairs/board.ts';
import { solve } from '../shared/rectangles/pairs/solver.ts';
import { blockAt, fall, overlap, rightOf, topOf, type Block } from '../shared/rectangles/physics.ts';
import { slide, type Slide } from '../shared/rectangles/slides.ts';
import type { Step } from '../shared/rectangles/steps.ts';

const LEVEL_COUNT = 60;
const TOP_PAR = 20;
/** A level that needs a wider search is a maze of shuffles rather than a puzzle, and slow to give hints. */
const MAX_POSITIONS = 1500;
/** A level with fewer positions than this for each move is a corridor, with too little to choose from. */
const MIN_BREADTH = 25;
/** Mutations without progress after which a lineage is given up. */
const PATIENCE = 1200;

interface Trace {
  solution: Slide[];
  steps: Step[];
  moved: Block[];
}

/** A digit is a rectangle of that kind, and a dash a neutral one. */
interface Recipe {
  par: number;
  cast: string;
  ledges?: number;
  shows?(trace: Trace): boolean;
}

/** In the order of the lessons that the game shows beside them. */
const TEACHING: Recipe[] = [
  {
    par: 1,
    cast: '00---',
    ledges: 1,
    shows: ({ steps, solution, moved }) => moved[0]!.id === 0 && solution[0]!.by > 2 && steps.length === 1,
  },
  {
    par: 2,
    cast: '0011-',
    ledges: 2,
    shows: ({ steps, moved }) => moved[0]!.y > 3 && steps[0]!.type === 'fall' && steps[1]!.type === 'match',
  },
  { par: 2, cast: '00---', ledges: 1, shows: ({ moved }) => moved[0]!.kind === NEUTRAL },
  {
    par: 2,
    cast: '001122',
    ledges: 2,
    shows: ({ steps }) => steps.some((step) => step.type === 'match' && step.chain > 1),
  },
  { par: 3, cast: '000--', ledges: 2 },
];
const CASTS = ['0011--', '001122', '00011-', '001122-', '0011---', '000111-', '0001122', '00011--'];

function recipeFor(index: number): Recipe {
  const share = (index - TEACHING.length) / (LEVEL_COUNT - 1 - TEACHING.length);
  return (
    TEACHING[index] ?? {
      par: Math.round(3 + (TOP_PAR - 3) * share ** 1.15),
      cast: CASTS[index % CASTS.length]!,
    }
  );
}

function randomBlock(dice: Dice, id: number, kind: number): Block {
  const side = () => dice.pick([1, 1, 1, 2, 2, 3]);
  return { id, x: dice.below(SIDE), y: dice.below(SIDE), width: side(), height: side(), kind };
}

function randomLedge(dice: Dice, id: number): Block {
  return { ...randomBlock(dice, id, NEUTRAL), y: dice.below(SIDE - 2), height: 1 };
}

function randomBoard(dice: Dice, recipe: Recipe): Board {
  const placed: Block[] = [];
  const place = (draw: () => Block): Block => {
    const block = draw();
    if (!fits(block, placed)) return place(draw);
    placed.push(block);
    return block;
  };
  const ledges = Array.from({ length: recipe.ledges ?? 2 + dice.below(3) }, (_, id) =>
    place(() => randomLedge(dice, id)),
  );
  const kinds = dice.shuffle([0, 1, 2, 3]);
  const blocks = Array.from(recipe.cast, (symbol, id) =>
    place(() => randomBlock(dice, id, kinds[Number(symbol)] ?? NEUTRAL)),
  );
  return { width: SIDE, ledges, blocks };
}

function fits(block: Block, others: Block[]): boolean {
  const inside = block.x >= 0 && block.y >= 0 && rightOf(block) <= SIDE && topOf(block) <= SIDE;
  return inside && others.every((other) => other === block || !overlap(block, other));
}

function mutate(dice: Dice, board: Board): Board {
  const victim = dice.pick([...board.blocks, ...board.ledges]);
  const fresh = board.ledges.includes(victim)
    ? randomLedge(dice, victim.id)
    : randomBlock(dice, victim.id, victim.kind);
  const mutant = dice.pick([
    fresh,
    { ...victim, x: fresh.x, y: fresh.y },
    { ...victim, width: fresh.width, height: fresh.height },
    { ...victim, x: victim.x + dice.pick([-1, 1]) },
    { ...victim, y: victim.y + dice.pick([-1, 1]) },
  ]);
  const swap = (block: Block) => (block === victim ? mutant : block);
  const mutated = { ...board, ledges: board.ledges.map(swap), blocks: board.blocks.map(swap) };
  return fits(mutant, [...mutated.blocks, ...mutated.ledges]) ? mutated : mutate(dice, board);
}

function traceOf(board: Board, solution: Slide[]): Trace {
  const trace: Trace = { solution, steps: [], moved: [] };
  let { blocks } = board;
  for (const move of solution) {
    trace.moved.push(blockAt(blocks, move.x, move.y)!);
    blocks = resolve(board, slide(board, blocks, move)!, trace.steps);
  }
  return trace;
}

function breed(dice: Dice, recipe: Recipe): Board {
  let best: { board: Board; par: number } | undefined;
  for (let stalled = 0; ; stalled++) {
    if (stalled % PATIENCE === PATIENCE - 1) best = undefined;
    const loose = best ? mutate(dice, best.board) : randomBoard(dice, recipe);
    const board = { ...loose, blocks: fall(loose, loose.blocks) };
    if (board.blocks.some((block) => isMatched(block, board.blocks))) continue;
    const seen = new Set<number>();
    const solution = solve(board, board.blocks, { limit: MAX_POSITIONS, seen });
    if (!solution || solution.length > recipe.par || solution.length < (best?.par ?? 0)) continue;
    const worthy = recipe.shows?.(traceOf(board, solution)) ?? seen.size >= MIN_BREADTH * recipe.par;
    if (solution.length === recipe.par && worthy) return board;
    if (solution.length !== best?.par) stalled = 0;
    best = { board, par: solution.length };
  }
}

const lines = Array.from({ length: LEVEL_COUNT }, (_, index) => {
  const recipe = recipeFor(index);
  const line = `  [${recipe.par}, '${writeBoard(breed(seededDice(`pairs ${index + 1}`), recipe))}'],\n`;
  process.stderr.write(`${index + 1}${line}`);
  return line;
});

writeFileSync(
  new URL('../shared/rectangles/pairs/levels.ts', import.meta.url),
  `// Written by scripts/make-levels.ts, in the notation of \`readBoard\`.
export const LEVELS: readonly (readonly [par: number, board: string])[] = [
${lines.join('')}];
`,
);
