import { keysOf } from './bindings.ts';
import type { Hint } from './key-hints.tsx';
import { notify } from './notices.tsx';
import { changeSettings, settings } from './settings.ts';

function toggle(): void {
  changeSettings({ muted: !settings.value.muted });
  notify(settings.value.muted ? 'Sound off' : 'Sound on');
}

export function muteHint(): Hint {
  const keys = keysOf('mute');
  return { keys: keys.slice(0, 1), also: keys, label: settings.value.muted ? 'Unmute' : 'Mute', run: toggle };
}
