import { defineConfig } from '@playwright/test';
import { findChromium } from './scripts/chromium.ts';

export default defineConfig({
  testDir: 'tests/e2e',
  testMatch: '*.spec.ts',
  globalSetup: './tests/e2e/sites.ts',
  fullyParallel: true,
  workers: 2,
  forbidOnly: true,
  reporter: 'dot',
  // Only guards against hangs. Speed is the benchmark's business.
  timeout: 180_000,
  expect: { timeout: 30_000 },
  use: {
    actionTimeout: 30_000,
    permissions: ['clipboard-read', 'clipboard-write'],
    launchOptions: {
      executablePath: findChromium(),
      // A name that is not localhost makes a page insecure, as on a plain-HTTP host.
      args: ['--host-resolver-rules=MAP plain-http.test 127.0.0.1'],
    },
  },
});
