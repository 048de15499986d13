import { useRef } from 'preact/hooks';
import type { Settings } from '../../shared/settings.ts';
import { playSound } from '../kit/audio.ts';
import { Dialog } from '../kit/dialog.tsx';
import { clamp } from '../kit/easing.ts';
import { call } from '../kit/ipc.ts';
import { useKeys } from '../kit/keyboard.ts';
import { changeSettings, settings } from '../kit/settings.ts';
import { sounds } from '../kit/sounds.ts';
import { KeySettings } from './key-settings.tsx';

function Pick<Name extends 'theme' | 'motion'>({
  label,
  name,
  choices,
}: {
  label: string;
  name: Name;
  choices: Record<Settings[Name], string>;
}) {
  return (
    <div class="setting">
      <span>{label}</span>
      <div role="group" aria-label={label}>
        {Object.entries<string>(choices).map(([value, text]) => (
          <button
            key={value}
            type="button"
            class="chip"
            aria-pressed={settings.value[name] === value}
            onClick={() => changeSettings({ [name]: value })}
          >
            {text}
          </button>
        ))}
      </div>
    </div>
  );
}

interface SliderProps {
  label: string;
  name: 'volume' | 'repeatDelayMs' | 'repeatsPerSecond';
  range: [min: number, max: number, step: number];
  show(this: void, value: number): string;
}

function Slider({ label, name, range: [min, max, step], show }: SliderProps) {
  const input = useRef<HTMLInputElement>(null);
  const value = settings.value[name];
  function set(next: number): void {
    changeSettings({
      [name]: clamp(Number(next.toFixed(2)), min, max),
      ...(name === 'volume' && { muted: false }),
    });
    playSound(sounds.count);
  }
  useKeys((key) => {
    const steps = { ArrowLeft: -1, ArrowRight: 1 }[key.name];
    if (!steps || document.activeElement !== input.current) return false;
    set(value + steps * step);
    return true;
  });
  return (
    <label class="setting">
      <span>{label}</span>
      <input
        ref={input}
        type="range"
        min={min}
        max={max}
        step={step}
        value={value}
        onInput={(event) => set(event.currentTarget.valueAsNumber)}
      />
      <span class="amount figures muted">{show(value)}</span>
    </label>
  );
}

export function SettingsDialog({ onClose }: { onClose(this: void): void }) {
  const showVolume = (volume: number) => (settings.value.muted ? 'muted' : `${Math.round(volume * 100)}%`);
  return (
    <Dialog
      title="Settings"
      class="settings"
      onClose={onClose}
      hints={[
        { keys: ['ArrowLeft', 'ArrowUp', 'ArrowDown', 'ArrowRight'], label: 'Move' },
        { keys: ['Tab'], label: 'Next' },
        { keys: ['Enter'], label: 'Choose' },
      ]}
    >
      <div class="columns">
        <div class="preferences">
          <Pick
            label="Theme"
            name="theme"
            choices={{ dark: 'Dark', light: 'Light', contrast: 'High contrast' }}
          />
          <Pick
            label="Motion"
            name="motion"
            choices={{ system: 'As the system', reduced: 'Reduced', full: 'Full' }}
          />
          <Slider label="Volume" name="volume" range={[0, 1, 0.05]} show={showVolume} />
          <Slider
            label="Repeat delay"
            name="repeatDelayMs"
            range={[100, 600, 20]}
            show={(ms) => `${ms} ms`}
          />
          <Slider
            label="Repeat rate"
            name="repeatsPerSecond"
            range={[5, 40, 1]}
            show={(rate) => `${rate}/s`}
          />
          <div class="setting">
            <span>All runs</span>
            <div>
              <button type="button" class="chip" onClick={() => call('exportRuns')}>
                Export…
              </button>
              <button type="button" class="chip" onClick={() => call('importRuns')}>
                Import…
              </button>
            </div>
          </div>
          <p class="muted">
            An export holds every run, for another computer or as a backup. Importing merges: nothing is lost
            or doubled.
          </p>
        </div>
        <KeySettings />
      </div>
    </Dialog>
  );
}
