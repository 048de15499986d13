import type { Rect } from '../physics.ts';

/** Coordinates are as the user writes them, with (1,1) at the bottom left. */
const COMMANDS = {
  create: { form: 'x,y+w,h', does: 'makes a rectangle w wide and h high, with its bottom left at x,y' },
  moveright: { form: 'x,y+n', does: 'slides the rectangle that covers x,y to the right by n' },
  moveleft: { form: 'x,y+n', does: 'slides the rectangle that covers x,y to the left by n' },
  delete: { form: 'x,y', does: 'removes the rectangle that covers x,y' },
  undo: { form: '', does: 'takes back the last change' },
  clear: { form: '', does: 'removes every rectangle' },
  help: { form: '', does: 'lists the commands' },
  exit: { form: '', does: 'leaves the sandbox, or ends a script' },
};

type Verb = keyof typeof COMMANDS;

export interface Command {
  verb: Verb;
  /** In the order of its form. */
  numbers: number[];
}

export const VERBS = Object.keys(COMMANDS) as Verb[];

export const usageOf = (verb: Verb) => `${verb} ${COMMANDS[verb].form}`.trim();

export const HELP = VERBS.map((verb) => `${usageOf(verb).padEnd(17)}${COMMANDS[verb].does}`).join('\n');

export const MAX_COMMAND_LENGTH = 200;
const MAX_QUOTED = 24;

/** The command on a line, without its comment; '' if there is none. */
export function commandText(line: string): string {
  return line.split('#', 1)[0]!.trim();
}

function editDistance(from: string, to: string): number {
  let row = Array.from({ length: to.length + 1 }, (_, index) => index);
  for (const letter of from) {
    const next = [row[0]! + 1];
    for (let index = 0; index < to.length; index++) {
      next.push(Math.min(next[index]! + 1, row[index + 1]! + 1, row[index]! + Number(letter !== to[index])));
    }
    row = next;
  }
  return row.at(-1)!;
}

function unknown(typed: string): string {
  const word = typed.slice(0, MAX_QUOTED).trim();
  const lower = word.toLowerCase();
  // A word counts as near the command that it begins, however many letters are missing.
  const distance = (verb: Verb) => (verb.startsWith(lower) ? 0 : editDistance(lower, verb));
  const nearest = VERBS.reduce((best, verb) => (distance(verb) < distance(best) ? verb : best));
  return `unknown command "${word.replace(/\p{Cc}/gu, '?')}"; the nearest is "${nearest}"`;
}

/** Reads one command, or says why it cannot be read. */
export function parseCommand(text: string): Command | string {
  if (text.length > MAX_COMMAND_LENGTH) return `a command has at most ${MAX_COMMAND_LENGTH} characters`;
  const word = /^[\p{L}\s]*/u.exec(text)![0];
  const verb = VERBS.find((each) => each === word.replace(/\s/g, '').toLowerCase());
  if (!verb) {
    const first = word.split(/\s/, 1)[0]!.toLowerCase();
    const meant = VERBS.find((each) => each === first);
    return meant ? `expected "${usageOf(meant)}"` : unknown(word || text);
  }
  const pattern = COMMANDS[verb].form.replace(/[,+]/g, '\\$&').replace(/[a-z]/g, String.raw`\s*(-?\d+)\s*`);
  const match = new RegExp(`^${pattern}$`).exec(text.slice(word.length));
  return match ? { verb, numbers: match.slice(1).map(Number) } : `expected "${usageOf(verb)}"`;
}

export function formatCommand({ verb, numbers }: Command): string {
  const left = [...numbers];
  return `${verb} ${COMMANDS[verb].form.replace(/[a-z]/g, () => String(left.shift()))}`.trim();
}

/** A rectangle's bottom left corner, as commands write it. */
export const cornerOf = ({ x, y }: Pick<Rect, 'x' | 'y'>) => `${x + 1},${y + 1}`;

export const createCommand = (rect: Rect) => `create ${cornerOf(rect)}+${rect.width},${rect.height}`;
export const deleteCommand = (rect: Rect) => `delete ${cornerOf(rect)}`;

export function moveCommand(rect: Rect, by: number): string {
  return `${by < 0 ? 'moveleft' : 'moveright'} ${cornerOf(rect)}+${Math.abs(by)}`;
}
