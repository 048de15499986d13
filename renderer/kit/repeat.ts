import { settings } from './settings.ts';

/** Calls `again` at the player's key-repeat delay and rate, until the returned function is called. */
export function startRepeating(again: () => void): () => void {
  const repeat = () => {
    timer = setTimeout(repeat, 1000 / settings.value.repeatsPerSecond);
    again();
  };
  let timer = setTimeout(repeat, settings.value.repeatDelayMs);
  return () => clearTimeout(timer);
}
