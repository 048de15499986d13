export const clamp = (value: number, min: number, max: number) => Math.min(max, Math.max(min, value));
export const lerp = (from: number, to: number, share: number) => from + (to - from) * share;

/** How much of an animation has passed, from 0 to 1. */
export const phase = (now: number, start: number, ms: number) => clamp((now - start) / ms, 0, 1);

export const easeIn = (share: number) => share ** 2;
export const easeOut = (share: number) => 1 - (1 - share) ** 3;
/** Overshoots a little before it settles. */
export const easeOutBack = (share: number) => 1 + 2.7 * (share - 1) ** 3 + 1.7 * (share - 1) ** 2;
