// How each mode plays for a simulated player: the check behind the numbers in the player's guide.
import { openWays } from '../../shared/snake/collisions.ts';
import { tick, turn } from '../../shared/snake/engine.ts';
import { labyrinth } from '../../shared/snake/labyrinth.ts';
import type { SnakeMode } from '../../shared/snake/mode.ts';
import { classic, feast, flip, poison, portal, rubble, rush } from '../../shared/snake/modes.ts';
import { begin, forage } from '../shared/snake/table-top.ts';
import { median, type Figure } from './measure.ts';

const GAMES = 100;
/** After a bite the player goes straight on for this long, if it safely can, before it sees the next food. */
const REACTION_MS = 350;
const GIVE_UP_MS = 1_200_000;

function play(mode: SnakeMode, seed: string) {
  const state = begin(mode, {}, seed);
  const game = { ms: 0, bites: 0, quickBites: 0 };
  let seesAt = 0;
  while (!state.ending && game.ms < GIVE_UP_MS) {
    const snake = state.snakes[0]!;
    const drifts = game.ms < seesAt && openWays(state, snake).includes(snake.heading);
    if (!drifts && snake.turns.length === 0) turn(state, 0, forage(state));
    game.ms += state.stepMs;
    if (!tick(state).some(({ type }) => type === 'bit')) continue;
    seesAt = game.ms + REACTION_MS;
    game.bites++;
    if (state.streak.multiplier > 1) game.quickBites++;
  }
  return { ...game, score: state.score, won: mode.outcome(state)?.won ?? false };
}

function within(what: string, unit: string, ours: number, least: number, most: number): Figure {
  return { what, unit, ours, target: `${least} to ${most}`, met: ours >= least && ours <= most };
}

export default function (): Figure[] {
  return [classic, feast, rush, portal, rubble, flip, poison, labyrinth].flatMap((mode) => {
    const games = Array.from({ length: GAMES }, (_, index) => play(mode, `game ${index}`));
    const typical = (of: (game: (typeof games)[number]) => number) => median(games.map(of));
    const what = `${mode.title}, simulated (median score ${typical(({ score }) => score)})`;
    const quick = typical(({ quickBites, bites }) => (100 * quickBites) / bites);
    const won = (100 * games.filter((game) => game.won).length) / GAMES;
    return [
      within(
        `${what}: length of a game`,
        's',
        typical(({ ms }) => ms / 1000),
        30,
        300,
      ),
      ...(mode === rush ? [within('Rush, simulated: quick bites', '%', quick, 60, 85)] : []),
      ...(mode === labyrinth ? [within('Labyrinth, simulated: escapes', '%', won, 25, 75)] : []),
    ];
  });
}
