import { resolveOptions } from '../../shared/core/options.ts';
import { seededDice } from '../../shared/core/random.ts';
import { Session } from '../../shared/core/session.ts';
import { forage } from './snake/table-top.ts';

/** A random value that fits a mode's input schema. */
export function drawInput(schema, dice) {
  const draw = (inner) => drawInput(inner, dice);
  const bound = (type, otherwise) =>
    schema.pipe?.find((action) => action.type === type)?.requirement ?? otherwise;
  switch (schema.type) {
    case 'literal':
      return schema.literal;
    case 'picklist':
      return dice.pick(schema.options);
    case 'union':
    case 'variant':
      return draw(dice.pick(schema.options));
    case 'tuple':
    case 'strict_tuple':
      return schema.items.map(draw);
    case 'strict_object':
      return Object.fromEntries(Object.entries(schema.entries).map(([name, entry]) => [name, draw(entry)]));
    case 'number': {
      const min = bound('min_value', 0);
      return min + dice.below(Math.min(bound('max_value', 20), min + 40) - min + 1);
    }
    default:
      throw new Error(`No way to draw a ${schema.type}.`);
  }
}

export function drawOptions(mode, dice) {
  const drawn = Object.entries(mode.options).map(([name, spec]) => [name, dice.pick(spec.choices).value]);
  return resolveOptions(mode, Object.fromEntries(drawn));
}

/** Mashes keys for `steps` ticks or turns. The moves depend only on `seed` and the step, not on what came before. */
export function mash(session, seed, from, to) {
  const { mode } = session;
  for (let step = from; step < to && !session.outcome; step++) {
    const dice = seededDice(`${seed} ${step}`);
    session.waitUntil(step * 250);
    const tries = session.ticking ? Number(dice.chance(0.3)) : 30;
    for (let tried = 0; tried < tries && !session.send(drawInput(mode.input, dice)); tried++);
    session.tick();
  }
  return session;
}

/** Of Snake's modes only Classic has a bot, but all can be played by going for the food. */
function playerFor({ id, bot }) {
  if (bot || !id.startsWith('snake/')) return bot?.();
  return { choose: (state) => (id === 'snake/duel' ? [0, forage(state)] : forage(state)) };
}

/** A run with some skill in it, then random keys to the end. */
export function playedRun(
  mode,
  { seed = 'seed', botSteps = 0, randomSteps = 5000, options = {}, origin = 'fresh' } = {},
) {
  const setup = {
    id: crypto.randomUUID(),
    mode: mode.id,
    options: resolveOptions(mode, options),
    seed,
    origin,
  };
  const session = new Session(mode, setup);
  const bot = playerFor(mode);
  for (let step = 0; bot && step < botSteps && session.playWith(bot); step++);
  mash(session, seed, 0, randomSteps);
  return { run: { ...setup, ...session.recording }, result: session.result, session };
}
