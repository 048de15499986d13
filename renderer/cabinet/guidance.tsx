import type { ReadonlySignal } from '@preact/signals';
import type { Control } from '../../shared/core/mode.ts';
import { capsOf } from '../kit/bindings.ts';
import { KeyCaps } from '../kit/key-hints.tsx';

/** The view's line under the board, with each `{action}` drawn as its keys. */
export function Guidance({ text }: { text: ReadonlySignal<string> }) {
  const parts = text.value.split(/\{(\w+)\}/);
  return (
    <p class="guidance" aria-live="polite">
      {parts.map((part, index) =>
        index % 2 ? <KeyCaps keys={capsOf({ action: part as Control['action'] })} /> : part,
      )}
    </p>
  );
}
