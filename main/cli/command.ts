import { parseArgs, type ParseArgsOptionsConfig } from 'node:util';
import { InputError, messageOf } from '../../shared/core/errors.ts';

/** Commands are synchronous: the installed binary can run them without a display only as long as they are. */
export interface Command {
  /** The words that call it: `maze solve`. */
  name: string;
  /** What follows those words. */
  usage: string;
  summary: string;
  /** More lines for its `--help`. */
  details: string;
  /** 0 is success and 1 a negative answer. Bad input throws `InputError`. */
  run(args: string[]): 0 | 1;
}

export function readArguments<const Flags extends ParseArgsOptionsConfig>(
  args: string[],
  options: Flags,
  maxPositionals = 0,
) {
  try {
    const parsed = parseArgs({ args, options, allowPositionals: true });
    const extra = parsed.positionals[maxPositionals];
    if (extra !== undefined) throw new InputError(`Unexpected argument '${extra}'`);
    return parsed;
  } catch (error) {
    throw new InputError(`${messageOf(error).split(/\.\s|\.$/)[0]}. Try --help.`);
  }
}
