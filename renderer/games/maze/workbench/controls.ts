import { useLayoutEffect, useMemo } from 'preact/hooks';
import { DIRECTION_OF } from '../../../../shared/core/actions.ts';
import { DX, DY } from '../../../../shared/core/grid.ts';
import { playSound } from '../../../kit/audio.ts';
import { actionOf } from '../../../kit/bindings.ts';
import { clamp } from '../../../kit/easing.ts';
import { onKeyRelease, useKeys, type Key } from '../../../kit/keyboard.ts';
import { notify } from '../../../kit/notices.tsx';
import { startRepeating } from '../../../kit/repeat.ts';
import { sounds } from '../sounds.ts';
import type { Bench } from './bench.ts';

const PAN_PIXELS = 64;
const ZOOM_STEP = 1.4;
const ZOOM_KEYS: Record<string, number> = {
  '+': ZOOM_STEP,
  '=': ZOOM_STEP,
  '-': 1 / ZOOM_STEP,
  _: 1 / ZOOM_STEP,
};
const SPEEDS = { slowest: 1 / 8, fastest: 16 };

export function changeSpeed({ speed }: Bench, factor: number): void {
  speed.value = clamp(speed.value * factor, SPEEDS.slowest, SPEEDS.fastest);
}

/** Puts down the end that is being moved. */
export function dropEnd(bench: Bench): void {
  const { show } = bench.open.value!;
  if (!show.canDrop) {
    playSound(sounds.bump);
    return notify('That is a wall. Choose an open tile.');
  }
  playSound(sounds.gem);
  void bench.moveEnds(show.activity.value === 'start' ? { start: show.carried } : { goals: [show.carried] });
}

function heldAction(bench: Bench, key: Key): (() => void) | undefined {
  const zoom = ZOOM_KEYS[key.name];
  if (zoom && !key.shortcut) return () => bench.camera.zoom(zoom);
  const bound = actionOf(key);
  const direction = bound && DIRECTION_OF[bound.action];
  if (!direction) return undefined;
  if (key.shift) return () => bench.camera.pan(DX[direction] * PAN_PIXELS, DY[direction] * PAN_PIXELS);
  return () => bench.open.value?.show.move(direction);
}

/** Walking, panning and zooming, which go on while their key is down. */
export function useHeldKeys(bench: Bench): void {
  const held = useMemo(() => new Map<string, () => void>(), []);
  const release = (code: string) => {
    held.get(code)?.();
    held.delete(code);
  };
  const releaseAll = () => [...held.keys()].forEach(release);

  useLayoutEffect(() => {
    const stopListening = onKeyRelease(release);
    addEventListener('blur', releaseAll);
    return () => {
      stopListening();
      removeEventListener('blur', releaseAll);
      releaseAll();
    };
  }, []);

  useKeys((key) => {
    const act = bench.fault.value ? undefined : heldAction(bench, key);
    if (!act || key.repeat) return act !== undefined;
    // Two held arrows pan along a diagonal, but the character follows only the newer.
    if (key.shift) release(key.code);
    else releaseAll();
    act();
    held.set(key.code, startRepeating(act));
    return true;
  });
}

export function usePaste(bench: Bench): void {
  useLayoutEffect(() => {
    const paste = ({ clipboardData }: ClipboardEvent) => {
      if (document.querySelector('dialog[open]')) return;
      bench.loadFile({ name: 'Pasted text', text: clipboardData?.getData('text/plain') ?? '' });
    };
    addEventListener('paste', paste);
    return () => removeEventListener('paste', paste);
  }, [bench]);
}
