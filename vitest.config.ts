import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['tests/{shared,main}/**/*.test.ts'],
    testTimeout: 60_000,
    coverage: {
      provider: 'istanbul',
      include: ['shared/**/*.ts'],
      reporter: ['text-summary', 'text'],
      skipFull: true,
      thresholds: { functions: 100 },
    },
  },
});
