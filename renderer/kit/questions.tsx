import { signal } from '@preact/signals';
import { Confirm, type Question } from './dialog.tsx';

const asked = signal<Question | undefined>(undefined);

/** Asks before something that cannot be undone. */
export function ask(question: Question): void {
  asked.value = question;
}

export function Questions() {
  return asked.value ? <Confirm {...asked.value} onClose={() => (asked.value = undefined)} /> : null;
}
