import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['tests/**/*.test.ts'],
    // Only a guard against hangs. Speed is the benchmark's business.
    testTimeout: 120_000,
    hookTimeout: 120_000,
  },
});
