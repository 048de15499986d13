import * as v from 'valibot';
import { InputError } from '../../core/errors.ts';
import { formatNumber } from '../../core/format.ts';
import { commandText, createCommand } from './commands.ts';
import { execute, newWorld, type Answer, type World } from './world.ts';

export const MAX_SCRIPT_BYTES = 2 ** 20;
export const MAX_COMMANDS = 10_000;

export interface ScriptLine {
  /** Counted from 1, as in an editor. */
  line: number;
  text: string;
}

/** The commands of a script. Throws `InputError`, before any has run, if it is no script or too long. */
export function readScript(script: string): ScriptLine[] {
  if (script.length > MAX_SCRIPT_BYTES) throw new InputError('The script is larger than 1 MiB.');
  if (script.includes('\0')) throw new InputError('This is not a script: it is not plain UTF-8 text.');
  const lines: ScriptLine[] = [];
  for (const [index, line] of script.split(/\r\n?|\n/).entries()) {
    const text = commandText(line);
    if (text && lines.push({ line: index + 1, text }) > MAX_COMMANDS) {
      throw new InputError(`The script has more than ${formatNumber(MAX_COMMANDS)} commands.`);
    }
  }
  if (lines.length === 0) throw new InputError('The script is empty: it has no commands.');
  return lines;
}

/** Runs the commands one at a time, as they are asked for, up to an `exit`. */
export function* runScript(world: World, lines: Iterable<ScriptLine>): Generator<ScriptLine & Answer> {
  for (const line of lines) {
    const answer = execute(world, line.text);
    yield { ...line, ...answer };
    if (answer.exit) return;
  }
}

/** The commands that led to this world or, if they are too many to read back, those that build it directly. */
function commandsOf({ past, blocks }: World): string[] {
  if (past.length <= MAX_COMMANDS) return past.map(({ command }) => command);
  return blocks.toSorted((a, b) => a.y - b.y).map(createCommand);
}

export function writeScript(world: World): string {
  const commands = commandsOf(world);
  return `# A Gridcade sandbox script\n${commands.join('\n') || 'clear'}\n`;
}

export function snapshotOf(world: World): string {
  return JSON.stringify({ seed: world.seed, commands: commandsOf(world) });
}

/** The world of a snapshot, with all that can be undone; `undefined` if the snapshot is damaged. */
export function restoreWorld(snapshot: string): World | undefined {
  const commands = v.pipe(v.array(v.string()), v.maxLength(MAX_COMMANDS));
  const read = v.safeParse(
    v.pipe(v.string(), v.parseJson(), v.object({ seed: v.string(), commands })),
    snapshot,
  );
  if (!read.success) return undefined;
  const world = newWorld(read.output.seed);
  for (const command of read.output.commands) execute(world, command);
  return world;
}
