import { findMode } from './catalog.ts';
import type { Game } from './core/mode.ts';
import { resolveOptions } from './core/options.ts';
import type { TableRef } from './core/table.ts';

/** A game's challenge for a UTC date (`2027-01-04`). It depends on nothing else, so it needs no network. */
export function dailySetup({ daily }: Game, date: string): TableRef {
  const options = resolveOptions(findMode(daily.mode), daily.options);
  return { mode: daily.mode, options, seed: `daily-${date}`, origin: `daily:${date}` };
}
