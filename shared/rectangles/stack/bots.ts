import { rightOf, topOf, type Blocks } from '../physics.ts';
import { everySlide, slideOf } from '../slides.ts';
import { dropWave, makeMove, type Pile, type StackInput } from './turn.ts';
import { WELL } from './waves.ts';

/** Bots see what a player sees: the pile and the next wave, never the random numbers. */
type Sight = Pile & { wave: Blocks };

/** Only the best first moves are followed up, which keeps a turn's thinking within a frame. */
const BEAM = 8;
const LOST = -1e6;

export function legalMoves({ blocks, deletes }: Pile): StackInput[] {
  return [
    { type: 'pass' },
    ...everySlide(WELL, blocks).map(({ block, by }) => slideOf(block, by)),
    ...(deletes > 0 ? blocks.map(({ x, y }) => ({ type: 'delete' as const, x, y })) : []),
  ];
}

/** A low, level pile with few holes under it is good, and a delete is worth keeping for a bad day. */
function worth({ blocks, deletes, streak }: Pile): number {
  const skyline = Array.from({ length: WELL.width }, () => 0);
  for (const block of blocks) {
    for (let x = block.x; x < rightOf(block); x++) skyline[x] = Math.max(skyline[x]!, topOf(block));
  }
  return 200 * deletes + 10 * streak - skyline.reduce((sum, height) => sum + height ** 2, 0);
}

function afterMove(pile: Pile, move: StackInput): Pile {
  const next = { ...pile };
  makeMove(next, move);
  return next;
}

function rankedTurns(sight: Sight) {
  const turns = legalMoves(sight).map((move) => {
    const pile = afterMove(sight, move);
    const alive = dropWave(pile, sight.wave);
    return { move, pile, alive, value: alive ? worth(pile) : LOST };
  });
  return turns.sort((a, b) => b.value - a.value);
}

/** The move that leaves the best pile once the wave has landed. */
export function greedyMove(sight: Sight): StackInput {
  return rankedTurns(sight)[0]!.move;
}

/** The move that leaves the best pile after the wave and one more move. */
export function lookAheadMove(sight: Sight): StackInput {
  const plans = rankedTurns(sight)
    .slice(0, BEAM)
    .map(({ move, pile, alive }) => {
      const replies = alive ? legalMoves(pile).map((reply) => worth(afterMove(pile, reply))) : [LOST];
      return { move, value: Math.max(...replies) };
    });
  return plans.reduce((best, plan) => (plan.value > best.value ? plan : best)).move;
}
