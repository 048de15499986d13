import { computed, signal } from '@preact/signals';
import { on } from '../kit/ipc.ts';
import { reducedMotion } from '../kit/settings.ts';

/** A launcher left alone stops its demo, and so costs nothing. */
const LEFT_ALONE_MS = 90_000;

const watched = signal(false);
let leftAlone: number | undefined;

/** Whether the selected card may play its demo. */
export const attracting = computed(() => watched.value && !reducedMotion.value);

function update(): void {
  clearTimeout(leftAlone);
  watched.value = document.hasFocus() && !document.hidden;
  if (watched.value) leftAlone = setTimeout(() => (watched.value = false), LEFT_ALONE_MS);
}

export function followAttention(shown: boolean): void {
  on('pause', () => (watched.value = false));
  for (const name of ['focus', 'blur', 'visibilitychange', 'keydown', 'pointermove'])
    addEventListener(name, update);
  if (shown) update();
}
