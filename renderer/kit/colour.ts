import { Color } from 'pixi.js';
import { lerp } from './easing.ts';
import type { Palette } from './theme.ts';

/** The colour that is `share` of the way from one to another, as `#rrggbb`. */
export function mix(from: string, to: string, share: number): string {
  const target = new Color(to).toRgbArray();
  return new Color(
    new Color(from).toRgbArray().map((level, index) => lerp(level, target[index]!, share)),
  ).toHex();
}

const HUES = ['danger', 'gold', 'green', 'orange', 'blue', 'coral', 'teal', 'violet'] as const;
const MIN_BRIGHTNESS = 0.8;

/** The light theme's hues are dark enough for text, which as a snake or a block would be mud. */
export function brightened(palette: Palette): Palette {
  const hues = HUES.map((hue) => {
    const channels = new Color(palette[hue]).toRgbArray();
    const gain = Math.max(1, MIN_BRIGHTNESS / Math.max(...channels));
    return [hue, new Color(channels.map((level) => level * gain)).toHex()] as const;
  });
  return { ...palette, ...Object.fromEntries(hues) };
}
