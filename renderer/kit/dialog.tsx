import type { ComponentChildren } from 'preact';
import { useId, useLayoutEffect, useRef } from 'preact/hooks';
import { focusTowards } from './focus.ts';
import { HintButton, Hints, runCommand, type Hint } from './key-hints.tsx';
import { useKeys } from './keyboard.ts';

interface DialogProps {
  title: string;
  /** Called on Esc, and on a click outside. */
  onClose(this: void): void;
  closeLabel?: string;
  /** Bound while it is open, and shown at its foot. */
  hints?: readonly Hint[];
  /** Bound but not shown, because the content shows them. */
  commands?: readonly Hint[];
  class?: string;
  children: ComponentChildren;
}

/** A modal panel in which the arrows move the focus. It is open for as long as it is mounted. */
export function Dialog({
  title,
  onClose,
  closeLabel = 'Close',
  hints = [],
  commands = [],
  children,
  class: look,
}: DialogProps) {
  const dialog = useRef<HTMLDialogElement>(null);
  const heading = useId();
  const close = { keys: ['Escape'], label: closeLabel, run: onClose };
  const shown = commands.some(({ label }) => label === closeLabel) ? hints : [...hints, close];

  useLayoutEffect(() => {
    const element = dialog.current!;
    element.showModal();
    return () => element.close();
  }, []);

  useKeys(
    (key) => {
      // A held Enter would otherwise press whatever the dialog focuses.
      if (key.repeat && key.name === 'Enter') return true;
      const movesCaret = key.typing && (key.name === 'ArrowLeft' || key.name === 'ArrowRight');
      return runCommand([...commands, ...hints, close], key) || (!movesCaret && focusTowards(key.name));
    },
    { modal: true },
  );

  return (
    <dialog
      ref={dialog}
      class={look}
      aria-labelledby={heading}
      closedby="none"
      onClick={(event) => event.target === dialog.current && onClose()}
    >
      <div class="sheet">
        <h2 id={heading}>{title}</h2>
        {children}
        <Hints hints={shown} />
      </div>
    </dialog>
  );
}

/** A column of choices for a dialog, the first of which takes the focus. */
export function Menu({ items }: { items: readonly Hint[] }) {
  return (
    <div class="menu">
      {items.map((item) => (
        <HintButton key={item.label} class="choice" {...item} />
      ))}
    </div>
  );
}

export interface Question {
  title: string;
  text: string;
  yes: Hint;
}

export function Confirm({ title, text, yes, onClose }: Question & { onClose(this: void): void }) {
  const agree = {
    ...yes,
    run() {
      onClose();
      yes.run?.();
    },
  };
  return (
    <Dialog title={title} onClose={onClose} closeLabel="Cancel" commands={[agree]} class="narrow">
      <p>{text}</p>
      <Menu items={[agree]} />
    </Dialog>
  );
}
