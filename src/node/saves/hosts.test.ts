import { chmodSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test, vi } from 'vitest';
import { temporaryFolder } from '../../../testing/temporary-folder.js';
import { ownSeats } from './hosts.js';

test("the machine's other users cannot read tokens, even those stored openly before", () => {
  const home = join(temporaryFolder(), 'data');
  vi.stubEnv('TILTSOW_HOME', home);
  const paths = [home, join(home, 'saves'), join(home, 'saves', 'identity.json')];
  const modes = () => paths.map((path) => statSync(path).mode & 0o777);
  ownSeats().update({ kept: ['a'] });
  expect(modes()).toEqual([0o700, 0o700, 0o600]);
  chmodSync(paths[1]!, 0o755);
  expect(ownSeats().value.kept).toEqual(['a']);
  expect(modes()).toEqual([0o700, 0o700, 0o600]);
});
