// Simulated players, by which the games' numbers are set.
import { OPPOSITE, type Direction } from '../../../shared/core/grid.ts';
import type { Options } from '../../../shared/core/mode.ts';
import { resolveOptions } from '../../../shared/core/options.ts';
import { seededDice } from '../../../shared/core/random.ts';
import { Session } from '../../../shared/core/session.ts';
import { keyBot } from '../../../shared/maze/games/bot.ts';
import { isMoving } from '../../../shared/maze/games/mover.ts';
import type { MazeMode, MazeState } from '../../../shared/maze/games/rules.ts';
import { exits } from '../../../shared/maze/moves.ts';

export interface Skill {
  /** The chance of a wrong turn at a junction, and for how many rooms it is followed. */
  errs: number;
  straysFor: number;
  /** The chance of stopping at a turn, and for how many ticks. */
  hesitates: number;
  stopsFor: number;
}

export const WEAK: Skill = { errs: 0.2, straysFor: 3, hesitates: 0.7, stopsFor: 14 };
export const STRONG: Skill = { errs: 0.07, straysFor: 2, hesitates: 0.35, stopsFor: 8 };
export const FLAWLESS: Skill = { errs: 0, straysFor: 0, hesitates: 0, stopsFor: 0 };

/** Plays a whole game, following `plan` as well as the skill allows. */
export function simulate<State extends MazeState>(
  mode: MazeMode<State>,
  plan: (state: State) => Direction | undefined,
  { errs, straysFor, hesitates, stopsFor }: Skill,
  seed: string,
  options: Options = {},
) {
  const dice = seededDice(`player ${seed}`);
  let straying = 0;
  let stopping = 0;
  const bot = keyBot<State>((state) => {
    const { maze, runner } = state;
    if (stopping > 0 && --stopping > 0) return undefined;
    let way = plan(state);
    const onward = exits(maze, runner.to).filter((exit) => exit !== OPPOSITE[runner.facing]);
    const wrong = onward.filter((exit) => exit !== way);
    if (straying === 0 && onward.length > 1 && dice.chance(errs)) straying = straysFor;
    if (straying > 0) {
      straying--;
      if (wrong.length > 0) way = dice.pick(wrong);
    }
    if (!isMoving(runner) || way === runner.facing || !dice.chance(hesitates)) return way;
    stopping = stopsFor;
    return undefined;
  });
  const session = new Session(mode, { options: resolveOptions(mode, options), seed });
  while (session.playWith(bot));
  return session;
}
