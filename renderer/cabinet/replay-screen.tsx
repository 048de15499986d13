import { effect } from '@preact/signals';
import { useLayoutEffect, useState } from 'preact/hooks';
import { formatTime } from '../../shared/core/format.ts';
import type { Mode, Result } from '../../shared/core/mode.ts';
import type { Run } from '../../shared/core/run.ts';
import { Board } from '../kit/board.tsx';
import type { GameUi } from '../kit/game-ui.ts';
import { on } from '../kit/ipc.ts';
import { Hints, runCommand, type Hint } from '../kit/key-hints.tsx';
import { useKeys } from '../kit/keyboard.ts';
import { muteHint } from '../kit/mute.ts';
import { Reel } from '../kit/reel.ts';
import { runCommands } from '../kit/run-commands.ts';
import { Hud } from './hud.tsx';
import { Readouts } from './readouts.ts';

const REPLAY_SPEEDS = [0.25, 0.5, 1, 2, 4, 8, 16];
const BOT_SPEEDS = [...REPLAY_SPEEDS, 64, 250, 1000];
const MIN_SKIP_MS = 2000;
const SKIPS_A_RUN = 20;

function SeekBar({ reel }: { reel: Reel }) {
  const ms = reel.ms.value;
  return (
    <div class="seek figures">
      <span>{formatTime(ms)}</span>
      <input
        type="range"
        aria-label="Position"
        aria-valuetext={formatTime(ms)}
        max={Math.ceil(reel.lengthMs)}
        value={Math.round(ms)}
        onInput={(event) => reel.seek(event.currentTarget.valueAsNumber)}
      />
      <span>{formatTime(reel.lengthMs)}</span>
      <output aria-label="Speed">{reel.speed.value}×</output>
    </div>
  );
}

interface ReplayProps {
  mode: Mode;
  ui: GameUi;
  run: Run;
  /** Without one, the mode's bot plays the run as it is watched. */
  result?: Result;
  player?: string;
  onLeave(this: void): void;
}

export function ReplayScreen({ mode, ui, run, result, player, onLeave }: ReplayProps) {
  const [reel] = useState(() => new Reel(mode, run, ui, 'replay', result?.ms));
  const [readouts] = useState(() => new Readouts());
  const playing = reel.playing.value;
  const pause = () => reel.setPlaying(false);

  useLayoutEffect(() => {
    const prepare = (idle: IdleDeadline) => {
      while (reel.playback.prepare())
        if (idle.timeRemaining() < 2) return void (preparing = requestIdleCallback(prepare));
    };
    let preparing = requestIdleCallback(prepare);
    const stopPausing = on('pause', pause);
    const stopUpdating = effect(() =>
      readouts.update(mode, run.options, { ...reel.playback.position, ms: reel.ms.value }),
    );
    return () => {
      cancelIdleCallback(preparing);
      stopPausing();
      stopUpdating();
      reel.close();
    };
  }, []);

  function changeSpeed(step: number): void {
    const speeds = result ? REPLAY_SPEEDS : BOT_SPEEDS;
    reel.speed.value = speeds[speeds.indexOf(reel.speed.value) + step] ?? reel.speed.value;
  }
  const skip = (direction: number) =>
    reel.seek(reel.ms.value + direction * Math.max(MIN_SKIP_MS, reel.lengthMs / SKIPS_A_RUN));
  const repeatable: Record<string, () => void> = {
    ArrowLeft: () => skip(-1),
    ArrowRight: () => skip(1),
    ArrowUp: () => changeSpeed(1),
    ArrowDown: () => changeSpeed(-1),
    ',': () => reel.step(-1),
    '.': () => reel.step(1),
    Home: () => reel.seek(0),
    End: () => reel.seek(Infinity),
  };
  const transport: Hint[] = [
    {
      keys: ['Space'],
      also: ['Enter', 'P'],
      label: playing ? 'Pause' : 'Play',
      run: () => reel.setPlaying(!reel.playing.value),
    },
    { keys: ['ArrowLeft', 'ArrowRight'], label: 'Seek' },
    { keys: [','], label: 'Back', run: repeatable[','] },
    { keys: ['.'], label: 'Step', run: repeatable['.'] },
    { keys: ['ArrowDown'], label: 'Slower', run: repeatable.ArrowDown },
    { keys: ['ArrowUp'], label: 'Faster', run: repeatable.ArrowUp },
  ];
  const others = [
    ...(result ? runCommands() : []),
    { keys: ['Escape'], also: ['Q'], label: 'Close', run: onLeave },
  ];

  useKeys(
    (key) => {
      repeatable[key.name]?.();
      return key.name in repeatable || runCommand([...transport, ...others, muteHint()], key);
    },
    { modal: true },
  );

  const credit = !result ? 'The computer plays' : player ? `${player}’s replay` : 'Replay';
  return (
    <div class="cabinet" data-phase="replay">
      <Hud mode={mode} run={run} readouts={readouts} credit={credit} />
      <main class="arena">
        <div class="playfield">
          <Board scene={reel.scene.value} label={`A replay of ${mode.title}`} onDisturbed={pause} />
          <SeekBar reel={reel} />
        </div>
      </main>
      <footer class="keys">
        <Hints hints={transport} />
        <Hints hints={others} />
      </footer>
    </div>
  );
}
