import type { Action } from '../../shared/core/actions.ts';
import { focusNext } from './focus.ts';
import { pressKey, releaseKey } from './keyboard.ts';
import { startRepeating } from './repeat.ts';

/** Buttons of the standard mapping: the key that each stands for in menus, and its action in play. */
const BUTTONS: Record<number, [name: string, action?: Action]> = {
  0: ['Enter', 'grab'],
  1: ['Escape', 'pause'],
  2: ['V', 'remove'],
  3: ['G', 'pass'],
  4: ['Tab', 'undo'],
  5: ['Tab', 'hint'],
  8: ['?', 'restart'],
  9: ['P', 'pause'],
  12: ['ArrowUp', 'up'],
  13: ['ArrowDown', 'down'],
  14: ['ArrowLeft', 'left'],
  15: ['ArrowRight', 'right'],
};
const LEFT_BUMPER = 4;
const STICK_THRESHOLD = 0.55;
const POLL_MS = 8;

const held = new Map<number, (() => void) | undefined>();
let mayHavePad = false;
let polling: number | undefined;
/** A button that is already down when the page gets the focus belongs to the page that had it. */
let justFocused = true;

function buttonsDown(pad: Gamepad): number[] {
  const down = pad.buttons.flatMap(({ pressed }, index) => (pressed ? [index] : []));
  const [x = 0, y = 0] = pad.axes;
  if (Math.hypot(x, y) > STICK_THRESHOLD)
    down.push(Math.abs(x) > Math.abs(y) ? (x < 0 ? 14 : 15) : y < 0 ? 12 : 13);
  return down;
}

function press(button: number, repeat: boolean): void {
  const [name, padAction] = BUTTONS[button]!;
  if (
    pressKey({ name, code: `Pad${button}`, padAction, repeat, shift: false, shortcut: false, typing: false })
  )
    return;
  // What the browser does by itself for real keys.
  if (name === 'Tab') focusNext(button === LEFT_BUMPER ? -1 : 1);
  else if (name === 'Enter') (document.activeElement as HTMLElement | null)?.click();
}

function connectedPads(): Gamepad[] {
  return navigator.getGamepads().filter((pad): pad is Gamepad => pad?.mapping === 'standard');
}

function update(down: Set<number>): void {
  for (const [button, stopRepeating] of held) {
    if (down.has(button)) continue;
    held.delete(button);
    stopRepeating?.();
    releaseKey(`Pad${button}`);
  }
  for (const button of down) {
    if (held.has(button) || !BUTTONS[button]) continue;
    const steers = BUTTONS[button][0].startsWith('Arrow');
    held.set(button, steers ? startRepeating(() => press(button, true)) : undefined);
    if (steers || !justFocused) press(button, false);
  }
  justFocused = false;
}

/** Buttons send no events, so they are polled. Even listening costs CPU, so a page does neither unless it must. */
function adjust(): void {
  clearInterval(polling);
  update(new Set());
  justFocused = true;
  const wanted = mayHavePad && document.hasFocus();
  for (const name of ['gamepadconnected', 'gamepaddisconnected']) {
    if (wanted) addEventListener(name, adjust);
    else removeEventListener(name, adjust);
  }
  if (!wanted || connectedPads().length === 0) return;
  polling = setInterval(() => update(new Set(connectedPads().flatMap(buttonsDown))), POLL_MS);
}

export function listenToGamepads(mayHaveOne: boolean): void {
  mayHavePad = mayHaveOne;
  addEventListener('focus', adjust);
  addEventListener('blur', adjust);
  adjust();
}
