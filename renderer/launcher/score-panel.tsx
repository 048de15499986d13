import { useState } from 'preact/hooks';
import { describeOptions } from '../../shared/core/options.ts';
import { isTool } from '../../shared/core/mode.ts';
import { call } from '../kit/ipc.ts';
import { Hints, useCommands, type Hint } from '../kit/key-hints.tsx';
import { useScores } from '../kit/use-scores.ts';
import { choice, neighbour, rankingOf, tableOf } from './choice.ts';
import { HistoryChart } from './history-chart.tsx';
import { ScoreRows } from './score-rows.tsx';

const VIEWS = ['High scores', 'Best of each', 'Your history'] as const;

export function ScorePanel() {
  const { entry, options } = choice.value;
  const ranking = rankingOf(choice.value);
  const ref = ranking && tableOf(choice.value);
  const table = useScores(JSON.stringify(ref), () => ref && call('table', ref));
  const [view, setView] = useState<(typeof VIEWS)[number]>(VIEWS[0]);
  const next = neighbour(VIEWS, view, 1);
  const hints: Hint[] = ranking ? [{ keys: ['T'], label: next, run: () => setView(next) }] : [];
  useCommands(hints);

  const rows = view === 'High scores' ? table?.top : table?.bests;
  const subtitle = ranking === 'stars' ? ['Total stars'] : describeOptions(entry, options);
  return (
    <section class="score-panel panel" aria-label="Scores">
      <header>
        <h2>{ranking ? view : entry.title}</h2>
        <p class="muted">
          {ranking
            ? [entry.title, ...subtitle].join(' · ')
            : isTool(entry)
              ? 'A tool'
              : 'Just for fun: no table'}
        </p>
      </header>
      {!ranking ? (
        <ul class="rules" tabIndex={0}>
          {entry.rules.slice(0, 4).map((rule) => (
            <li key={rule}>{rule}</li>
          ))}
        </ul>
      ) : view === 'Your history' ? (
        <>
          <HistoryChart history={table?.history ?? []} ranking={ranking} />
          <Hints hints={hints} />
        </>
      ) : (
        <ScoreRows
          rows={rows}
          ranking={ranking}
          idle={[...(rows?.length ? [{ keys: ['Tab'], label: 'Replays and ghosts' }] : []), ...hints]}
        />
      )}
    </section>
  );
}
