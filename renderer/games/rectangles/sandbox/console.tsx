import type { Ref } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import {
  commandText,
  MAX_COMMAND_LENGTH,
  usageOf,
  VERBS,
} from '../../../../shared/rectangles/sandbox/commands.ts';
import type { Desk } from './desk.ts';

interface ConsoleProps {
  desk: Desk;
  field: Ref<HTMLInputElement>;
  onTyping(this: void, typing: boolean): void;
}

/** The command that the typed letters begin. */
function verbBegunBy(text: string) {
  return text ? VERBS.find((verb) => `${verb} `.startsWith(text.toLowerCase())) : undefined;
}

function Log({ desk }: Pick<ConsoleProps, 'desk'>) {
  const list = useRef<HTMLDivElement>(null);
  const entries = desk.log.value;
  useLayoutEffect(() => list.current?.scrollTo(0, 0), [entries]);
  return (
    <div ref={list} class="log" role="log" aria-label="Answers" tabIndex={0}>
      <div>
        {' '}
        {entries.map(({ key, command, ok, message }) => (
          <p key={key} data-ok={ok}>
            {command && <b>{command.slice(0, MAX_COMMAND_LENGTH)}</b>}
            <span>{message}</span>
          </p>
        ))}
      </div>{' '}
    </div>
  );
}

export function Console({ desk, field, onTyping }: ConsoleProps) {
  const [text, setText] = useState('');
  /** How far back in the history the line is, and what was being typed before. */
  const recall = useRef({ depth: 0, typed: '' });
  const verb = verbBegunBy(text);

  function onKeyDown(event: KeyboardEvent & { currentTarget: HTMLInputElement }): void {
    const input = event.currentTarget;
    const begun = verbBegunBy(input.value);
    if (event.key === 'Enter' && !event.isComposing) {
      const command = commandText(input.value);
      input.value = '';
      recall.current.depth = 0;
      if (command) desk.run(command);
    } else if (event.key === 'Tab' && !event.shiftKey && begun && input.value.length <= begun.length) {
      input.value = `${begun} `;
    } else if (event.key === 'ArrowUp' || event.key === 'ArrowDown') {
      if (recall.current.depth === 0) recall.current.typed = input.value;
      const history = [
        ...desk.log.value.flatMap(({ command }) => command ?? []),
        recall.current.typed,
      ].reverse();
      const depth = recall.current.depth + (event.key === 'ArrowUp' ? 1 : -1);
      if (depth in history) recall.current.depth = depth;
      input.value = history[recall.current.depth] ?? '';
    } else return;
    event.preventDefault();
    setText(input.value);
  }

  function onPaste(event: ClipboardEvent): void {
    const pasted = event.clipboardData?.getData('text') ?? '';
    if (!/[\r\n]/.test(pasted.trim())) return;
    event.preventDefault();
    desk.runFile({ name: 'Pasted', text: pasted }, { clear: false });
  }

  return (
    <section class="console panel figures" aria-label="Console">
      <Log desk={desk} />
      <div class="command-line">
        <span class="suggestion" aria-hidden="true">
          {verb && <i>{text}</i>}
          {verb && usageOf(verb).slice(text.length)}
        </span>
        <input
          ref={field}
          aria-label="Command"
          spellcheck={false}
          autocomplete="off"
          onInput={(event) => setText(event.currentTarget.value)}
          onKeyDown={onKeyDown}
          onPaste={onPaste}
          onFocus={() => onTyping(true)}
          onBlur={() => onTyping(false)}
        />
      </div>
    </section>
  );
}
