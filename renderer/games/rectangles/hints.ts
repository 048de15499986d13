import type { PairsState } from '../../../shared/rectangles/pairs/mode.ts';
import type { findHint, Hint } from '../../../shared/rectangles/pairs/solver.ts';
import type { Blocks } from '../../../shared/rectangles/physics.ts';

/** Searches in a worker, so that a hard position never holds up a key. */
export class Hints {
  private worker?: Worker;
  private asked?: Blocks;
  private answer?: Hint;

  constructor(
    private readonly state: PairsState,
    private readonly found: (hint: Hint) => void,
  ) {}

  /** The hint for the present position, if one was asked for. */
  get current(): Hint | 'searching' | undefined {
    return this.asked === this.state.blocks ? (this.answer ?? 'searching') : undefined;
  }

  ask(): void {
    if (this.current === 'searching') return;
    const { width, ledges, past, blocks } = this.state;
    this.stop();
    this.asked = blocks;
    this.worker = new Worker(new URL('./hint-worker.ts', import.meta.url), { type: 'module' });
    this.worker.onmessage = ({ data }: MessageEvent<Hint>) => {
      this.worker?.terminate();
      this.answer = data;
      if (this.current) this.found(data);
    };
    this.worker.postMessage([{ width, ledges }, [...past, blocks]] satisfies Parameters<typeof findHint>);
  }

  stop(): void {
    this.worker?.terminate();
    this.asked = this.answer = undefined;
  }
}
