import { InputError } from '../../../shared/core/errors.ts';
import { HELP } from '../../../shared/rectangles/sandbox/commands.ts';
import { MAX_SCRIPT_BYTES, readScript } from '../../../shared/rectangles/sandbox/script.ts';
import { readText } from '../../files.ts';
import { readArguments, type Command } from '../command.ts';
import { converse, printDemo, printScript, printSelfTest } from '../sandbox-runs.ts';
import { isTerminal } from '../terminal.ts';

const FLAG = { type: 'boolean', default: false } as const;

export default {
  name: 'rectangles',
  usage: '[FILE|-] [--demo] [--self-test] [--json]',
  summary: 'Runs the gravity sandbox: a script, or on a terminal a menu and a prompt.',
  details: `  FILE, -       a script, one command a line; - is standard input
  --demo        narrated scenarios
  --self-test   runs the built-in scenarios and shows each verdict
  --json        prints the rectangles, contacts and results as JSON

Commands (the world is 80x25, with 1,1 at the bottom left):
${HELP.replace(/^/gm, '  ')}

Exit 1 means that a command of the script was refused or a scenario failed.`,

  run(args) {
    const { values, positionals } = readArguments(args, { demo: FLAG, 'self-test': FLAG, json: FLAG }, 1);
    const [path] = positionals;
    if ([path !== undefined, values.demo, values['self-test']].filter(Boolean).length > 1) {
      throw new InputError('Give only one of FILE, --demo and --self-test.');
    }
    if (values.demo) return printDemo(values.json);
    if (values['self-test']) return printSelfTest(values.json);
    if (path === undefined && !values.json && isTerminal()) return converse();
    return printScript(readScript(readText(path ?? '-', MAX_SCRIPT_BYTES)), values.json);
  },
} satisfies Command;
