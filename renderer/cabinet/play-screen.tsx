import { useLayoutEffect, useState } from 'preact/hooks';
import { formatResult } from '../../shared/core/format.ts';
import type { Mode } from '../../shared/core/mode.ts';
import { actionOf, capsOf, keysOf } from '../kit/bindings.ts';
import { Board } from '../kit/board.tsx';
import { Dialog, Menu } from '../kit/dialog.tsx';
import type { GameUi } from '../kit/game-ui.ts';
import { controlHints, Help } from '../kit/help.tsx';
import { call, on } from '../kit/ipc.ts';
import { Hints, runCommand, type Hint } from '../kit/key-hints.tsx';
import { onKeyRelease, useKeys, type Key } from '../kit/keyboard.ts';
import { muteHint } from '../kit/mute.ts';
import { EndPanel } from './end-panel.tsx';
import { Guidance } from './guidance.tsx';
import { Hud } from './hud.tsx';
import { LiveRun, type PlayProgramme } from './live-run.ts';
import { ReplayScreen } from './replay-screen.tsx';

/** For this long after the end no key counts, so that a late turn dismisses nothing. */
const DEAF_MS = 500;

function PauseMenu({ live, onHelp }: { live: LiveRun; onHelp(this: void): void }) {
  const kept = live.session.position.applied > 0 && live.mode.ranking(live.programme.run.options);
  const items: Hint[] = [
    { keys: keysOf('pause'), label: 'Resume', run: live.resume },
    { keys: ['R'], label: 'Restart', run: () => call('restart', {}) },
    { keys: ['?'], label: 'Rules and keys', run: onHelp },
    { keys: ['Q'], label: kept ? 'Leave, and continue later' : 'Leave', run: () => call('leave') },
  ];
  const mute = muteHint();
  return (
    <Dialog
      title="Paused"
      class="narrow"
      onClose={live.resume}
      closeLabel="Resume"
      commands={items}
      hints={[mute]}
    >
      <Menu items={items} />
    </Dialog>
  );
}

export function PlayScreen({ programme, mode, ui }: { programme: PlayProgramme; mode: Mode; ui: GameUi }) {
  const [live] = useState(() => new LiveRun(mode, programme, ui));
  const [aside, setAside] = useState<'help' | 'replay'>();
  const [endShown, setEndShown] = useState(false);
  const phase = live.phase.value;
  const ending = live.ending.value;

  useLayoutEffect(() => {
    const stops = [
      on('pause', live.pause),
      on('settle', live.pause),
      onKeyRelease((code) => live.keys.release(code)),
    ];
    return () => {
      for (const stop of stops) stop();
      live.close();
    };
  }, []);

  useLayoutEffect(() => {
    const timer = ending && setTimeout(() => setEndShown(true), DEAF_MS);
    return () => clearTimeout(timer);
  }, [ending]);

  function showHelp(): void {
    live.pause();
    setAside('help');
  }

  const hints: Hint[] = [
    { keys: capsOf({ action: 'pause' }), also: keysOf('pause'), label: 'Pause', run: live.pause },
    muteHint(),
    { keys: ['?'], label: 'Help', run: showHelp },
  ];

  function playKey(key: Key): boolean {
    const bound = actionOf(key);
    if (bound && key.repeat) return true;
    // The game gets the key first, so movement wins a clash with a letter command.
    if (bound && live.keys.press(key.code, { ...bound, shift: key.shift, repeat: false })) return true;
    const cheat = programme.cheats && !key.shortcut ? mode.cheats?.[key.name] : undefined;
    if (cheat) live.force(cheat);
    else if (bound?.action === 'pause') live.pause();
    // A gamepad's buttons stand for letters only in menus.
    else return !key.padAction && runCommand(hints, key);
    return true;
  }
  useKeys((key) => (live.phase.peek() === 'over' ? !endShown : playKey(key)));

  const { run, best, ghost } = programme;
  const finished = { ...run, ...live.session.recording };
  if (aside === 'replay') {
    return (
      <ReplayScreen
        mode={mode}
        ui={ui}
        run={finished}
        result={live.session.result}
        onLeave={() => setAside(undefined)}
      />
    );
  }

  const ranking = mode.ranking(run.options);
  const toBeat =
    best && ranking !== 'stars' ? { label: 'Best', value: formatResult(ranking, best) } : undefined;
  return (
    <div class="cabinet" data-phase={phase}>
      <Hud
        mode={mode}
        run={run}
        readouts={live.readouts}
        best={toBeat}
        credit={ghost && `Racing ${ghost.player}`}
      />
      <main
        class="arena"
        data-narrowed={endShown && live.atRest.value}
        data-veiled={phase === 'paused' && mode.clock !== undefined}
      >
        <div class="playfield">
          <Board scene={live.scene} label={`The ${mode.title} board`} onDisturbed={live.pause} />
          {phase === 'counting' && (
            <p key={live.count.value} class="countdown title" role="timer">
              {live.count.value}
            </p>
          )}
          <Guidance text={live.guidance} />
        </div>
        {ending && endShown && <EndPanel live={live} ending={ending} onReplay={() => setAside('replay')} />}
      </main>
      <footer class="keys" inert={phase === 'over'}>
        <Hints hints={controlHints(mode)} />
        <Hints hints={hints} />
      </footer>
      {aside === 'help' && <Help entry={mode} onClose={() => setAside(undefined)} />}
      {phase === 'paused' && !aside && <PauseMenu live={live} onHelp={showHelp} />}
    </div>
  );
}
