import { Color } from 'pixi.js';
import { lerp } from './easing.ts';

/** The colour that is `share` of the way from one to another, as `#rrggbb`. */
export function mix(from: string, to: string, share: number): string {
  const target = new Color(to).toRgbArray();
  return new Color(
    new Color(from).toRgbArray().map((level, index) => lerp(level, target[index]!, share)),
  ).toHex();
}
