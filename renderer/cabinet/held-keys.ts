import { DIRECTION_OF } from '../../shared/core/actions.ts';
import type { Press } from '../kit/game-ui.ts';
import { startRepeating } from '../kit/repeat.ts';

interface Receiver {
  press(press: Press): boolean;
  release(press: Press): void;
}

/** Remembers which actions are held, and repeats the newest at the player's rate instead of the system's. */
export class HeldKeys {
  private readonly held = new Map<string, Press>();
  private repeating: { code: string; stop(): void } | undefined;

  constructor(private readonly receiver: Receiver) {}

  press(code: string, press: Press): boolean {
    this.held.set(code, press);
    this.repeating?.stop();
    if (press.action in DIRECTION_OF || press.action === 'undo') {
      this.repeating = { code, stop: startRepeating(() => this.receiver.press({ ...press, repeat: true })) };
    }
    return this.receiver.press(press);
  }

  release(code: string): void {
    const press = this.held.get(code);
    this.held.delete(code);
    if (this.repeating?.code === code) this.repeating.stop();
    if (press) this.receiver.release(press);
  }

  releaseAll(): void {
    for (const code of this.held.keys()) this.release(code);
  }
}
