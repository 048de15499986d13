/** Clockwise from the top of the screen. */
export const DIRECTIONS = ['N', 'E', 'S', 'W'] as const;
export type Direction = (typeof DIRECTIONS)[number];

export const DX = { N: 0, E: 1, S: 0, W: -1 } as const;
export const DY = { N: -1, E: 0, S: 1, W: 0 } as const;
export const OPPOSITE = { N: 'S', E: 'W', S: 'N', W: 'E' } as const;

export interface Size {
  width: number;
  height: number;
}

/** Reads `24x16`, however the x is written. */
export function parseSize(text: string): Size | undefined {
  const match = /^\s*(\d+)\s*[x×]\s*(\d+)\s*$/i.exec(text);
  return match ? { width: Number(match[1]), height: Number(match[2]) } : undefined;
}
