import { signal } from '@preact/signals';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Notice } from '../../shared/protocol.ts';

const notices = signal<Notice[]>([]);
const MIN_SHOWN_MS = 2500;
const READING_MS_A_CHARACTER = 60;

export function showNotice(notice: Notice): void {
  const others = notices.value.filter(({ topic }) => topic !== notice.topic);
  notices.value = notice.text ? [...others, notice] : others;
  if (notice.lasting) return;
  const remove = () => (notices.value = notices.value.filter((each) => each !== notice));
  setTimeout(remove, MIN_SHOWN_MS + READING_MS_A_CHARACTER * notice.text.length);
}

/** Shows a line for a few seconds. It never takes the focus. */
export function notify(text: string): void {
  showNotice({ topic: 'page', text });
}

export function Notices() {
  const layer = useRef<HTMLDivElement>(null);
  // Shown anew as a popover, which puts it above any open dialog.
  useLayoutEffect(() => {
    layer.current?.togglePopover(false);
    layer.current?.togglePopover(true);
  }, [notices.value]);
  return (
    <div ref={layer} class="notices" popover="manual" role="status">
      {notices.value.map(({ topic, text, lasting }) => (
        <p key={topic} class={lasting ? 'lasting' : ''}>
          {text}
        </p>
      ))}
    </div>
  );
}
