import type { Mode } from '../../core/mode.ts';
import type { Maze } from '../maze.ts';
import { TICK_MS } from './mover.ts';
import { keyInput, steer, trackKey, type KeyInput, type Runner, type RunnerEvent } from './runner.ts';

/** What the three games have in common. */
export interface MazeState {
  maze: Maze;
  runner: Runner;
  /** Until the first key the clock stands still, and the walls are hidden. */
  started: boolean;
  /** In a game of several mazes, which one this is, from 1. */
  level?: number;
  /** Ticks for which the runner cannot move. */
  stunned?: number;
}

export type MazeEvent =
  | RunnerEvent
  | { type: 'started' | 'finished' | 'unlocked' | 'caught' | 'revived' }
  | { type: 'countdown'; seconds: number }
  | { type: 'exited'; points: number; seconds?: number }
  | { type: 'gem'; room: number; points: number }
  | { type: 'woke'; room: number };

export type MazeMode<State> = Mode<State, KeyInput, MazeEvent>;

export const RUNNING_RULE =
  'Hold a key to run. Press a turn a little early and it is taken at the next opening.';

/** The controls and the clock of a maze game. */
export function running<State extends MazeState>(
  tick: (state: State) => MazeEvent[],
): Pick<MazeMode<State>, 'controls' | 'input' | 'apply' | 'clock'> {
  return {
    controls: [{ action: 'move', label: 'Run' }],
    input: keyInput,
    apply(state, input) {
      const wasHeld = state.runner.held.some((direction) => input === `-${direction}`);
      const pressed = trackKey(state.runner, input);
      if (!pressed) return wasHeld ? [] : undefined;
      if (state.stunned) return [];
      const events: MazeEvent[] = state.started ? [] : [{ type: 'started' }];
      state.started = true;
      return [...events, ...steer(state.maze, state.runner, pressed)];
    },
    clock: { tick, stepMs: () => TICK_MS, waiting: (state) => !state.started },
  };
}
