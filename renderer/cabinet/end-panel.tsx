import { useLayoutEffect, useState } from 'preact/hooks';
import { formatResult, formatTime } from '../../shared/core/format.ts';
import type { Mode, Options } from '../../shared/core/mode.ts';
import type { Run } from '../../shared/core/run.ts';
import { TABLE_LENGTH, tableKey, type Row } from '../../shared/core/table.ts';
import type { Placing } from '../../shared/protocol.ts';
import { playSound } from '../kit/audio.ts';
import { call } from '../kit/ipc.ts';
import { Hints, runCommand, type Hint } from '../kit/key-hints.tsx';
import { useKeys, type Key } from '../kit/keyboard.ts';
import { muteHint } from '../kit/mute.ts';
import { NameForm } from '../kit/name-form.tsx';
import { runCommands } from '../kit/run-commands.ts';
import { ScoreTable } from '../kit/score-table.tsx';
import { changeSettings, settings } from '../kit/settings.ts';
import { sounds } from '../kit/sounds.ts';
import { useScores } from '../kit/use-scores.ts';
import type { Ending, LiveRun } from './live-run.ts';

const ROWS_SHOWN = 5;
const CONFETTI = Array.from({ length: 18 }, (_, index) => <i key={index} style={{ '--piece': index }} />);
/** Keys that never dismiss the screen: Tab reaches its buttons, and the rest belong to the game or the system. */
const IDLE_KEY =
  /^(Arrow|F\d|Tab$|Shift|Control|Alt|Meta|OS$|Super|Hyper|Fn|Dead|Unidentified|PrintScreen|.*Lock$|Audio|Media|Launch|Browser|Brightness)/;

/** The runs whose fanfare has been played, as the panel comes back after a replay. */
const heralded = new WeakSet<LiveRun>();

function dismisses({ name, repeat, shortcut, typing }: Key): boolean {
  const pressesButton = (name === 'Enter' || name === 'Space') && document.activeElement?.matches('button');
  return !repeat && !shortcut && !typing && !pressesButton && !IDLE_KEY.test(name);
}

function nextStage(mode: Mode, options: Options): Options | undefined {
  if (!mode.campaign) return undefined;
  const { stage } = mode.campaign;
  const { choices } = mode.options[stage]!;
  const next = choices[choices.findIndex(({ value }) => value === options[stage]) + 1];
  return next && { [stage]: next.value };
}

function describeRank({ origin }: Run, { rank }: Placing): string {
  if (rank === null) return 'Not ranked';
  if (origin === 'fresh') return `Rank ${rank}`;
  return `Rank ${rank} ${origin === 'chosen' ? 'on this seed' : 'today'}`;
}

/** The first rows, with the last place given to this run if it is further down. */
function rowsAround(rows: Row[], id: string): Row[] {
  const own = rows.slice(ROWS_SHOWN).find((row) => row.id === id);
  return own ? [...rows.slice(0, ROWS_SHOWN - 1), own] : rows.slice(0, ROWS_SHOWN);
}

export function EndPanel({
  live,
  ending: { outcome, forced },
  onReplay,
}: {
  live: LiveRun;
  ending: Ending;
  onReplay(this: void): void;
}) {
  const { mode, programme, session } = live;
  const { id, mode: modeId, options, seed, origin } = programme.run;
  const placing = live.placing.value;
  const ranking = mode.ranking(options);
  const result = placing?.result ?? session.result;
  const best = placing?.best ?? programme.best;
  const record = ranking !== 'stars' && placing?.rank === 1 && (result.score > 0 || result.won);
  const table = useScores(
    tableKey(mode, programme.run),
    () => ranking && call('table', { mode: modeId, options, seed, origin }),
  );
  const [renaming, setRenaming] = useState(false);
  const naming = renaming || (!settings.value.named && (placing?.rank ?? Infinity) <= TABLE_LENGTH);

  useLayoutEffect(() => {
    if (heralded.has(live) || !(placing || forced)) return;
    heralded.add(live);
    playSound(record ? sounds.record : outcome.won ? sounds.won : sounds.lost);
  }, [placing]);

  function name(player: string): void {
    changeSettings({ player, named: true });
    setRenaming(false);
    if (ranking && !forced) void call('rename', { id, player });
  }

  const next = outcome.won ? nextStage(mode, options) : undefined;
  const leave = () => call('leave');
  const hints: Hint[] = [
    ...(next
      ? [{ keys: ['Enter'], label: 'Next level', run: () => call('restart', { options: next }) }]
      : []),
    { keys: ['P'], also: ['Enter'], label: 'Play again', run: () => call('restart', {}) },
    { keys: ['Q'], label: 'Leave', run: leave },
    { keys: ['N'], label: 'Name', run: () => setRenaming(true) },
    ...(forced ? [] : [{ keys: ['V'], label: 'Replay', run: onReplay }, ...runCommands()]),
    muteHint(),
  ];

  useKeys((key) => {
    // Nothing is asked of the player until the run is safe.
    if (!placing && !forced && key.name !== 'Q') return true;
    if (naming) {
      if (key.name === 'Escape') name(settings.value.player);
      return key.name === 'Escape';
    }
    if (runCommand(hints, key)) return true;
    if (dismisses(key)) void leave();
    return dismisses(key);
  });

  const figure = ranking === 'time' && !result.won ? formatTime(result.ms) : formatResult(ranking, result);
  const standing = forced ? 'Cheated: not stored' : placing && describeRank(programme.run, placing);
  return (
    <section class="end panel" aria-label="Result">
      {record && <div class="confetti">{CONFETTI}</div>}
      <div class="verdict" role="alert">
        <h2>{outcome.headline}</h2>
        {outcome.note && <p class="muted">{outcome.note}</p>}
        <p class="final figures" data-ranking={ranking}>
          <span class="unseen">{ranking === 'time' ? 'Time ' : 'Score '}</span>
          {figure}
        </p>
        <p class="standing">
          {record && <strong>New record!</strong>} <span>{standing}</span>{' '}
          {ranking && placing?.saved === false && <span>(not saved yet)</span>}{' '}
          {best && ranking !== 'stars' && (
            <span class="muted">
              {ranking === 'time' ? 'Time' : 'Score'} to beat: {formatResult(ranking, best)}
            </span>
          )}
        </p>
      </div>
      {ranking && (
        <ScoreTable
          rows={rowsAround(table?.top ?? [], id)}
          ranking={ranking}
          marked={id}
          length={ROWS_SHOWN}
        />
      )}
      <p class="prompt figures" data-waiting={naming}>
        GAME OVER! PRESS P TO PLAY OR Q TO QUIT
      </p>
      {naming ? (
        <NameForm label="Your name for the table (Esc skips)" onName={name} />
      ) : (
        <Hints hints={hints} />
      )}
    </section>
  );
}
