import type { Ranking, Result } from './mode.ts';

/** `3:07`, or with hundredths `3:07.42`. */
export function formatTime(ms: number, hundredths = false): string {
  const pad = (value: number) => String(Math.floor(value)).padStart(2, '0');
  const clock = `${Math.floor(ms / 60_000)}:${pad((ms / 1000) % 60)}`;
  return hundredths ? `${clock}.${pad((ms % 1000) / 10)}` : clock;
}

/** `12,480`. Loading Intl for this would cost the command line a quarter of its start-up. */
export function formatNumber(value: number): string {
  return String(value).replace(/\B(?=(\d{3})+$)/g, ',');
}

export function plural(count: number, noun: string): string {
  return `${formatNumber(count)} ${noun}${count === 1 ? '' : 's'}`;
}

/** The figure that a table ranks by. */
export function formatResult(ranking: Ranking | undefined, { score, ms }: Result): string {
  if (ranking === 'time') return formatTime(ms, true);
  return ranking === 'stars' ? `${score} ★` : formatNumber(score);
}
