import { useState } from 'preact/hooks';
import type { OptionSpec } from '../../shared/core/mode.ts';
import { describeOptions, optionLabel } from '../../shared/core/options.ts';
import { Dialog } from '../kit/dialog.tsx';
import { call } from '../kit/ipc.ts';
import { HintButton, useCommands, type Hint } from '../kit/key-hints.tsx';
import { useScores } from '../kit/use-scores.ts';
import { choice, choose, neighbour, rankingOf, tableOf } from './choice.ts';

/** An option with more choices opens a grid instead of cycling. */
const MAX_CYCLED = 6;
const MAX_STARS = 3;
/** A longer list of modes needs the room. */
const MAX_MODES_WITH_BLURB = 4;

function setOption(name: string, value: string): void {
  const { entry, options } = choice.value;
  choose(entry, { ...options, [name]: value });
}

function StageGrid({ name, spec, onClose }: { name: string; spec: OptionSpec; onClose(this: void): void }) {
  const table = tableOf(choice.value);
  const stars = useScores(name, () => table && call('table', table))?.stages ?? {};
  return (
    <Dialog title={spec.label} onClose={onClose} hints={[{ keys: ['Enter'], label: 'Choose' }]}>
      <div class="stages">
        {spec.choices.map(({ value, label }) => (
          <button
            key={value}
            type="button"
            class="chip"
            autofocus={value === choice.value.options[name]}
            aria-label={`${label}, ${stars[value] ?? 0} of ${MAX_STARS} stars`}
            onClick={() => {
              setOption(name, value);
              onClose();
            }}
          >
            <span class="figures">{value}</span>
            <span class="stars">
              <b>{'★'.repeat(stars[value] ?? 0)}</b>
              {'☆'.repeat(MAX_STARS - (stars[value] ?? 0))}
            </span>
          </button>
        ))}
      </div>
    </Dialog>
  );
}

function chip(hint: Hint) {
  return <HintButton key={hint.keys[0]} class={hint.label.endsWith(' on') ? 'chip on' : 'chip'} {...hint} />;
}

export function OptionChips() {
  const { game, entry, options } = choice.value;
  const [picking, setPicking] = useState<string>();
  const offered = Object.entries(entry.options).filter(([, spec]) => !spec.hidden);
  let digit = 0;

  const hints = offered.map(([name, spec]): Hint => {
    const value = options[name]!;
    const values = spec.choices.map((each) => each.value);
    const [described] = describeOptions({ ...entry, options: { [name]: spec } }, options);
    return {
      keys: [spec.key ?? String(++digit)],
      label:
        value === 'on' || value === 'off'
          ? `${spec.label} ${value}`
          : (described ?? optionLabel(spec, value)),
      run: () =>
        values.length > MAX_CYCLED ? setPicking(name) : setOption(name, neighbour(values, value, 1)),
    };
  });
  useCommands(hints);

  const ranked = rankingOf(choice.value) !== undefined;
  const switches = ranked ? [] : hints.filter((_, index) => !offered[index]![1].key);
  return (
    <>
      <div class="options" role="group" aria-label="Options">
        {ranked && game.modes.length <= MAX_MODES_WITH_BLURB && <p class="muted">{entry.rules[0]}</p>}
        {hints.filter((hint) => !switches.includes(hint)).map(chip)}
      </div>
      {switches.length > 0 && (
        <div class="switches" role="group" aria-label="Rules">
          {switches.map(chip)}
        </div>
      )}
      {picking && (
        <StageGrid name={picking} spec={entry.options[picking]!} onClose={() => setPicking(undefined)} />
      )}
    </>
  );
}
