import type { Bot, Mode, Outcome, Result } from './mode.ts';
import { playThrough, resultOf, tickPosition, type Position, type Recording, type Run } from './run.ts';

/** The pace at which a bot takes turns: slow enough to follow. */
const BOT_TURN_MS = 900;

/** A run being played and recorded. Given a recording, it carries on from its end. */
export class Session<State = unknown, Input = unknown, Event = unknown> {
  readonly position: Position<State>;
  private readonly inputs: Recording['inputs'];

  constructor(
    readonly mode: Mode<State, Input, Event>,
    { options, seed, inputs = [], end = 0 }: Pick<Run, 'options' | 'seed'> & Partial<Recording>,
  ) {
    this.inputs = [...inputs];
    this.position = playThrough(mode, { options, seed, inputs, end });
  }

  get state(): State {
    return this.position.state;
  }

  get outcome(): Outcome | undefined {
    return this.mode.outcome(this.state);
  }

  get result(): Result {
    return resultOf(this.mode, this.position);
  }

  get recording(): Recording {
    return { inputs: this.inputs, end: this.position.at };
  }

  /** Whether a tick can happen now. */
  get ticking(): boolean {
    return this.mode.clock !== undefined && !this.outcome && !this.mode.clock.waiting(this.state);
  }

  /** Returns `undefined` if the input is refused. */
  send(input: Input): Event[] | undefined {
    const events = this.outcome ? undefined : this.mode.apply(this.state, input);
    if (events) this.position.applied = this.inputs.push([this.position.at, input]);
    return events;
  }

  /** One step of a real-time mode. */
  tick(): Event[] {
    if (!this.mode.clock || !this.ticking) return [];
    const reply = this.mode.opponent?.(this.state);
    const replied = reply === undefined ? undefined : this.send(reply);
    const events = tickPosition(this.mode.clock, this.position) as Event[];
    return replied?.length ? [...replied, ...events] : events;
  }

  /** Moves a turn-based mode's clock on to `ms`. */
  waitUntil(ms: number): void {
    if (this.mode.clock || this.outcome) return;
    this.position.ms = this.position.at = Math.max(this.position.at, Math.round(ms));
  }

  /** Lets a bot play one tick or turn. Returns false once the game is over or the bot is stuck. */
  playWith(bot: Bot<State, Input>): boolean {
    if (this.outcome) return false;
    this.waitUntil(this.position.ms + BOT_TURN_MS);
    const input = bot.choose(this.state);
    const moved = input !== undefined && this.send(input) !== undefined;
    if (!this.ticking) return moved;
    this.tick();
    return true;
  }
}
