import { useKeys, type Key } from './keyboard.ts';

const ARROW_KEY = /^Arrow(Up|Down|Left|Right)$/;
const SHORT_NAMES: Record<string, string> = { Escape: 'Esc', Delete: 'Del' };

/** Takes a key's name or code: `P`, `KeyW`, `ArrowUp`, `Escape`. */
export function KeyCap({ name }: { name: string }) {
  const direction = ARROW_KEY.exec(name)?.[1];
  // One arrow, turned: the fonts have no left or right one.
  if (direction) {
    return (
      <kbd>
        <span class="arrow" data-direction={direction} role="img" aria-label={`${direction} arrow`}>
          ↑
        </span>
      </kbd>
    );
  }
  return <kbd>{SHORT_NAMES[name] ?? name.replace(/^(Key|Digit)(?=.$)/, '')}</kbd>;
}

export function KeyCaps({ keys }: { keys: readonly string[] }) {
  return (
    <span class="caps">
      {keys.map((name) => (
        <KeyCap key={name} name={name} />
      ))}
    </span>
  );
}

/** A key and what it does. With `run` it is also a button, and `useCommands` binds it. */
export interface Hint {
  /** Shown together. `Shift` among them must be held. */
  keys: readonly string[];
  /** Other keys that do the same, not shown. */
  also?: readonly string[];
  label: string;
  run?(this: void): unknown;
}

export function HintButton({ keys, label, run, class: look = 'hint' }: Hint & { class?: string }) {
  const content = (
    <>
      <KeyCaps keys={keys} />
      <span>{label}</span>
    </>
  );
  if (!run) return <span class={look}>{content}</span>;
  // A click leaves the focus where it is, so that the keys go on working.
  return (
    <button type="button" class={look} onClick={run} onMouseDown={(event) => event.preventDefault()}>
      {content}
    </button>
  );
}

export function Hints({ hints }: { hints: readonly Hint[] }) {
  return (
    <div class="hints">
      {hints.map((hint) => (
        <HintButton key={hint.label} {...hint} />
      ))}
    </div>
  );
}

/** Runs the hint that a key names, and returns whether there was one. */
export function runCommand(hints: readonly Hint[], { name, shift, shortcut, repeat, typing }: Key): boolean {
  if (shortcut || (typing && name !== 'Escape')) return false;
  // A focused button keeps the keys that press it.
  if ((name === 'Enter' || name === 'Space') && document.activeElement?.matches('button')) return false;
  const named = hints.filter(({ keys, also, run }) => run && (keys.includes(name) || also?.includes(name)));
  const hint =
    named.find(({ keys }) => keys.includes('Shift') === shift) ??
    named.find(({ keys }) => !keys.includes('Shift'));
  if (!hint || name === 'Shift') return false;
  if (!repeat) hint.run?.();
  return true;
}

export function useCommands(hints: readonly Hint[]): void {
  useKeys((key) => runCommand(hints, key));
}
