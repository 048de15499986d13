import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { games } from '../../shared/catalog.ts';
import { messageOf } from '../../shared/core/errors.ts';
import { isTool } from '../../shared/core/mode.ts';
import { accentOf } from '../games/registry.ts';
import { Help } from '../kit/help.tsx';
import { call } from '../kit/ipc.ts';
import { Hints, runCommand, type Hint } from '../kit/key-hints.tsx';
import { useKeys } from '../kit/keyboard.ts';
import { muteHint } from '../kit/mute.ts';
import { notify } from '../kit/notices.tsx';
import { ask } from '../kit/questions.tsx';
import { settings } from '../kit/settings.ts';
import { useScores } from '../kit/use-scores.ts';
import { ChallengeDialog } from './challenge-dialog.tsx';
import { choice, choiceIn, choose, neighbour, optionsOf } from './choice.ts';
import { DailyDialog } from './daily-dialog.tsx';
import { GameCards } from './game-cards.tsx';
import { ModeList } from './mode-list.tsx';
import { OptionChips } from './option-chips.tsx';
import { PlayersDialog } from './players-dialog.tsx';
import { ScorePanel } from './score-panel.tsx';
import { SettingsDialog } from './settings-dialog.tsx';
import { Starter } from './starting.ts';

/** Returns whether the key was an arrow. */
function browse(arrow: string): boolean {
  const { game, entry } = choice.value;
  const step = arrow === 'ArrowLeft' || arrow === 'ArrowUp' ? -1 : 1;
  if (arrow === 'ArrowLeft' || arrow === 'ArrowRight') choose(choiceIn(neighbour(games, game, step)).entry);
  else if (arrow === 'ArrowUp' || arrow === 'ArrowDown') choose(neighbour(game.modes, entry, step));
  return arrow.startsWith('Arrow');
}

function askToQuit(): void {
  const yes = { keys: ['Q'], label: 'Quit', run: () => call('quit') };
  ask({ title: 'Quit Gridcade?', text: 'Scores and unfinished runs are kept.', yes });
}

export function Launcher() {
  const { game, entry, options } = choice.value;
  const list = useRef<HTMLDivElement>(null);
  const [open, setOpen] = useState<'help' | 'settings' | 'daily' | 'players' | 'challenge'>();
  const close = () => setOpen(undefined);
  // Asked again with each dialog, because the date may have changed.
  const daily = useScores('daily', () => call('daily'), open);
  const starter = new Starter(useScores('unfinished', () => call('unfinished')) ?? []);
  const play = (how = {}) => starter.play(choice.value, how);
  const continues = starter.continuable(choice.value) !== undefined;

  useLayoutEffect(() => list.current?.focus(), []);
  useLayoutEffect(() => {
    function paste({ target, clipboardData }: ClipboardEvent): void {
      if (target instanceof HTMLInputElement) return;
      try {
        starter.playChallenge(clipboardData?.getData('text') ?? '');
      } catch (error) {
        notify(messageOf(error));
      }
    }
    addEventListener('paste', paste);
    return () => removeEventListener('paste', paste);
  }, []);

  const top: Hint[] = [
    {
      keys: ['D'],
      label: `Daily challenge${daily?.streak ? ` · ${daily.streak}-day streak` : ''}`,
      run: () => setOpen('daily'),
    },
    { keys: ['C'], label: 'Code', run: () => setOpen('challenge') },
    { keys: ['O'], label: 'Open', run: () => call('open') },
    { keys: ['N'], label: settings.value.player, run: () => setOpen('players') },
  ];
  const playing: Hint[] = [
    { keys: ['ArrowLeft', 'ArrowRight'], label: 'Game' },
    { keys: ['ArrowUp', 'ArrowDown'], label: 'Mode' },
    {
      keys: ['Enter'],
      also: ['Space'],
      label: continues ? 'Continue' : isTool(entry) ? 'Open' : 'Play',
      run: () => play(),
    },
    ...(continues ? [{ keys: ['X'], label: 'Start anew', run: () => play({ anew: true }) }] : []),
    ...(!isTool(entry) && entry.bot
      ? [{ keys: ['W'], label: 'Watch', run: () => call('watch', { mode: entry.id, options }) }]
      : []),
  ];
  const general: Hint[] = [
    { keys: [','], label: 'Settings', run: () => setOpen('settings') },
    { keys: ['?'], also: ['F1'], label: 'Help', run: () => setOpen('help') },
    { keys: ['Q'], label: 'Quit', run: askToQuit },
  ];
  const ownWindow = {
    keys: ['Shift', 'Enter'],
    label: 'Play in its own window',
    run: () => play({ ownWindow: true }),
  };

  useKeys((key) => {
    if (key.name !== 'Escape' && (key.shortcut || !browse(key.name))) {
      return runCommand([...top, ...playing, ...general, ownWindow, muteHint()], key);
    }
    list.current?.focus();
    return true;
  });

  return (
    <div class="launcher" style={{ '--accent': accentOf(game.id) }}>
      <header>
        <h1>
          Grid<span>cade</span>
        </h1>
        <Hints hints={top} />
      </header>
      <main>
        <GameCards onPlay={play} />
        <div class="panel behind-modes" />
        <ModeList
          list={list}
          unfinishedIn={(each) => starter.continuable({ entry: each, options: optionsOf(each) })}
          onPlay={play}
        />
        <ScorePanel />
        <OptionChips />
      </main>
      <footer>
        <Hints hints={playing} />
        <Hints hints={general} />
      </footer>
      {open === 'help' && <Help entry={entry} more={[ownWindow]} onClose={close} />}
      {open === 'settings' && <SettingsDialog onClose={close} />}
      {open === 'players' && <PlayersDialog onClose={close} />}
      {open === 'challenge' && (
        <ChallengeDialog onCode={(code) => starter.playChallenge(code)} onClose={close} />
      )}
      {open === 'daily' && daily && (
        <DailyDialog daily={daily} unfinished={starter.unfinished} onClose={close} />
      )}
    </div>
  );
}
