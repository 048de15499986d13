import { formatNumber, plural } from '../../../../shared/core/format.ts';
import type { Refused } from './bench.ts';
import { FORMAT_NAMES } from './menus.tsx';
import type { Show } from './show.ts';
import type { Study } from './worker.ts';

const cellName = ({ maze }: Study) => (maze.kind === 'rooms' ? 'room' : 'tile');

export function Facts({ study }: { study: Study }) {
  const { maze, format, deadEnds, solution } = study;
  const facts = {
    Format: format ? FORMAT_NAMES[format] : 'Generated',
    Size: `${formatNumber(maze.width)} × ${formatNumber(maze.height)}`,
    'Path length': solution.path ? plural(solution.path.length - 1, 'move') : 'No path',
    'Dead ends': formatNumber(deadEnds),
    [maze.kind === 'rooms' ? 'Rooms searched' : 'Tiles searched']: formatNumber(solution.searched),
  };
  return (
    <dl>
      {Object.entries(facts).map(([name, value]) => (
        <div key={name}>
          <dt>{name}</dt>
          <dd>{value}</dd>
        </div>
      ))}
    </dl>
  );
}

function statusOf(study: Study, show: Show): string {
  const { path, searched } = study.solution;
  const [activity, count, finished] = [show.activity.value, show.count.value, show.finished.value];
  const paused = show.paused.value && show.playing ? 'Paused. ' : '';
  if (show.carrying) return `Move the ${activity} with the arrows, or click where it should go.`;
  if (!path && (activity === 'walk' || finished)) {
    return `No path. The start reaches only the ${plural(searched, `shaded ${cellName(study)}`)}.`;
  }
  const shortest = (path?.length ?? 1) - 1;
  if (activity === 'search')
    return `${paused}${finished ? 'Found after' : 'Searched'} ${plural(count, cellName(study))}.`;
  if (activity === 'solution') {
    return finished
      ? `Solved in ${plural(count, 'move')}.`
      : `${paused}Move ${formatNumber(count)} of ${formatNumber(shortest)}.`;
  }
  if (!finished)
    return count === 0 ? 'Walk it yourself, or let A* lead.' : `${plural(count, 'move')} so far.`;
  const verdict =
    count === shortest ? 'the shortest way!' : `${formatNumber(count - shortest)} more than A*.`;
  return `You made it in ${plural(count, 'move')}: ${verdict}`;
}

/** A component of its own, as it changes on most frames. */
export function Status({ study, show }: { study: Study; show: Show }) {
  return (
    <div class="status">
      <p role="status" aria-live={show.playing && !show.paused.value ? 'off' : 'polite'}>
        {statusOf(study, show)}
      </p>
      {show.activity.value === 'search' && (
        <p class="legend muted">
          <span class="open">Open set</span>
          <span class="closed">Closed set</span>
        </p>
      )}
    </div>
  );
}

export function FaultCard({ fault }: { fault: Refused }) {
  const { name, message, place } = fault;
  return (
    <div role="alert">
      <h2>{place ? `Line ${place.line}, column ${place.column}` : 'Cannot open this'}</h2>
      <p class="muted name">{name}</p>
      <p>{place ? `Expected ${place.expected}.` : message}</p>
      {place && (
        <pre class="figures">
          <span class="muted">{place.above}</span>
          {place.excerpt.slice(0, place.caret).padEnd(place.caret)}
          <mark>{place.excerpt[place.caret] ?? ' '}</mark>
          {place.excerpt.slice(place.caret + 1)}
        </pre>
      )}
    </div>
  );
}
