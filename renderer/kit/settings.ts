import { computed, effect, signal } from '@preact/signals';
import type { Argument } from '../../shared/protocol.ts';
import { DEFAULT_SETTINGS } from '../../shared/settings.ts';
import { call, on } from './ipc.ts';
import { PALETTES } from './theme.ts';

export const settings = signal(DEFAULT_SETTINGS);
on('settings', (changed) => (settings.value = changed));

export function changeSettings(patch: Argument<'changeSettings'>): void {
  settings.value = { ...settings.value, ...patch };
  void call('changeSettings', patch);
}

const calmQuery = matchMedia('(prefers-reduced-motion: reduce)');
const systemIsCalm = signal(calmQuery.matches);
calmQuery.addEventListener('change', () => (systemIsCalm.value = calmQuery.matches));

const theme = computed(() => settings.value.theme);
export const palette = computed(() => PALETTES[theme.value]);
export const reducedMotion = computed(() => {
  const { motion } = settings.value;
  return motion === 'system' ? systemIsCalm.value : motion === 'reduced';
});

effect(() => {
  const { style, dataset } = document.documentElement;
  for (const [name, colour] of Object.entries(palette.value)) style.setProperty(`--${name}`, colour);
  dataset.theme = theme.value;
  dataset.motion = reducedMotion.value ? 'reduced' : 'full';
});
