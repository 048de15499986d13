import { expect, type Page } from '@playwright/test';

/** The items of Electron's security checklist that can be seen from inside a page. Each attempt logs a console error. */
export async function checkLockdown(page: Page) {
  const url = page.url();
  const seen = await page.evaluate(async () => {
    const loads = (tag, attributes) =>
      new Promise((resolve) => {
        const element = Object.assign(document.createElement(tag), attributes, {
          onload: () => resolve(true),
          onerror: () => resolve(false),
        });
        document.head.append(element);
      });
    const inline = Object.assign(document.createElement('script'), {
      textContent: 'globalThis.inlineRan = true',
    });
    document.head.append(inline);
    const outside = [
      '/../main/index.cjs',
      '/%2e%2e/main/index.cjs',
      '/assets/..%2f..%2fmain%2findex.cjs',
      '/../../package.json',
    ];
    const refusal = async (name, argument) => 'error' in (await gridcade.call(name, argument));
    return {
      node: [typeof require, typeof process, typeof Buffer, typeof module],
      bridge: Object.keys(gridcade),
      inlineRan: 'inlineRan' in globalThis,
      timerEval: await new Promise((resolve) => {
        Reflect.apply(setTimeout, window, ['globalThis.evalRan = true']);
        setTimeout(() => resolve('evalRan' in globalThis), 50);
      }),
      outside: await Promise.all(outside.map((path) => loads('script', { src: `app://gridcade${path}` }))),
      fetched: await fetch(location.href).then(
        () => true,
        () => false,
      ),
      opened: window.open(location.href) !== null,
      notifications: await Notification.requestPermission(),
      camera: await navigator.permissions.query({ name: 'camera' }).then(({ state }) => state),
      refused: [
        await refusal('constructor'),
        await refusal('play', { mode: 7 }),
        await refusal('open', { path: 'settings.json' }),
        await refusal('saveFile', { name: '../escape', extension: 'txt', content: new Uint8Array() }),
        await refusal('finish', { id: crypto.randomUUID(), inputs: [], end: 0 }),
      ],
    };
  });
  expect(seen).toEqual({
    node: Array(4).fill('undefined'),
    bridge: ['call', 'listen'],
    inlineRan: false,
    timerEval: false,
    outside: Array(4).fill(false),
    fetched: false,
    opened: false,
    notifications: 'denied',
    camera: 'denied',
    refused: Array(5).fill(true),
  });

  const stayed = await page.evaluate(async () => {
    location.href = 'app://gridcade/cabinet/elsewhere.html';
    await new Promise((resolve) => setTimeout(resolve, 300));
    return location.href;
  });
  expect(stayed).toBe(url);
}
