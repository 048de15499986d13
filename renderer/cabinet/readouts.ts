import { signal } from '@preact/signals';
import { formatNumber, formatTime } from '../../shared/core/format.ts';
import type { Mode, Options } from '../../shared/core/mode.ts';
import type { Position } from '../../shared/core/run.ts';

export interface Readout {
  label: string;
  value: string;
}

/** The figures above the board. They are worked out every frame, but touch the page only when one changes. */
export class Readouts {
  readonly shown = signal<Readout[]>([]);

  update(mode: Mode, options: Options, { state, ms }: Position, extra?: Readout): void {
    const next = mode.readouts(state).map(({ label, value }) => ({
      label,
      value: typeof value === 'number' ? formatNumber(value) : value,
    }));
    // A turn-based game shows no clock, so that it is still while the player thinks.
    if (mode.clock)
      next.push({
        label: 'Time',
        value: mode.ranking(options) === 'time' ? formatTime(ms, true) : formatTime(ms),
      });
    if (extra) next.push(extra);
    const before = this.shown.peek();
    const same = (each: Readout, index: number) =>
      each.label === before[index]?.label && each.value === before[index].value;
    if (next.length !== before.length || !next.every(same)) this.shown.value = next;
  }
}
