import { computed } from '@preact/signals';
import { games } from '../../shared/catalog.ts';
import { isTool, type Game, type Mode, type Options, type Tool } from '../../shared/core/mode.ts';
import { readOption } from '../../shared/core/options.ts';
import type { TableRef } from '../../shared/core/table.ts';
import { rememberChoice } from '../../shared/settings.ts';
import { playSound } from '../kit/audio.ts';
import { changeSettings, settings } from '../kit/settings.ts';
import { sounds } from '../kit/sounds.ts';

export interface Choice {
  game: Game;
  entry: Mode | Tool;
  options: Options;
}

/** The options last used with a mode. Any that a hand-edited file has spoilt takes its default. */
export function optionsOf(entry: Mode | Tool): Options {
  const remembered = settings.value.options[entry.id] ?? {};
  const offered = Object.entries(entry.options).map(([name, spec]) => {
    const value = spec.hidden ? undefined : readOption(spec, remembered[name] ?? '');
    return [name, value ?? spec.default];
  });
  return Object.fromEntries(offered) as Options;
}

/** What a game's card would start. */
export function choiceIn(game: Game): Choice {
  const entry = game.modes.find(({ id }) => id === settings.value.modes[game.id]) ?? game.modes[0]!;
  return { game, entry, options: optionsOf(entry) };
}

export const choice = computed(() =>
  choiceIn(games.find(({ id }) => id === settings.value.game) ?? games[0]!),
);

export function choose(entry: Mode | Tool, options = optionsOf(entry)): void {
  changeSettings(rememberChoice(settings.value, entry.id, options));
  playSound(sounds.move);
}

/** The item `step` places on, round the ends. */
export function neighbour<Item>(items: readonly Item[], current: Item | undefined, step: number): Item {
  return items.at((items.indexOf(current as Item) + step) % items.length)!;
}

/** The open table of a choice, which holds the runs on fresh seeds, if it has one. */
export function tableOf({ entry, options }: Pick<Choice, 'entry' | 'options'>): TableRef | undefined {
  return isTool(entry) ? undefined : { mode: entry.id, options, seed: '-', origin: 'fresh' };
}

export function rankingOf({ entry, options }: Pick<Choice, 'entry' | 'options'>) {
  return isTool(entry) ? undefined : entry.ranking(options);
}
