// The host's tests again, on two processes with a throwaway PostgreSQL and Redis.
import { defineConfig } from 'vitest/config';
import base from './vitest.config.js';

export default defineConfig({
  ...base,
  test: {
    ...base.test,
    include: ['src/server/host/**/*.test.ts', 'e2e/host/**/*.test.ts'],
    globalSetup: ['testing/start-cluster.ts'],
  },
});
