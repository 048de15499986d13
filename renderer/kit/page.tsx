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
  const hello = await call('hello');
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
  await document.fonts.ready;
  await new Promise((resolve) => requestIdleCallback(resolve, { timeout: 300 }));
  listenToGamepads();
  await call('painted');
  return hello;
}
