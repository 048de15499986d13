import { useId, useLayoutEffect, useRef } from 'preact/hooks';
import { KeyCap } from './key-hints.tsx';
import { useKeys } from './keyboard.ts';

interface TextFormProps {
  label: string;
  placeholder?: string;
  fault: string;
  onText(this: void, text: string): void;
}

/** One line of text, which takes the focus and is sent with Enter. */
export function TextForm({ label, placeholder, fault, onText }: TextFormProps) {
  const field = useRef<HTMLInputElement>(null);
  const id = useId();
  const submit = () => onText(field.current!.value.trim());
  useLayoutEffect(() => field.current?.focus(), []);

  useKeys(({ name, repeat }) => {
    if (document.activeElement !== field.current) return false;
    if (name === 'Enter' && !repeat) submit();
    // A key still held from the game must not fill the field.
    return name === 'Enter' || (repeat && name.length === 1);
  });

  return (
    <div class="field">
      <label for={id}>{label}</label>
      <div>
        <input id={id} ref={field} autofocus dir="auto" placeholder={placeholder} />
        <button type="button" class="chip" onClick={submit}>
          <KeyCap name="Enter" /> OK
        </button>
      </div>
      {fault && <p role="alert">{fault}</p>}
    </div>
  );
}
