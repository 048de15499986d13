import type { GenericSchema } from 'valibot';
import type { Action } from './actions.ts';

/** Every option is text, as on the command line: `{ size: '24x16', speed: 'normal' }`. */
export type Options = Readonly<Record<string, string>>;

export interface OptionSpec {
  label: string;
  /** The launcher's letter for it, if it has one. The launcher itself uses C D M N O Q T W X. */
  key?: string;
  choices: readonly { value: string; label: string }[];
  default: string;
  /** Values beyond the choices, such as any board size. `read` gives the canonical spelling. */
  custom?: { expected: string; read(text: string): string | undefined };
  /** Set by the arcade, never offered to the player. */
  hidden?: boolean;
}

export interface Outcome {
  won: boolean;
  /** Heads the end screen. */
  headline: string;
  /** One line under it: what ended the game. */
  note?: string;
}

export interface Result {
  score: number;
  /** Unpaused playing time. */
  ms: number;
  won: boolean;
}

/** `score`: highest first. `time`: fastest won run first. `stars`: players, by the sum of their best on each stage. */
export type Ranking = 'score' | 'time' | 'stars';

export interface Control {
  /** `move` stands for the four directions. */
  action: Action | 'move';
  shift?: boolean;
  label: string;
}

export interface Bot<State, Input> {
  /** The next input, or none. A real-time bot is asked once before each tick. */
  choose(state: State): Input | undefined;
}

interface Listing {
  /** `game/mode`, in lower case. */
  id: string;
  title: string;
  /** Two to four words beside the title in the launcher. */
  tagline: string;
  /** Short sentences for the help screen. The first explains the mode on its own. */
  rules: readonly string[];
  options: Readonly<Record<string, OptionSpec>>;
}

/** The rules of one way to play. State is changed in place and survives `structuredClone`. */
export interface Mode<State = unknown, Input = unknown, Event = unknown> extends Listing {
  controls: readonly Control[];
  /** Inputs are small JSON values: they are what a replay stores. */
  input: GenericSchema<Input>;
  start(options: Options, seed: string): State;
  /** Returns `undefined`, having changed nothing, if the input is refused. Refused inputs are not recorded. */
  apply(state: State, input: Input): Event[] | undefined;
  /** Real-time modes only. */
  clock?: {
    tick(state: State): Event[];
    /** How long the next tick lasts. */
    stepMs(state: State): number;
    /** While true no tick happens and no time passes: the game waits for an input. */
    waiting(state: State): boolean;
  };
  score(state: State): number;
  /** How far along a run is, for the lead over a ghost, where the score does not say. */
  progress?: { unit: string; of(state: State): number };
  /** Figures above the board. The cabinet adds the time and the best result. */
  readouts(state: State): { label: string; value: string | number }[];
  outcome(state: State): Outcome | undefined;
  /** `undefined` for a run that enters no table and is not stored. */
  ranking(options: Options): Ranking | undefined;
  /** The computer's move in a duel, asked once before each tick and recorded like a player's. */
  opponent?(state: State): Input | undefined;
  /** Plays for Watch and for the launcher's demo. Each call makes a bot for one game. */
  bot?(): Bot<State, Input>;
  /** With `--cheats`, letters that force an end screen. */
  cheats?: Readonly<Record<string, Outcome>>;
  /** A series of stages that share one table, ranked by `stars`. */
  campaign?: {
    /** The option that names the stage. */
    stage: string;
    /** The options of a new attempt, given the inputs of the player's earlier ones on that stage. */
    carry(options: Options, earlier: readonly (readonly Input[])[]): Options;
  };
}

/** A workbench with no runs and no table. The cabinet hosts it and keeps its snapshot. */
export interface Tool extends Listing {
  tool: true;
  /** Takes any opened file that is not a replay. */
  opensFiles?: boolean;
}

export interface Game {
  id: string;
  title: string;
  /** The first is the default. */
  modes: readonly (Mode | Tool)[];
  /** Played by its bot on the launcher's card, and shown from `fromMs` on. */
  demo: { mode: string; options: Options; fromMs?: number };
  /** Played on one seed by everyone each day. */
  daily: { mode: string; options: Options };
}

export function isTool(entry: Mode | Tool): entry is Tool {
  return 'tool' in entry;
}
