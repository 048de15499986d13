import { formatNumber, plural } from '../../shared/core/format.ts';
import type { Mode } from '../../shared/core/mode.ts';
import { Playback } from '../../shared/core/playback.ts';
import type { Position, Run } from '../../shared/core/run.ts';
import type { Frame } from '../kit/game-ui.ts';

/** A recorded run that keeps pace with a live one: by the clock, or turn for turn. */
export class Ghost {
  private readonly playback: Playback;

  constructor(
    private readonly mode: Mode,
    run: Run,
  ) {
    this.playback = new Playback(mode, run);
  }

  keepUp(live: Position, ms: number): NonNullable<Frame<unknown>['ghost']> {
    const { playback } = this;
    if (this.mode.clock) playback.advanceTo(live.at > 0 ? ms : -1);
    else while (!playback.ended && playback.position.applied < live.applied) playback.step();
    return { state: playback.position.state, blend: playback.blendAt(ms) };
  }

  describeLead(state: unknown): string {
    const { progress } = this.mode;
    const measure = (each: unknown) => progress?.of(each) ?? this.mode.score(each);
    const lead = Math.round(measure(state) - measure(this.playback.position.state));
    if (lead === 0) return 'level';
    const gap = progress ? plural(Math.abs(lead), progress.unit) : formatNumber(Math.abs(lead));
    return `${gap} ${lead > 0 ? 'ahead' : 'behind'}`;
  }
}
