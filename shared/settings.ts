import * as v from 'valibot';
import { ACTIONS, type Action } from './core/actions.ts';
import type { Options } from './core/mode.ts';

const MAX_NAME_LENGTH = 16;
const THEMES = ['dark', 'light', 'contrast'] as const;
/** Main paints a window in its theme's colour before any page has loaded. */
export const BACKGROUNDS = { dark: '#0b0e17', light: '#e9edf5', contrast: '#000000' };

/** Counted as people see characters, so that an emoji of several code points is one. */
export const playerNameSchema = v.pipe(
  v.string(),
  v.maxLength(400),
  v.trim(),
  v.nonEmpty('A name needs at least one character.'),
  v.regex(/^[^\p{Cc}\p{Cs}]*$/u, 'A name cannot hold control characters.'),
  v.check(
    (name) =>
      name.length <= MAX_NAME_LENGTH || [...new Intl.Segmenter().segment(name)].length <= MAX_NAME_LENGTH,
    `A name has at most ${MAX_NAME_LENGTH} characters.`,
  ),
);

const word = v.pipe(v.string(), v.maxLength(100));
const between = (min: number, max: number) => v.pipe(v.number(), v.minValue(min), v.maxValue(max));
const wordsTo = <Value extends v.GenericSchema>(value: Value) =>
  v.pipe(v.record(word, value), v.maxEntries(100));

export const optionsSchema = wordsTo(word);

export const settingsSchema = v.object({
  player: playerNameSchema,
  /** Whether the player has been asked for a name. */
  named: v.boolean(),
  /** Only the actions that have been rebound. */
  keys: v.record(
    v.picklist(Object.keys(ACTIONS) as Action[]),
    v.pipe(v.array(word), v.minLength(1), v.maxLength(2)),
  ),
  repeatDelayMs: between(100, 600),
  repeatsPerSecond: between(5, 40),
  volume: between(0, 1),
  muted: v.boolean(),
  theme: v.picklist(THEMES),
  motion: v.picklist(['system', 'reduced', 'full']),
  /** The launcher's last game, each game's last mode, and each mode's last options. */
  game: word,
  modes: wordsTo(word),
  options: wordsTo(optionsSchema),
  window: v.nullable(
    v.object({
      x: between(-1e6, 1e6),
      y: between(-1e6, 1e6),
      width: between(1, 1e6),
      height: between(1, 1e6),
      maximized: v.boolean(),
      fullScreen: v.boolean(),
    }),
  ),
});

export type Settings = v.InferOutput<typeof settingsSchema>;

export const DEFAULT_SETTINGS: Settings = {
  player: 'Player',
  named: false,
  keys: {},
  repeatDelayMs: 220,
  repeatsPerSecond: 16,
  volume: 0.7,
  muted: false,
  theme: 'dark',
  motion: 'system',
  game: '',
  modes: {},
  options: {},
  window: null,
};

/** The change that makes a mode, with these options, the one that the launcher opens on. */
export function rememberChoice(settings: Settings, mode: string, options: Options): Partial<Settings> {
  const game = mode.split('/')[0]!;
  return {
    game,
    modes: { ...settings.modes, [game]: mode },
    options: { ...settings.options, [mode]: options },
  };
}
