import type { Rectangle } from 'electron';

export const MIN_SIZE = { width: 800, height: 600 };

const clamp = (value: number, min: number, max: number) => Math.round(Math.max(min, Math.min(max, value)));

function overlap(a: Rectangle, b: Rectangle): number {
  const width = Math.min(a.x + a.width, b.x + b.width) - Math.max(a.x, b.x);
  const height = Math.min(a.y + a.height, b.y + b.height) - Math.max(a.y, b.y);
  return Math.max(0, width) * Math.max(0, height);
}

/** Moves and shrinks remembered bounds onto the screen that shows most of them, or else the first. */
export function fitOnScreen(bounds: Rectangle, screens: Rectangle[]): Rectangle {
  const area = screens.reduce((best, each) => (overlap(bounds, each) > overlap(bounds, best) ? each : best));
  const width = clamp(bounds.width, MIN_SIZE.width, area.width);
  const height = clamp(bounds.height, MIN_SIZE.height, area.height);
  return {
    x: clamp(bounds.x, area.x, area.x + area.width - width),
    y: clamp(bounds.y, area.y, area.y + area.height - height),
    width,
    height,
  };
}
