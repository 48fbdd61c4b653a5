// Unit, property and command tests. Browser tests are Playwright's.
import { defineConfig } from 'vitest/config';

/** Tests that replace a module. All others can share what has been loaded, which is quicker. */
const MOCKING = ['src/node/files.test.ts'];

export default defineConfig({
  test: {
    projects: [
      {
        extends: true,
        test: {
          name: 'shared',
          include: ['{src,tools,bench,e2e}/**/*.test.ts'],
          exclude: MOCKING,
          isolate: false,
        },
      },
      { extends: true, test: { name: 'isolated', include: MOCKING } },
    ],
    setupFiles: ['e2e/support/seed-properties.ts'],
    unstubEnvs: true,
    restoreMocks: true,
    // Only a hang should fail on time: speed is the benchmarks' job.
    testTimeout: 120_000,
    hookTimeout: 120_000,
    maxWorkers: 2,
  },
});
