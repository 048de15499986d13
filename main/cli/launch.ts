import { statSync } from 'node:fs';
import { resolve } from 'node:path';
import * as v from 'valibot';
import { games } from '../../shared/catalog.ts';
import { InputError } from '../../shared/core/errors.ts';
import type { Options } from '../../shared/core/mode.ts';
import { resolveOptions } from '../../shared/core/options.ts';
import { seedSchema } from '../../shared/core/run-schema.ts';
import { readArguments } from './command.ts';

/** What the arcade is asked to do when it starts. Paths are absolute. */
export interface Launch {
  dataDir?: string;
  cheats: boolean;
  file?: string;
  play?: { mode: string; options: Options; seed?: string };
}

const CHROMIUM_SWITCH =
  /^--(no-|enable-|disable-|force-|use-|ozone-|remote-|inspect|log-|lang=|class=|gtk-version|password-store|user-data-dir=|ignore-gpu)/;

export function withoutChromiumSwitches(args: string[]): string[] {
  return args.filter((arg) => !CHROMIUM_SWITCH.test(arg));
}

function choose<Item extends { id: string }>(kind: string, typed: string, items: readonly Item[]): Item {
  const nameOf = ({ id }: Item) => id.split('/').at(-1);
  const item = items.find((each) => nameOf(each) === typed.toLowerCase());
  if (!item)
    throw new InputError(`There is no ${kind} "${typed}". Choose from ${items.map(nameOf).join(', ')}.`);
  return item;
}

export function readLaunch(args: string[], folder: string): Launch {
  const text = { type: 'string' } as const;
  const flags = {
    'data-dir': text,
    cheats: { type: 'boolean' },
    game: text,
    mode: text,
    seed: text,
    size: text,
    speed: text,
  } as const;
  const { values, positionals } = readArguments(args, flags, 1);
  const { 'data-dir': dataDir, cheats = false, game, ...choices } = values;
  const launch: Launch = { cheats, dataDir: dataDir && resolve(folder, dataDir) };

  if (positionals[0] !== undefined) {
    if (game !== undefined) throw new InputError('Give either a file or --game, not both.');
    launch.file = resolve(folder, positionals[0]);
    const stats = statSync(launch.file, { throwIfNoEntry: false });
    if (!stats) throw new InputError(`"${positionals[0]}" is neither a file nor a command. Try --help.`);
    if (!stats.isFile()) throw new InputError(`"${positionals[0]}" is not a file.`);
  }
  if (game === undefined) {
    const [stray] = Object.keys(choices);
    if (stray) throw new InputError(`--${stray} needs --game.`);
    return launch;
  }

  const { mode, seed, ...options } = choices;
  const { modes } = choose('game', game, games);
  const entry = mode === undefined ? modes[0]! : choose('mode', mode, modes);
  const checked = v.safeParse(v.optional(seedSchema), seed);
  if (!checked.success) throw new InputError(checked.issues[0].message);
  return { ...launch, play: { mode: entry.id, options: resolveOptions(entry, options), seed } };
}
