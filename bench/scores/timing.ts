// Timing whole commands.
import { spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { packageFolder } from '../../src/node/paths.js';

/** The command's file. */
export const BIN = join(packageFolder(), 'bin', 'tiltsow.js');

/** The wall time of `node ARGS` in milliseconds, with its output read through a pipe. */
export function timeNode(args: readonly string[], home = '', input = ''): number {
  const start = performance.now();
  const { status, stderr } = spawnSync(process.execPath, args, {
    // Extra certificates slow the start of every Node alike, which would flatter a ratio.
    env: { ...process.env, NODE_EXTRA_CA_CERTS: undefined, TILTSOW_HOME: home },
    input,
    maxBuffer: 2 ** 28,
  });
  if (status !== 0) throw new Error(`node ${args.join(' ')} failed: ${stderr.toString()}`);
  return performance.now() - start;
}
