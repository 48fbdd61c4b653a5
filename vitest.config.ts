// Unit, property and command tests. Browser tests are Playwright's.
import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['{src,tools,bench,e2e}/**/*.test.ts'],
    // No test replaces a module, so all can share what has been loaded, which is quicker.
    isolate: false,
    setupFiles: ['testing/seed-properties.ts'],
    unstubEnvs: true,
    restoreMocks: true,
    // Only a hang should fail on time: speed is the benchmarks' job.
    testTimeout: 120_000,
    hookTimeout: 120_000,
    maxWorkers: 3,
  },
});
