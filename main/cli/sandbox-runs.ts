import { commandText, HELP } from '../../shared/rectangles/sandbox/commands.ts';
import { DEMO } from '../../shared/rectangles/sandbox/demo.ts';
import { drawPicture } from '../../shared/rectangles/sandbox/picture.ts';
import { runScript, type ScriptLine } from '../../shared/rectangles/sandbox/script.ts';
import {
  describeTally,
  describeVerdict,
  judge,
  SCENARIOS,
} from '../../shared/rectangles/sandbox/self-test.ts';
import {
  contactIds,
  execute,
  newWorld,
  type Answer,
  type World,
} from '../../shared/rectangles/sandbox/world.ts';
import { print } from './output.ts';
import { ask } from './terminal.ts';

type Result = ScriptLine & Answer;

const freshWorld = () => newWorld(String(Math.random()));
const exitCode = (checks: { ok: boolean }[]) => (checks.every(({ ok }) => ok) ? 0 : 1);

function printJson(value: object): void {
  print(`${JSON.stringify(value)}\n`);
}

function reportOf({ blocks }: World, results: Result[]) {
  return {
    rectangles: blocks.map(({ id, x, y, width, height }) => ({ id, x: x + 1, y: y + 1, width, height })),
    contacts: contactIds(blocks),
    results: results.map(({ line, ok, message }) => ({ line, ok, message })),
  };
}

function printAnswer({ blocks }: World, { ok, message, steps }: Answer, heading = ''): void {
  const aboutWorld = !ok || steps.length > 0;
  print(`${heading}${message}\n${aboutWorld ? `${drawPicture(blocks)}\n\n` : ''}`);
}

export function printScript(lines: ScriptLine[], json: boolean): 0 | 1 {
  const world = freshWorld();
  const results: Result[] = [];
  for (const result of runScript(world, lines)) {
    results.push(result);
    if (!json) printAnswer(world, result, `Line ${result.line}:${result.message === HELP ? '\n' : ' '}`);
  }
  if (json) printJson(reportOf(world, results));
  return exitCode(results);
}

export function printDemo(json: boolean): 0 {
  const scenes = DEMO.map(({ title, beats }, index) => {
    const world = freshWorld();
    if (!json) print(`Demo ${index + 1} of ${DEMO.length}: ${title}\n\n`);
    const results = beats.map(([narration, text], beat) => {
      const answer = execute(world, text);
      if (!json) printAnswer(world, answer, `${narration}\n> ${text}\n`);
      return { line: beat + 1, text, ...answer };
    });
    return { title, ...reportOf(world, results) };
  });
  if (json) printJson({ scenes });
  return 0;
}

export function printSelfTest(json: boolean): 0 | 1 {
  const verdicts = SCENARIOS.map(judge);
  if (json) printJson({ verdicts });
  else print(`${verdicts.map(describeVerdict).join('\n')}\n\n${describeTally(verdicts)}\n`);
  return exitCode(verdicts);
}

function interact(): 0 {
  const world = freshWorld();
  print(`The world is 80x25, with 1,1 at the bottom left. Commands:\n${HELP}\n\n`);
  for (let line; (line = ask('> ')) !== undefined;) {
    if (!commandText(line)) continue;
    const answer = execute(world, commandText(line));
    printAnswer(world, answer);
    if (answer.exit) break;
  }
  return 0;
}

const MENU = [
  { title: 'Demo', run: () => printDemo(false) },
  { title: 'Interactive', run: interact },
  { title: 'Self-test', run: () => printSelfTest(false) },
];

/** The menu that a terminal gets. */
export function converse(): 0 | 1 {
  print(`Rectangles sandbox\n\n${MENU.map(({ title }, index) => `  ${index + 1}  ${title}\n`).join('')}\n`);
  for (;;) {
    const typed = ask('Choose 1, 2 or 3: ')?.trim().toLowerCase();
    if (typed === undefined || typed === 'exit') return 0;
    const choice = MENU.find(
      ({ title }, index) => typed === String(index + 1) || typed === title.toLowerCase(),
    );
    if (choice) return choice.run();
  }
}
