import { createCommand } from './commands.ts';
import { drawPicture } from './picture.ts';
import { contactIds, execute, newWorld } from './world.ts';

export interface Scenario {
  name: string;
  commands: string[];
  /** The rectangles at the end, in the order of their creation, as `x,y+w,h`. */
  world: string;
  contacts?: number;
  /** Words that the refusal of the last command holds. Every other command must be accepted. */
  refusal?: string;
  /** Part of the picture, with `#` for an id. */
  picture?: string;
}

const TEN = Array.from({ length: 10 }, (_, index) => `${1 + 3 * index},1+2,2`);
const CREATE_TEN = TEN.map((rect) => `create ${rect}`);

export const SCENARIOS: readonly Scenario[] = [
  { name: 'A new rectangle falls to the floor', commands: ['create 5,10+8,4'], world: '5,1+8,4' },
  {
    name: 'One shared column is support',
    commands: ['create 1,1+4,2', 'create 4,9+5,1'],
    world: '1,1+4,2 4,3+5,1',
  },
  {
    name: 'The worked example',
    commands: ['create 1,3+12,5', 'create 9,6+11,3', 'create 18,10+6,3', 'moveleft 12,7+3'],
    world: '1,1+12,5 6,6+11,3 18,1+6,3',
  },
  {
    name: 'Gravity waits until a move is over',
    commands: ['create 2,1+2,3', 'create 9,1+2,3', 'create 2,4+2,1', 'moveright 3,4+7'],
    world: '2,1+2,3 9,1+2,3 9,4+2,1',
  },
  {
    name: 'A delete drops all that it carried',
    commands: ['create 1,1+3,3', 'create 2,8+3,2', 'create 4,15+2,2', 'delete 2,2'],
    world: '2,1+3,2 4,3+2,2',
  },
  {
    name: 'Touching sides are a contact',
    commands: ['create 1,1+2,5', 'create 3,1+2,1'],
    world: '1,1+2,5 3,1+2,1',
    contacts: 1,
  },
  {
    name: 'Tops and corners are no contact',
    commands: ['create 1,1+2,2', 'create 4,1+2,2', 'create 3,3+2,2'],
    world: '1,1+2,2 4,1+2,2 3,3+2,2',
  },
  { name: 'The far corner is inside the world', commands: ['create 80,25+1,1'], world: '80,1+1,1' },
  {
    name: 'A create past the edge is refused',
    commands: ['create 79,1+3,1'],
    world: '',
    refusal: 'outside the world',
  },
  {
    name: 'A move past the edge is refused',
    commands: ['create 3,1+2,2', 'moveleft 3,1+3'],
    world: '3,1+2,2',
    refusal: 'outside the world',
  },
  {
    name: 'An overlap is refused',
    commands: ['create 1,1+5,5', 'create 5,5+2,2'],
    world: '1,1+5,5',
    refusal: 'overlaps',
  },
  {
    name: 'A move cannot jump an obstacle',
    commands: ['create 1,1+2,2', 'create 6,1+1,1', 'moveright 1,1+30'],
    world: '1,1+2,2 6,1+1,1',
    refusal: 'blocked by',
  },
  {
    name: 'An empty point is refused',
    commands: ['delete 40,3'],
    world: '',
    refusal: 'nothing at that point',
  },
  {
    name: 'A size must be positive',
    commands: ['create 1,1+0,3'],
    world: '',
    refusal: 'size is not positive',
  },
  {
    name: 'A distance must be positive',
    commands: ['create 9,1+1,1', 'moveleft 9,1+-2'],
    world: '9,1+1,1',
    refusal: 'distance is not positive',
  },
  {
    name: 'An eleventh is refused',
    commands: [...CREATE_TEN, 'create 60,1+2,2'],
    world: TEN.join(' '),
    refusal: 'ten already',
  },
  {
    name: 'A delete frees its id',
    commands: [...CREATE_TEN, 'delete 1,1', 'create 60,1+2,2'],
    world: [...TEN.slice(1), '60,1+2,2'].join(' '),
  },
  { name: 'Undo takes back a clear', commands: ['create 7,7+2,2', 'clear', 'undo'], world: '7,1+2,2' },
  { name: 'Case and spaces do not matter', commands: ['CREATE  2 , 2 + 3 , 1'], world: '2,1+3,1' },
  { name: 'A typing slip gets a suggestion', commands: ['craete 1,1+2,2'], world: '', refusal: '"create"' },
  {
    name: 'The picture has border, filling and id',
    commands: ['create 1,1+6,3'],
    world: '1,1+6,3',
    picture: ' 3|xxxxxx\n 2|x+#++x\n 1|xxxxxx',
  },
];

export interface Verdict {
  name: string;
  ok: boolean;
  /** What went wrong, or ''. */
  fault: string;
}

/** Runs a scenario in a world of its own. */
export function judge({ name, commands, ...wanted }: Scenario): Verdict {
  const world = newWorld(name);
  const faults = commands.flatMap((command, index) => {
    const { ok, message } = execute(world, command);
    const refusal = index === commands.length - 1 ? wanted.refusal : undefined;
    return (refusal ? !ok && message.includes(refusal) : ok) ? [] : [`"${command}" gave: ${message}`];
  });
  const { blocks } = world;
  const found = blocks.map((block) => createCommand(block).split(' ')[1]).join(' ');
  if (found !== wanted.world) faults.push(`The world is "${found}", not "${wanted.world}".`);
  if (new Set(blocks.map(({ id }) => id)).size < blocks.length) faults.push('Two rectangles share an id.');
  const touching = contactIds(blocks).length;
  if (touching !== (wanted.contacts ?? 0)) faults.push(`The number of contacts is ${touching}.`);
  if (wanted.picture && !drawPicture(blocks).includes(wanted.picture.replace('#', String(blocks[0]?.id)))) {
    faults.push('The picture is wrong.');
  }
  return { name, ok: faults.length === 0, fault: faults.join(' ') };
}

export function describeVerdict({ name, ok, fault }: Verdict): string {
  return ok ? `PASS  ${name}` : `FAIL  ${name}. ${fault}`;
}

export function describeTally(verdicts: Verdict[]): string {
  return `${verdicts.filter(({ ok }) => ok).length} of ${verdicts.length} scenarios passed.`;
}
