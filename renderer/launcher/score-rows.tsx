import { useRef, useState } from 'preact/hooks';
import { formatResult } from '../../shared/core/format.ts';
import type { Ranking } from '../../shared/core/mode.ts';
import { TABLE_LENGTH, type Row } from '../../shared/core/table.ts';
import { playSound } from '../kit/audio.ts';
import { call } from '../kit/ipc.ts';
import { Hints, KeyCap, runCommand, type Hint } from '../kit/key-hints.tsx';
import { useKeys } from '../kit/keyboard.ts';
import { ask } from '../kit/questions.tsx';
import { runCommands } from '../kit/run-commands.ts';
import { ScoreTable } from '../kit/score-table.tsx';
import { sounds } from '../kit/sounds.ts';
import { neighbour } from './choice.ts';

function askToDelete(row: Row, ranking: Ranking): void {
  const what = ranking === 'stars' ? 'every level that earned it' : 'its replay';
  ask({
    title: 'Delete this row?',
    text: `${row.player}’s ${formatResult(ranking, row)} and ${what} will be gone for good.`,
    yes: { keys: ['Enter'], label: 'Delete', run: () => call('remove', { id: row.id }) },
  });
}

/** A table whose rows can be picked once it has the focus: to replay, race, save, share or delete. */
export function ScoreRows({
  rows: loaded,
  ranking,
  idle,
}: {
  /** None while they are on their way. */
  rows: readonly Row[] | undefined;
  ranking: Ranking;
  idle: readonly Hint[];
}) {
  const rows = loaded ?? [];
  const area = useRef<HTMLDivElement>(null);
  const [focused, setFocused] = useState(false);
  const [pickedId, setPickedId] = useState<string>();
  const picked = focused ? (rows.find(({ id }) => id === pickedId) ?? rows[0]) : undefined;
  const hints: Hint[] = picked
    ? [
        { keys: ['Enter'], also: ['V'], label: 'Replay', run: () => call('replay', { id: picked.id }) },
        ...runCommands(picked.id),
        {
          keys: ['Delete'],
          also: ['Backspace', 'X'],
          label: 'Delete',
          run: () => askToDelete(picked, ranking),
        },
      ]
    : [];

  useKeys((key) => {
    if (!picked || document.activeElement !== area.current) return false;
    if (key.name !== 'ArrowUp' && key.name !== 'ArrowDown') return runCommand(hints, key);
    setPickedId(neighbour(rows, picked, key.name === 'ArrowUp' ? -1 : 1).id);
    playSound(sounds.move);
    return true;
  });

  return (
    <>
      <div
        ref={area}
        class="score-rows"
        role="group"
        aria-label="High scores"
        tabIndex={0}
        onFocus={() => setFocused(true)}
        onBlur={() => setFocused(false)}
        onDblClick={hints[0]?.run}
      >
        <ScoreTable
          rows={rows}
          ranking={ranking}
          marked={picked?.id}
          length={TABLE_LENGTH}
          onPick={({ id }) => setPickedId(id)}
        />
        {loaded?.length === 0 && (
          <p class="invitation">
            <strong>No scores yet</strong>
            <span class="muted">
              Press <KeyCap name="Enter" /> and set the first.
            </span>
          </p>
        )}
        <p class="unseen" aria-live="polite">
          {picked && `Rank ${picked.rank}, ${picked.player}, ${formatResult(ranking, picked)}`}
        </p>
      </div>
      <Hints hints={picked ? hints : idle} />
    </>
  );
}
