import { defineConfig } from '@playwright/test';

export default defineConfig({
  projects: [
    { name: 'e2e', testDir: 'tests/e2e', fullyParallel: true },
    { name: 'stress', testDir: 'tests/stress', workers: 1 },
    { name: 'package', testDir: 'tests/package', workers: 1, timeout: 300_000 },
  ],
  testMatch: '*.spec.ts',
  // Only on Linux does each worker get a display of its own.
  workers: process.platform === 'linux' ? 2 : 1,
  timeout: 60_000,
  expect: { timeout: 10_000 },
  forbidOnly: true,
  reporter: 'list',
});
