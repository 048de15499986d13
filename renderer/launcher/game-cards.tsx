import type { ComponentType } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { games } from '../../shared/catalog.ts';
import { formatResult, plural } from '../../shared/core/format.ts';
import type { Game } from '../../shared/core/mode.ts';
import { accentOf, posterOf } from '../games/registry.ts';
import { call } from '../kit/ipc.ts';
import { useScores } from '../kit/use-scores.ts';
import { attracting } from './attention.ts';
import { choice, choiceIn, choose, rankingOf, tableOf } from './choice.ts';

/** A card must stay selected this long before its demo starts, so that browsing is never slowed. */
const DEMO_DELAY_MS = 700;

function LazyDemo({ game }: { game: Game }) {
  const [loaded, setLoaded] = useState<{ Demo: ComponentType }>();
  useLayoutEffect(() => {
    const load = async () => setLoaded({ Demo: await (await import('./demo.tsx')).loadDemo(game) });
    const timer = setTimeout(load, DEMO_DELAY_MS);
    return () => clearTimeout(timer);
  }, []);
  return loaded ? <loaded.Demo /> : null;
}

function Card({ game, onPlay }: { game: Game; onPlay(this: void): void }) {
  const own = choiceIn(game);
  const selected = choice.value.game === game;
  const ranking = rankingOf(own);
  const table = ranking && tableOf(own);
  const best = useScores(JSON.stringify(table), () => table && call('leaders', [table]))?.[0];
  const Poster = posterOf(game.id);
  return (
    <button
      type="button"
      class="card panel"
      tabIndex={-1}
      aria-pressed={selected}
      style={{ '--accent': accentOf(game.id) }}
      onMouseDown={(event) => event.preventDefault()}
      onClick={() => (selected ? onPlay() : choose(own.entry))}
    >
      <span class="screen" aria-hidden="true">
        <Poster />
        {selected && attracting.value && <LazyDemo game={game} />}
      </span>
      <span class="title">{game.title}</span>
      <span class="best figures muted">
        {best ? `best ${formatResult(ranking, best)}` : plural(game.modes.length, 'mode')}
      </span>
    </button>
  );
}

export function GameCards({ onPlay }: { onPlay(this: void): void }) {
  return (
    <nav class="cards" aria-label="Games">
      {games.map((game) => (
        <Card key={game.id} game={game} onPlay={onPlay} />
      ))}
    </nav>
  );
}
