import { InputError } from './core/errors.ts';
import { isTool, type Game, type Mode, type Tool } from './core/mode.ts';
import { maze } from './maze/game.ts';
import { rectangles } from './rectangles/game.ts';
import { snake } from './snake/game.ts';

export const games: readonly Game[] = [snake, rectangles, maze];

export const entries: readonly (Mode | Tool)[] = games.flatMap((game) => game.modes);

export function findEntry(id: string): Mode | Tool {
  const entry = entries.find((each) => each.id === id);
  if (!entry) throw new InputError(`This version of Gridcade has no mode "${id}".`);
  return entry;
}

export function findMode(id: string): Mode {
  const entry = findEntry(id);
  if (isTool(entry)) throw new InputError(`${entry.title} has no runs.`);
  return entry;
}

export function gameOf(entry: Mode | Tool): Game {
  return games.find((game) => game.modes.includes(entry))!;
}
