import { writeFileSync } from 'node:fs';

/** Written at once and whole, because the process may exit straight after. */
export function print(content: string | Uint8Array): void {
  writeFileSync(1, content);
}

export function printError(text: string): void {
  writeFileSync(2, text);
}
