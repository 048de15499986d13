import * as v from 'valibot';
import type { Options, Result } from './core/mode.ts';
import { recordingEntries, seedSchema, tableRefSchema } from './core/run-schema.ts';
import type { Run } from './core/run.ts';
import type { Row, Table } from './core/table.ts';
import { optionsSchema, playerNameSchema, settingsSchema, type Settings } from './settings.ts';

/** The largest file that is opened, dropped, pasted or fetched. */
export const MAX_FILE_BYTES = 64 * 2 ** 20;

export interface TextFile {
  name: string;
  text: string;
}

export interface Placing {
  result: Result;
  /** Its place in its table, however low; `null` if it enters none. */
  rank: number | null;
  /** The first row of that table, this run included. */
  best: Row | null;
  /** False while the run is only in memory, or if its mode is not stored. */
  saved: boolean;
}

export interface UnfinishedRun {
  id: string;
  tableKey: string;
  options: Options;
  /** As far as it has got. */
  result: Result;
}

export interface DailyStatus {
  /** Days in a row with a first attempt, up to today or yesterday. */
  streak: number;
  /** The player's first attempt today, by mode. */
  attempts: Record<string, Result>;
}

export interface ImportReport {
  added: number;
  updated: number;
  known: number;
  refused: number;
}

export interface Notice {
  /** A later notice with the same topic replaces it; one with no text takes it away. */
  topic: string;
  text: string;
  lasting?: boolean;
}

/** What main asks a cabinet to show. */
export type Programme =
  | {
      kind: 'play';
      run: Run;
      ghost?: { run: Run; player: string };
      best?: Result;
      firstGame: boolean;
      cheats: boolean;
    }
  | { kind: 'replay'; run: Run; player: string; result: Result }
  | { kind: 'watch'; run: Run }
  | { kind: 'tool'; tool: string; snapshot?: string; file?: TextFile }
  | { kind: 'idle' };

const nothing = v.undefined();
const id = v.pipe(v.string(), v.uuid());
const short = v.pipe(v.string(), v.maxLength(255));
const text = v.pipe(v.string(), v.maxLength(MAX_FILE_BYTES, 'The file is larger than 64 MiB.'));
const extension = v.picklist(['txt', 'map', 'svg', 'png']);
const recorded = v.object({ id, ...recordingEntries });

/** Every call that a page can make, with the schema of its one argument. No call names a path. */
export const CALLS = {
  hello: nothing,
  painted: nothing,
  changeSettings: v.partial(v.omit(settingsSchema, ['window'])),
  quit: nothing,
  openLog: nothing,

  play: v.object({
    mode: short,
    options: optionsSchema,
    seed: v.optional(seedSchema),
    daily: v.optional(v.boolean()),
    /** Gives up the table's unfinished run instead of continuing it. */
    anew: v.optional(v.boolean()),
    ownWindow: v.optional(v.boolean()),
  }),
  watch: v.object({ mode: short, options: optionsSchema }),
  replay: v.object({ id }),
  /** Without an id, these three take the run that the calling cabinet shows. */
  race: v.object({ id: v.optional(id), anew: v.optional(v.boolean()) }),
  saveReplay: v.object({ id: v.optional(id) }),
  challengeCode: v.object({ id: v.optional(id) }),

  keep: recorded,
  finish: recorded,
  forfeit: nothing,
  restart: v.object({ options: v.optional(optionsSchema) }),
  leave: nothing,
  settled: nothing,
  saveSnapshot: v.object({ tool: short, snapshot: text }),

  table: tableRefSchema,
  leaders: v.pipe(v.array(tableRefSchema), v.maxLength(20)),
  unfinished: nothing,
  daily: nothing,
  players: nothing,
  rename: v.object({ id, player: playerNameSchema }),
  remove: v.object({ id }),
  exportRuns: nothing,
  importRuns: nothing,

  /** Opens a replay or a maze: one that was dropped, or else one from a dialog. */
  open: v.optional(v.object({ name: short, text })),
  pickText: v.object({ title: short }),
  saveFile: v.object({
    name: v.pipe(short, v.regex(/^[\w-]+$/)),
    extension,
    content: v.pipe(v.instance(Uint8Array), v.maxLength(8 * MAX_FILE_BYTES)),
  }),
  fetchText: v.object({ url: v.pipe(v.string(), v.maxLength(4096)) }),
  cancelFetch: nothing,
};

export type CallName = keyof typeof CALLS;
export type Argument<Name extends CallName> = v.InferOutput<(typeof CALLS)[Name]>;

interface Answers {
  hello: { settings: Settings; notices: Notice[]; programme: Programme; mayHaveGamepad: boolean };
  /** Whether the race would replace an unfinished run, so that the player has to be asked first. */
  race: boolean;
  challengeCode: string;
  finish: Placing;
  table: Table;
  leaders: (Result | undefined)[];
  unfinished: UnfinishedRun[];
  daily: DailyStatus & { date: string };
  players: string[];
  /** `undefined` if the player cancels. */
  pickText: TextFile | undefined;
  /** The file's name, or `undefined` if the player cancels. */
  saveFile: string | undefined;
  fetchText: TextFile;
}

export type Answer<Name extends CallName> = Name extends keyof Answers ? Answers[Name] : void;
export type Reply = { value: unknown } | { error: string };

/** What main tells pages. */
export interface Announcements {
  settings: Settings;
  scoresChanged: undefined;
  mayHaveGamepad: boolean;
  notice: Notice;
  programme: Programme;
  /** Nobody is looking: the page was covered, its window lost the focus, or the system sleeps. */
  pause: undefined;
  /** The programme is about to end: keep the run, then call `settled`. */
  settle: undefined;
}

/** All that the preload gives a page. */
export interface Bridge {
  call(name: CallName, argument: unknown): Promise<Reply>;
  listen(listener: (name: keyof Announcements, payload: unknown) => void): void;
}
