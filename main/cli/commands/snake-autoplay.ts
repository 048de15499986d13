import * as v from 'valibot';
import { InputError } from '../../../shared/core/errors.ts';
import { formatNumber, plural } from '../../../shared/core/format.ts';
import type { Options } from '../../../shared/core/mode.ts';
import { resolveOptions } from '../../../shared/core/options.ts';
import { buildReplay, writeReplay } from '../../../shared/core/replay.ts';
import { seedSchema } from '../../../shared/core/run-schema.ts';
import type { Run } from '../../../shared/core/run.ts';
import { Session } from '../../../shared/core/session.ts';
import { createAutopilot } from '../../../shared/snake/autopilot/index.ts';
import { classic } from '../../../shared/snake/modes.ts';
import { writeWhole } from '../../files.ts';
import { readArguments, type Command } from '../command.ts';
import { print, printError } from '../output.ts';

const MAX_GAMES = 100_000;
/** Leaves room for a game's number within the longest seed that a replay may hold. */
const SEED_STEM = 190;
const STEPS_PER_REPORT = 8192;
const CLEAR_LINE = '\r\u001B[K';

function readGames(text: string): number {
  const games = Number(text);
  if (/^\d+$/.test(text) && games >= 1 && games <= MAX_GAMES) return games;
  throw new InputError(`--games takes a whole number from 1 to ${formatNumber(MAX_GAMES)}, not "${text}".`);
}

function readSeed(text: string): string {
  const checked = v.safeParse(seedSchema, text);
  if (checked.success) return checked.output;
  throw new InputError(checked.issues[0].message);
}

function play(options: Options, seed: string, report: (percent: number) => void) {
  const session = new Session(classic, { options, seed });
  const bot = createAutopilot();
  const { state } = session;
  do {
    if (state.steps % STEPS_PER_REPORT === 0) report((100 * state.score) / state.board.tiles.length);
  } while (session.playWith(bot));
  return session;
}

function save(path: string, options: Options, seed: string, session: ReturnType<typeof play>): void {
  const id = crypto.randomUUID();
  const run: Run = { id, mode: classic.id, options, seed, origin: 'bot', ...session.recording };
  writeWhole(path, writeReplay(buildReplay(run, session.result, 'Autopilot', new Date().toISOString())));
}

/** `show` replaces the line of progress. The file is written as soon as there is a game to keep. */
function playAll(options: Options, seed: string, games: number, show: (line: string) => void, file?: string) {
  const steps: number[] = [];
  let won = 0;
  let fewest = Infinity;
  for (let game = 1; game <= games; game++) {
    const gameSeed = game === 1 ? seed : `${seed.slice(0, SEED_STEM)}-${game}`;
    const label = `Game ${formatNumber(game)} of ${formatNumber(games)}`;
    const session = play(options, gameSeed, (percent) => show(`${label}: ${Math.floor(percent)}% full`));
    steps.push(session.state.steps);
    if (session.result.won) won++;
    if (file === undefined || session.state.steps >= fewest) continue;
    fewest = session.state.steps;
    save(file, options, gameSeed, session);
  }
  return { games, won, meanSteps: steps.reduce((sum, each) => sum + each) / games, steps };
}

function summary({ games, won, meanSteps, steps }: ReturnType<typeof playAll>): string {
  const mean = plural(Math.round(meanSteps), 'step');
  const sorted = steps.toSorted((a, b) => a - b);
  const range = `from ${formatNumber(sorted[0]!)} to ${formatNumber(sorted.at(-1)!)}`;
  const pace = games === 1 ? `in ${mean}` : `in ${mean} on average, ${range}`;
  return `Won ${formatNumber(won)} of ${plural(games, 'game')} ${pace}.`;
}

export default {
  name: 'snake autoplay',
  usage: '[--size WxH] [--games N] [--seed TEXT] [--save FILE] [--json]',
  summary: 'Lets the autopilot fill the board of Classic Snake, and counts its steps.',
  details: [
    '--size   from 4x4 to 100x100; 24x16 unless given',
    `--games  from 1 to ${formatNumber(MAX_GAMES)}; 1 unless given`,
    '--seed   the first game is played on TEXT, the next on TEXT-2, and so on; random unless given',
    '--save   writes the shortest game as a .gridcade replay',
    '--json   prints games, won, meanSteps, steps (of each game), size and seed',
    'Exit 0 if every game is won, 1 if not.',
  ].join('\n'),
  run(args) {
    const { values } = readArguments(args, {
      size: { type: 'string' },
      games: { type: 'string', default: '1' },
      seed: { type: 'string' },
      save: { type: 'string' },
      json: { type: 'boolean' },
    });
    const options = resolveOptions(classic, values.size === undefined ? {} : { size: values.size });
    const games = readGames(values.games);
    const seed = readSeed(values.seed ?? crypto.randomUUID().slice(0, 8));
    if (values.save === '' || values.save === '-') throw new InputError('--save needs the name of a file.');
    // Loaded here, because importing it would slow the start of every other command.
    const onTerminal = process.getBuiltinModule('node:tty').isatty(2);
    const show = (line: string) => onTerminal && printError(CLEAR_LINE + line);
    let totals;
    try {
      totals = playAll(options, seed, games, show, values.save);
    } finally {
      show('');
    }
    if (values.json) print(`${JSON.stringify({ ...totals, size: options.size, seed })}\n`);
    else print(`Board ${options.size}, seed ${seed}\n${summary(totals)}\n`);
    return totals.won === games ? 0 : 1;
  },
} satisfies Command;
