import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    projects: [
      { extends: true, test: { name: 'unit', include: ['tests/{shared,main,scripts}/**/*.test.ts'] } },
      {
        extends: true,
        test: { name: 'stress', include: ['tests/stress/**/*.test.ts'], fileParallelism: false },
      },
    ],
    testTimeout: 60_000,
    coverage: {
      provider: 'istanbul',
      include: ['shared/**/*.ts'],
      exclude: ['tests/**'],
      reporter: ['text-summary', 'text'],
      skipFull: true,
      thresholds: { functions: 100 },
    },
  },
});
