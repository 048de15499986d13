import type { RefObject } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { formatResult } from '../../shared/core/format.ts';
import type { Mode, Tool } from '../../shared/core/mode.ts';
import type { UnfinishedRun } from '../../shared/protocol.ts';
import { choice, choose, optionsOf, rankingOf } from './choice.ts';
import './modes.css';

interface ModeListProps {
  list: RefObject<HTMLDivElement | null>;
  unfinishedIn(this: void, entry: Mode | Tool): UnfinishedRun | undefined;
  onPlay(this: void): void;
}

export function ModeList({ list, unfinishedIn, onPlay }: ModeListProps) {
  const { game, entry: selected } = choice.value;
  useLayoutEffect(
    () => document.getElementById(selected.id)?.scrollIntoView({ block: 'nearest' }),
    [selected],
  );

  function aside(entry: Mode | Tool): string {
    const unfinished = unfinishedIn(entry);
    if (!unfinished) return entry.tagline;
    const ranking = rankingOf({ entry, options: optionsOf(entry) });
    return ranking === 'stars' ? 'Continue' : `Continue from ${formatResult(ranking, unfinished.result)}`;
  }

  return (
    <div
      ref={list}
      class="modes"
      role="listbox"
      tabIndex={0}
      aria-label={`${game.title} modes`}
      aria-activedescendant={selected.id}
    >
      {game.modes.map((entry) => (
        <div
          key={entry.id}
          id={entry.id}
          role="option"
          aria-selected={entry === selected}
          onClick={() => (entry === selected ? onPlay() : choose(entry))}
        >
          <span>{entry.title}</span>
          <span>{aside(entry)}</span>
        </div>
      ))}
    </div>
  );
}
