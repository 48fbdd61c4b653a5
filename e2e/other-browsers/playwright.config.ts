// The system's Firefox and WebKit. Playwright only runs these tests: WebDriver drives the browsers.
import { defineConfig } from '@playwright/test';

export default defineConfig({
  testMatch: '*.spec.ts',
  outputDir: '../../test-results/other-browsers',
  fullyParallel: true,
  workers: 2,
  forbidOnly: process.env['CI'] === 'true',
  reporter: 'list',
  // Only a hang should fail on time: speed is the benchmarks' job.
  timeout: 240_000,
  expect: { timeout: 60_000 },
});
