import { formatResult, formatTime } from '../../shared/core/format.ts';
import type { Ranking } from '../../shared/core/mode.ts';
import type { Row } from '../../shared/core/table.ts';

const MONTHS = 'Jan Feb Mar Apr May Jun Jul Aug Sep Oct Nov Dec'.split(' ');

function formatDay(playedAt: string): string {
  const day = new Date(playedAt);
  const today = new Date();
  if (day.toDateString() === today.toDateString()) return 'Today';
  const year = day.getFullYear() === today.getFullYear() ? '' : ` ${day.getFullYear()}`;
  return `${day.getDate()} ${MONTHS[day.getMonth()]}${year}`;
}

interface ScoreTableProps {
  rows: readonly Row[];
  ranking: Ranking;
  /** The row to highlight. */
  marked?: string;
  /** Empty places are drawn up to this length. */
  length: number;
  onPick?(this: void, row: Row): void;
}

export function ScoreTable({ rows, ranking, marked, length, onPick }: ScoreTableProps) {
  const places = Array.from({ length: Math.max(length, rows.length) }, (_, index) => rows[index]);
  return (
    <table class="scores" data-ranking={ranking}>
      <thead class="unseen">
        <tr>
          {['Rank', 'Name', 'Score', 'Time', 'Date'].map((heading) => (
            <th key={heading}>{heading}</th>
          ))}
        </tr>
      </thead>
      <tbody>
        {places.map((row, index) =>
          row ? (
            <tr key={row.id} aria-current={row.id === marked} onClick={() => onPick?.(row)}>
              <td>{row.rank}</td>
              <td>
                <bdi>{row.player}</bdi>
              </td>
              <td>{formatResult(ranking, row)}</td>
              <td>{ranking === 'time' ? '' : formatTime(row.ms)}</td>
              <td>{formatDay(row.playedAt)}</td>
            </tr>
          ) : (
            <tr key={index} class="vacant" aria-hidden="true">
              <td>{index + 1}</td>
              <td colSpan={4} />
            </tr>
          ),
        )}
      </tbody>
    </table>
  );
}
