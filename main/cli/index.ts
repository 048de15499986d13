import { version } from '../../package.json';
import { InputError, messageOf } from '../../shared/core/errors.ts';
import type { Command } from './command.ts';
import { readLaunch, withoutChromiumSwitches } from './launch.ts';
import { print, printError } from './output.ts';

const COMMANDS = Object.values(
  import.meta.glob<Command>('./commands/*.ts', { eager: true, import: 'default' }),
);

function usageOf({ name, usage, summary }: Command): string {
  return `  gridcade ${name} ${usage}\n      ${summary}\n`;
}

function overview(): string {
  return `Gridcade ${version}: Snake, Rectangles and Maze

Usage:
  gridcade [FILE] [--data-dir DIR] [--cheats]
      Opens the launcher. A maze or replay FILE opens at once.
  gridcade --game GAME [--mode MODE] [--seed TEXT] [--size WxH] [--speed SPEED]
      Goes straight to a fresh run.
${COMMANDS.map(usageOf).join('')}
Exit 0 is success, 1 a negative answer, 2 bad input or usage.
`;
}

function dispatch(args: string[]): number | undefined {
  const family = COMMANDS.filter(({ name }) => name.split(' ')[0] === args[0]);
  const command = family.find(({ name }) => name.split(' ').every((word, index) => word === args[index]));
  if (args.includes('--version')) print(`${version}\n`);
  else if (args.includes('--help') || args.includes('-h') || args[0] === 'help') {
    print(command ? `Usage:\n${usageOf(command)}\n${command.details}\n` : overview());
  } else if (command) return command.run(args.slice(command.name.split(' ').length));
  else if (family.length > 0) {
    throw new InputError(`Expected ${family.map(({ name }) => `"gridcade ${name}"`).join(' or ')}.`);
  } else {
    // Checked here, so that a mistake is told on the terminal before any window opens.
    readLaunch(withoutChromiumSwitches(args), process.cwd());
    return undefined;
  }
  return 0;
}

/** Runs a subcommand and returns its exit code, or `undefined` if the arguments are for the arcade. */
export function runCommandLine(args: string[]): number | undefined {
  try {
    return dispatch(args);
  } catch (error) {
    // The reader of a pipe, such as `head`, has all that it wants.
    if ((error as NodeJS.ErrnoException).code === 'EPIPE') return 0;
    printError(`gridcade: ${messageOf(error)}\n`);
    return 2;
  }
}
