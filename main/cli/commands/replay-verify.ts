import { InputError } from '../../../shared/core/errors.ts';
import { formatNumber, formatTime } from '../../../shared/core/format.ts';
import { parseReplay, type Replay } from '../../../shared/core/replay.ts';
import { IllegalRun } from '../../../shared/core/run.ts';
import { withoutPause } from '../../../shared/core/verify.ts';
import { verifyingReplay } from '../../../shared/read-replay.ts';
import { readText } from '../../files.ts';
import { readArguments, type Command } from '../command.ts';
import { print } from '../output.ts';

function faultOf(replay: Replay): string | null {
  try {
    withoutPause(verifyingReplay(replay));
    return null;
  } catch (error) {
    if (error instanceof IllegalRun) return error.message;
    throw error;
  }
}

function summary({ mode, player, result }: Replay): string {
  const figures = `score ${formatNumber(result.score)} in ${formatTime(result.ms, true)}`;
  return `${mode} by ${player}, ${figures}${result.won ? ', won' : ''}.`;
}

export default {
  name: 'replay verify',
  usage: 'FILE [--json]',
  summary: 'Plays a .gridcade replay again and checks that it gives the result it states.',
  details: [
    'FILE may be - for standard input.',
    '--json prints valid, reason, id, mode, options, seed, player and the stated result.',
    'Exit 0 if the replay gives its result, 1 if not or if an input is illegal, 2 if it is unreadable.',
  ].join('\n'),
  run(args) {
    const { values, positionals } = readArguments(args, { json: { type: 'boolean' } }, 1);
    if (positionals[0] === undefined) throw new InputError('Name the replay file to verify. Try --help.');
    const replay = parseReplay(readText(positionals[0]));
    const reason = faultOf(replay);
    const { id, mode, options, seed, player, result } = replay;
    const valid = reason === null;
    if (values.json) print(`${JSON.stringify({ valid, reason, id, mode, options, seed, player, result })}\n`);
    else print(valid ? `Verified: ${summary(replay)}\n` : `Not verified. ${reason}\n`);
    return valid ? 0 : 1;
  },
} satisfies Command;
