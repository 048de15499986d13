import { call } from './ipc.ts';
import type { Hint } from './key-hints.tsx';
import { notify } from './notices.tsx';
import { ask } from './questions.tsx';

export function askToStartAnew(start: () => unknown): void {
  ask({
    title: 'Start anew?',
    text: 'You have an unfinished run here. Its points so far are stored; an unsolved race or puzzle is not.',
    yes: { keys: ['Enter'], label: 'Start anew', run: start },
  });
}

async function race(id: string | undefined): Promise<void> {
  const inTheWay = await call('race', { id });
  if (inTheWay) askToStartAnew(() => call('race', { id, anew: true }));
}

async function copyChallenge(id: string | undefined): Promise<void> {
  const code = await call('challengeCode', { id });
  await navigator.clipboard.writeText(code);
  notify(`Copied the challenge code ${code}`);
}

/** What can be done with any finished run: a stored one by its id, or else the one that this cabinet shows. */
export function runCommands(id?: string): Hint[] {
  return [
    { keys: ['G'], label: 'Race ghost', run: () => race(id) },
    { keys: ['E'], label: 'Save file', run: () => call('saveReplay', { id }) },
    { keys: ['C'], label: 'Copy code', run: () => copyChallenge(id) },
  ];
}
