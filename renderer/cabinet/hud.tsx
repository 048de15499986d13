import { gameOf } from '../../shared/catalog.ts';
import type { Mode } from '../../shared/core/mode.ts';
import { describeOptions } from '../../shared/core/options.ts';
import type { Run } from '../../shared/core/run.ts';
import type { Readout, Readouts } from './readouts.ts';

function describeOrigin({ origin, seed }: Run): string[] {
  if (origin === 'chosen') return [`Seed ${seed}`];
  return origin.startsWith('daily:') ? ['Daily challenge'] : [];
}

function Figures({ readouts, best }: Pick<HudProps, 'readouts' | 'best'>) {
  return (
    <dl class="readouts">
      {[...readouts.shown.value, ...(best ? [best] : [])].map(({ label, value }) => (
        <div key={label}>
          <dt>{label}</dt>
          <dd class="figures">{value}</dd>
        </div>
      ))}
    </dl>
  );
}

interface HudProps {
  mode: Mode;
  run: Run;
  readouts: Readouts;
  best?: Readout;
  /** Whose run it is, if not the player's. */
  credit?: string;
}

export function Hud({ mode, run, readouts, best, credit }: HudProps) {
  const parts = [credit ?? [], mode.title, describeOptions(mode, run.options), describeOrigin(run)].flat();
  return (
    <header class="hud">
      <div>
        <h1>{gameOf(mode).title}</h1>
        <p class="muted">{parts.join(' · ')}</p>
      </div>
      <Figures readouts={readouts} best={best} />
    </header>
  );
}
