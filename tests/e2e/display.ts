import { test as base } from '@playwright/test';
import { usePrivateDisplay } from '../../scripts/setup/display.js';

/** Each worker has a display of its own, because windows on one display take the focus from each other. */
export const test = base.extend<object, { display: void }>({
  display: [async ({}, use) => use(await usePrivateDisplay()), { scope: 'worker', auto: true }],
});
