import type { ComponentType } from 'preact';
import type { Action } from '../../shared/core/actions.ts';
import type { TextFile } from '../../shared/protocol.ts';
import type { Pointer, Surface } from './scene.ts';
import type { Sound } from './sound.ts';

export interface Press {
  action: Action;
  /** Which of the action's two keys: 0 for the arrows and the gamepad, 1 for WASD. */
  hand: number;
  shift: boolean;
  /** Made by holding the key, at the delay and rate of the settings. */
  repeat: boolean;
}

export interface ViewContext<State, Input> extends Surface {
  /** The live state, which the engine changes in place. A seek or a restart builds a new view. */
  state: State;
  /** `demo` is a small silent card in the launcher: it shows the board and nothing else. */
  role: 'play' | 'replay' | 'demo';
  /** True until a run of this mode has been stored. */
  firstGame: boolean;
  /** Returns whether the engine took the input. Its events have reached `react` by then. */
  send(this: void, input: Input): boolean;
  /** `pitch` multiplies every frequency. */
  play(this: void, sound: Sound, pitch?: number): void;
  /** Shows one line of guidance under the board; '' clears it. `{grab}` or `{move}` becomes that action's keys. */
  say(this: void, text: string): void;
}

export interface Frame<State> {
  now: number;
  /** In a real-time mode, the share of a step that has passed since the last tick, from 0 to 1. */
  blend: number;
  /** The clock is held, as in the countdown after a pause. */
  stopped?: boolean;
  /** The run being raced, at the same time on its clock. */
  ghost?: { state: State; blend: number };
}

/** Draws one run and turns actions into its inputs. It holds no rules. */
export interface View<State = unknown, Event = unknown> {
  /** Starts the effects and sounds of what just happened. Fast replays skip it, so `draw` must not rely on it. */
  react(events: Event[]): void;
  /** Returns whether an animation needs another frame. Frames come anyway while the clock runs. */
  draw(frame: Frame<State>): boolean;
  /** Returns whether it used the press. An unused `pause` pauses. */
  press(press: Press): boolean;
  /** Also called for every held key before a pause. */
  release?(press: Press): void;
  pointer?(event: Pointer): void;
  destroy?(): void;
}

export interface ToolProps {
  /** What `save` was last given, in this or an earlier start of the app. */
  snapshot: string | undefined;
  /** A file that the player opened. */
  file: TextFile | undefined;
  save(this: void, snapshot: string): void;
  leave(this: void): void;
  showHelp(this: void): void;
}

/** The default export of `games/GAME/index.ts`. */
export interface GameUi {
  createView(mode: string, context: ViewContext<never, unknown>): View;
  /** By id. A tool fills the window, and is loaded when it is first opened. */
  tools?: Record<string, () => Promise<ComponentType<ToolProps>>>;
}
