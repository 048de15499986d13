import { DIRECTION_OF } from '../../../../shared/core/actions.ts';
import type { MazeState } from '../../../../shared/maze/games/rules.ts';
import type { KeyInput } from '../../../../shared/maze/games/runner.ts';
import type { Press, ViewContext } from '../../../kit/game-ui.ts';

/** Tells the engine when a direction goes down and up. Each has two keys, and is up when both are. */
export class Keys {
  private down: Press[] = [];

  constructor(private readonly context: ViewContext<MazeState, KeyInput>) {}

  press(press: Press): boolean {
    const direction = DIRECTION_OF[press.action];
    if (!direction) return false;
    if (press.repeat) return true;
    this.down.push(press);
    this.context.send(`+${direction}`);
    return true;
  }

  release({ action, hand }: Press): void {
    this.down = this.down.filter((other) => other.action !== action || other.hand !== hand);
    this.letGoOfTheRest();
  }

  /** Releases each direction that the engine has down but nobody holds. */
  letGoOfTheRest(): void {
    for (const direction of this.context.state.runner.held) {
      if (!this.down.some(({ action }) => DIRECTION_OF[action] === direction))
        this.context.send(`-${direction}`);
    }
  }
}
