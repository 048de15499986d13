import { isTool, type Mode, type Tool } from '../../shared/core/mode.ts';
import { capsOf, keysOf } from './bindings.ts';
import { Dialog } from './dialog.tsx';
import { call } from './ipc.ts';
import { HintButton, type Hint } from './key-hints.tsx';

/** Controls with one label share a hint. */
export function controlHints({ controls }: Mode): Hint[] {
  return [...new Set(controls.map(({ label }) => label))].map((label) => ({
    keys: [...new Set(controls.filter((control) => control.label === label).flatMap(capsOf))],
    label,
  }));
}

function playHints(mode: Mode): Hint[] {
  const second = (['up', 'left', 'down', 'right'] as const).flatMap((action) => keysOf(action).slice(1));
  return [
    ...controlHints(mode),
    ...(second.length > 0 ? [{ keys: second, label: 'Second set of arrows' }] : []),
    { keys: keysOf('pause'), label: 'Pause' },
    { keys: keysOf('mute'), label: 'Mute' },
  ];
}

interface HelpProps {
  entry: Mode | Tool;
  /** Keys of the screen that it was opened from. */
  more?: readonly Hint[];
  onClose(this: void): void;
}

export function Help({ entry, more = [], onClose }: HelpProps) {
  const keys = [...(isTool(entry) ? [] : playHints(entry)), ...more, { keys: ['F11'], label: 'Full screen' }];
  return (
    <Dialog
      title={entry.title}
      class="help"
      onClose={onClose}
      commands={[{ keys: ['?', 'Enter'], label: 'Done', run: onClose }]}
      hints={[{ keys: ['L'], label: 'Open the error log', run: () => call('openLog') }]}
    >
      <section class="columns" tabIndex={0} aria-label="Rules and keys">
        <ul class="rules">
          {entry.rules.map((rule) => (
            <li key={rule}>{rule}</li>
          ))}
        </ul>
        <div class="key-list">
          {keys.map((hint) => (
            <HintButton key={hint.label} keys={hint.keys} label={hint.label} />
          ))}
        </div>
      </section>
    </Dialog>
  );
}
