import { useState } from 'preact/hooks';
import { findMode, games } from '../../shared/catalog.ts';
import { formatResult } from '../../shared/core/format.ts';
import type { Game } from '../../shared/core/mode.ts';
import { entersTable, tableKey } from '../../shared/core/table.ts';
import { dailySetup } from '../../shared/daily.ts';
import type { Answer, UnfinishedRun } from '../../shared/protocol.ts';
import { accentOf } from '../games/registry.ts';
import { Dialog } from '../kit/dialog.tsx';
import { call } from '../kit/ipc.ts';
import { useScores } from '../kit/use-scores.ts';
import { choice } from './choice.ts';
import { ScoreRows } from './score-rows.tsx';

interface DailyProps {
  daily: Answer<'daily'>;
  unfinished: readonly UnfinishedRun[];
  onClose(this: void): void;
}

export function DailyDialog({ daily: { date, streak, attempts }, unfinished, onClose }: DailyProps) {
  const [shown, setShown] = useState(choice.value.game);
  const setup = dailySetup(shown, date);
  const table = useScores(JSON.stringify(setup), () => call('table', setup));

  function statusOf(game: Game): string {
    const own = dailySetup(game, date);
    const mode = findMode(own.mode);
    const ranking = mode.ranking(own.options)!;
    const attempt = attempts[own.mode];
    if (unfinished.some((run) => run.tableKey === tableKey(mode, own))) return 'Continue';
    if (!attempt) return 'Not played yet';
    return `${entersTable(ranking, attempt) ? formatResult(ranking, attempt) : 'Unsolved'} today · practise`;
  }

  return (
    <Dialog title="Daily challenge" class="daily" onClose={onClose}>
      <p class="muted">
        The same three games for everyone on {date} (UTC).
        <br />
        Your first attempt ranks
        {streak > 0 ? ` and keeps your ${streak}-day streak going.` : ' and starts a streak.'}
      </p>
      <div class="dailies">
        {games.map((game) => (
          <button
            key={game.id}
            type="button"
            aria-pressed={game === shown}
            autofocus={game === shown}
            style={{ '--accent': accentOf(game.id) }}
            onFocus={() => setShown(game)}
            onClick={() => call('play', { ...game.daily, daily: true })}
          >
            <span class="title">{game.title}</span>
            <span>{statusOf(game)}</span>
          </button>
        ))}
      </div>
      <ScoreRows
        rows={table?.top}
        ranking={findMode(setup.mode).ranking(setup.options)!}
        idle={[
          { keys: ['ArrowLeft', 'ArrowRight'], label: 'Game' },
          { keys: ['Enter'], label: 'Play' },
          ...(table?.top.length ? [{ keys: ['ArrowDown'], label: 'Replays and ghosts' }] : []),
        ]}
      />
    </Dialog>
  );
}
