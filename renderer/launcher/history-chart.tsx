import { formatResult, plural } from '../../shared/core/format.ts';
import type { Ranking, Result } from '../../shared/core/mode.ts';

/** The current player's latest results, as bars from oldest to newest, with the best one marked. */
export function HistoryChart({ history, ranking }: { history: readonly Result[]; ranking: Ranking }) {
  if (history.length === 0) return <p class="blank muted">Your results will be charted here.</p>;
  const values = history.map(({ score, ms }) => (ranking === 'time' ? ms : score));
  const highest = Math.max(...values);
  const bestAt = values.indexOf(ranking === 'time' ? Math.min(...values) : highest);
  const best = formatResult(ranking, history[bestAt]!);
  const summary = `${plural(history.length, 'recent run')} · best ${best} · latest ${formatResult(ranking, history.at(-1)!)}`;
  return (
    <figure class="history">
      <div aria-hidden="true">
        {values.map((value, index) => (
          <i
            key={index}
            data-best={index === bestAt ? best : undefined}
            style={{ height: `${(100 * value) / (highest || 1)}%` }}
          />
        ))}
      </div>
      <figcaption class="muted">{summary}</figcaption>
    </figure>
  );
}
