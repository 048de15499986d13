import { plural } from '../../core/format.ts';
import { roll, seedRandom, type RandomState } from '../../core/random.ts';
import { blockAt, clearance, contacts, overlap, rightOf, shift, topOf, without } from '../physics.ts';
import type { Blocks, Rect, Side, Terrain } from '../physics.ts';
import { settle, type Step } from '../steps.ts';
import { cornerOf, formatCommand, HELP, parseCommand, type Command } from './commands.ts';

export const WORLD: Terrain & { height: number } = { width: 80, height: 25, ledges: [] };
const IDS = [0, 1, 2, 3, 4, 5, 6, 7, 8, 9];
const OUTSIDE = `outside the world, which is ${WORLD.width}x${WORLD.height}`;

interface Position {
  blocks: Blocks;
  random: RandomState;
}

/** Its seed and the commands in `past` are enough to build it again, ids included. */
export interface World extends Position {
  seed: string;
  /** Each change that has not been undone, with the position before it. */
  past: (Position & { command: string })[];
}

export interface Answer {
  ok: boolean;
  message: string;
  /** Empty unless the world changed. */
  steps: Step[];
  exit?: boolean;
}

/** What a command does before gravity, or the cause of its refusal. */
type Change = { step: Step; describe(settled: Blocks): string } | string;

export function newWorld(seed: string): World {
  return { seed, blocks: [], random: seedRandom(seed), past: [] };
}

function isInside(rect: Rect): boolean {
  return rect.x >= 0 && rect.y >= 0 && rightOf(rect) <= WORLD.width && topOf(rect) <= WORLD.height;
}

/** Why a rectangle cannot be created, if it cannot. */
export function objectionTo(blocks: Blocks, rect: Rect): string | undefined {
  if (rect.width <= 0 || rect.height <= 0) return 'the size is not positive';
  if (!isInside(rect)) return OUTSIDE;
  const overlapped = blocks.filter((block) => overlap(block, rect)).map(({ id }) => id);
  if (overlapped.length > 0) return `overlaps ${overlapped.join(' and ')}`;
  return blocks.length === IDS.length ? 'there are ten already; delete one first' : undefined;
}

const placeOf = (blocks: Blocks, id: number) => cornerOf(blocks.find((block) => block.id === id)!);

function create(world: World, rect: Rect): Change {
  const objection = objectionTo(world.blocks, rect);
  if (objection) return objection;
  const unused = IDS.filter((digit) => world.blocks.every(({ id }) => id !== digit));
  const id = roll(world, (dice) => dice.pick(unused));
  return {
    step: { type: 'add', blocks: [...world.blocks, { ...rect, id, kind: id }] },
    describe: (settled) => `Created rectangle ${id}, which rests at ${placeOf(settled, id)}.`,
  };
}

function move(blocks: Blocks, cell: Rect, side: Side, distance: number): Change {
  if (distance <= 0) return 'the distance is not positive';
  const block = blockAt(blocks, cell.x, cell.y);
  if (!block) return nothingAt(cell);
  const { free, blocker } = clearance(WORLD, blocks, block, side);
  if (distance > free) {
    const room = `${block.id} has ${plural(free, 'free column')} on that side`;
    return `${blocker ? `blocked by ${blocker.id}` : OUTSIDE}; ${room}`;
  }
  const way = `${side < 0 ? 'left' : 'right'} by ${distance}`;
  return {
    step: { type: 'slide', blocks: shift(blocks, block, side * distance) },
    describe: (settled) => `Moved rectangle ${block.id} ${way}, to ${placeOf(settled, block.id)}.`,
  };
}

function remove(blocks: Blocks, cell: Rect): Change {
  const block = blockAt(blocks, cell.x, cell.y);
  if (!block) return nothingAt(cell);
  return {
    step: { type: 'remove', blocks: without(blocks, block) },
    describe: () => `Deleted rectangle ${block.id}.`,
  };
}

function nothingAt(cell: Rect): string {
  return isInside(cell) ? `nothing at that point (${cornerOf(cell)})` : OUTSIDE;
}

function changeOf(world: World, { verb, numbers: [x = 0, y = 0, across = 0, up = 0] }: Command): Change {
  const cell = { x: x - 1, y: y - 1, width: 1, height: 1 };
  if (verb === 'create') return create(world, { ...cell, width: across, height: up });
  if (verb === 'delete') return remove(world.blocks, cell);
  if (verb !== 'clear') return move(world.blocks, cell, verb === 'moveleft' ? -1 : 1, across);
  const message = `Cleared ${plural(world.blocks.length, 'rectangle')}.`;
  return { step: { type: 'remove', blocks: [] }, describe: () => message };
}

/** Pairs of ids in lateral contact, lowest first. */
export function contactIds(blocks: Blocks): number[][] {
  return contacts(blocks.toSorted((a, b) => a.id - b.id)).map((pair) => pair.map(({ id }) => id));
}

function accepted({ blocks }: World, message: string, steps: Step[]): Answer {
  const touching = contactIds(blocks).map((pair) => pair.join(' and '));
  return {
    ok: true,
    message: touching.length > 0 ? `${message} Lateral contact: ${touching.join(', ')}.` : message,
    steps,
  };
}

function refused(cause: string): Answer {
  return { ok: false, message: `Refused: ${cause}.`, steps: [] };
}

function undo(world: World): Answer {
  const before = world.past.pop();
  if (!before) return refused('there is nothing to undo');
  world.blocks = before.blocks;
  world.random = before.random;
  return accepted(world, `Undid "${before.command}".`, [{ type: 'rewind', blocks: world.blocks }]);
}

/** Carries out one command. A refused one changes nothing. */
export function execute(world: World, text: string): Answer {
  const command = parseCommand(text);
  if (typeof command === 'string') return refused(command);
  if (command.verb === 'help') return { ok: true, message: HELP, steps: [] };
  if (command.verb === 'exit') return { ok: true, message: 'Goodbye.', steps: [], exit: true };
  if (command.verb === 'undo') return undo(world);
  const { blocks, random } = world;
  const change = changeOf(world, command);
  if (typeof change === 'string') return refused(change);
  world.past.push({ blocks, random, command: formatCommand(command) });
  const steps = [change.step];
  world.blocks = settle(WORLD, change.step.blocks, steps);
  return accepted(world, change.describe(world.blocks), steps);
}
