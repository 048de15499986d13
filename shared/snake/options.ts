import { parseSize, type Size } from '../core/grid.ts';
import type { Options, OptionSpec } from '../core/mode.ts';

const MIN_SIDE = 4;
const MAX_SIDE = 100;
const STEP_MS: Record<string, number> = { slow: 180, normal: 130, fast: 85 };

export const size: OptionSpec = {
  label: 'Board',
  key: 'B',
  choices: ['18x8', '24x16', '40x24'].map((value) => ({ value, label: value.replace('x', ' × ') })),
  default: '24x16',
  custom: {
    expected: `a size from ${MIN_SIDE}x${MIN_SIDE} to ${MAX_SIDE}x${MAX_SIDE}`,
    read(text) {
      const { width = 0, height = 0 } = parseSize(text) ?? {};
      const fits = Math.min(width, height) >= MIN_SIDE && Math.max(width, height) <= MAX_SIDE;
      return fits ? `${width}x${height}` : undefined;
    },
  },
};

export const speed: OptionSpec = {
  label: 'Speed',
  key: 'S',
  choices: [
    { value: 'slow', label: 'Slow' },
    { value: 'normal', label: 'Normal' },
    { value: 'fast', label: 'Fast' },
  ],
  default: 'normal',
};

export function readSetup(options: Options): { size: Size; stepMs: number } {
  return { size: parseSize(options.size ?? size.default)!, stepMs: STEP_MS[options.speed ?? speed.default]! };
}
