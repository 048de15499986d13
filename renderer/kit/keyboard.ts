import { useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import type { Action } from '../../shared/core/actions.ts';

export interface Key {
  /** What the key says: a capital letter, a sign such as `?`, or `Enter`, `Space`, `ArrowUp` and so on. */
  name: string;
  /** Where it is on the keyboard: `KeyW`. */
  code: string;
  shift: boolean;
  /** Ctrl, Alt or Meta is down. */
  shortcut: boolean;
  repeat: boolean;
  /** A text field has the focus. */
  typing: boolean;
  /** What a gamepad's button does in play. */
  padAction?: Action;
}

/** Returns whether it used the key. */
type Handler = (key: Key) => boolean;

interface Layer {
  order: number;
  modal: boolean;
  handle: { current: Handler };
}

const SIGNS_BY_POSITION: Record<string, string> = { Comma: ',', Period: '.' };
const layers = new Set<Layer>();
const releases = new Set<(code: string) => void>();
let layersMade = 0;

function nameOf({ key, code, shiftKey }: KeyboardEvent): string {
  if (key === ' ') return 'Space';
  // Letters go by what they say, but a non-Latin layout has none of ours, and AZERTY's digits need Shift.
  if (/^(?!\p{Script=Latin})[\p{L}\p{M}]$/u.test(key))
    return SIGNS_BY_POSITION[code] ?? code.replace('Key', '');
  if (code.startsWith('Digit') && !shiftKey && !'+-'.includes(key)) return code.replace('Digit', '');
  return key.length === 1 ? key.toUpperCase() : key;
}

/** Offers a key to the newest layer first, down to the first modal one. */
export function pressKey(key: Key): boolean {
  for (const layer of [...layers].sort((a, b) => b.order - a.order)) {
    if (layer.handle.current(key)) return true;
    if (layer.modal) break;
  }
  return false;
}

export function releaseKey(code: string): void {
  for (const listener of releases) listener(code);
}

/** Takes keys while the component is mounted. A `modal` layer hides them from those under it. */
export function useKeys(handler: Handler, { modal = false } = {}): void {
  const handle = useRef(handler);
  handle.current = handler;
  // Numbered while rendering, because effects run children first.
  const layer = useMemo(() => ({ order: layersMade++, modal, handle }), [modal]);
  useLayoutEffect(() => {
    layers.add(layer);
    return () => void layers.delete(layer);
  }, [layer]);
}

/** Returns a function that stops listening. */
export function onKeyRelease(listener: (code: string) => void): () => void {
  releases.add(listener);
  return () => releases.delete(listener);
}

addEventListener('keydown', (event) => {
  if (event.isComposing || event.defaultPrevented) return;
  const used = pressKey({
    name: nameOf(event),
    code: event.code,
    shift: event.shiftKey,
    shortcut: (event.ctrlKey || event.altKey || event.metaKey) && !event.getModifierState('AltGraph'),
    repeat: event.repeat,
    typing: event.target instanceof Element && event.target.matches('textarea, input:not([type=range])'),
  });
  if (used) event.preventDefault();
});
addEventListener('keyup', (event) => releaseKey(event.code));
