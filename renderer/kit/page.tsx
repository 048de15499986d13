import { render, type ComponentChild } from 'preact';
import { InputError } from '../../shared/core/errors.ts';
import type { Answer } from '../../shared/protocol.ts';
import { listenForDrops } from './drop.ts';
import { listenToGamepads } from './gamepad.ts';
import { call, on, Refusal } from './ipc.ts';
import { Notices, notify, showNotice } from './notices.tsx';
import { Questions } from './questions.tsx';
import { settings } from './settings.ts';
import './base.css';
import './components.css';

/** Long enough for the picture to reach the screen before anything else is loaded. */
const FIRST_PICTURE_MS = 150;

/** What both pages do to start. Resolves once the first picture is on screen. */
export async function startPage(
  content: (hello: Answer<'hello'>) => ComponentChild,
): Promise<Answer<'hello'>> {
  addEventListener('unhandledrejection', (event) => {
    if (!(event.reason instanceof Refusal || event.reason instanceof InputError)) return;
    event.preventDefault();
    notify(event.reason.message);
  });
  on('notice', showNotice);
  // With the fonts there first, the page is laid out once.
  const [hello] = await Promise.all([call('hello'), ...[...document.fonts].map((face) => face.load())]);
  settings.value = hello.settings;
  hello.notices.forEach(showNotice);
  render(
    <>
      {content(hello)}
      <Questions />
      <Notices />
    </>,
    document.body,
  );
  listenForDrops();
  listenToGamepads(hello.mayHaveGamepad);
  on('mayHaveGamepad', listenToGamepads);
  await new Promise((resolve) => setTimeout(resolve, FIRST_PICTURE_MS));

  await call('painted');
  return hello;
}
