// Starts the servers that the tests of `npm run test:cluster` share.
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { startServices } from '../bench/host/services.js';

export default async function startCluster(): Promise<() => Promise<void>> {
  const folder = mkdtempSync(join(tmpdir(), 'tiltsow-'));
  const services = await startServices(folder);
  process.env['TILTSOW_TEST_POSTGRES'] = services.postgres.url;
  process.env['TILTSOW_TEST_REDIS'] = services.redis.url;
  return async () => {
    await services.stop();
    rmSync(folder, { recursive: true });
  };
}
